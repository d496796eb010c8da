#include "common/tournament/ranking.hpp"

#include <algorithm>
#include <numeric>

#include "common/tournament/knockout.hpp"
#include "common/tournament/standings.hpp"
#include "common/tournament/tables.hpp"

namespace gobang::tournament {
namespace {

/// What a knockout or an arena ranks by.
struct Record {
    double points = 0;
    int wins = 0;
    int games_won = 0;
    int won_running = 0;
    /// The last round that they have a place in, or have earned one.
    int reached = 0;
};

void score_game(Record& record, const Board& board, Side side, System system) {
    const Entry entry{board.outcome_for(side)};
    double points = entry.points();
    if (system == System::arena) {
        points *= entry.played() && record.won_running >= 2 ? 4 : 2;
        if (entry.outcome == Outcome::draw && board.brief) points = 0;
    }
    record.points += points;
    record.wins += entry.points() == 1 ? 1 : 0;
    record.games_won += entry.outcome == Outcome::win ? 1 : 0;
    if (entry.outcome != Outcome::forfeit_win)
        record.won_running = entry.outcome == Outcome::win ? record.won_running + 1 : 0;
}

/// By number.
std::vector<Record> records_of(const Tournament& tournament) {
    std::vector<Record> records(tournament.entries() + 1);
    for (int round = 1; round <= tournament.round(); ++round) {
        for (const Board& board : tournament.rounds()[round - 1]) {
            if (board.struck) continue;
            records[board.first].reached = records[board.second.value_or(board.first)].reached = round;
            if (!board.verdict) continue;
            for (const Side side : {Side::first, Side::second})
                score_game(records[board.at(side)], board, side, tournament.plan().system);
        }
    }
    return records;
}

/// In a knockout, all but those who have lost a match reach one round further.
void advance_survivors(const Tournament& tournament, std::vector<Record>& records) {
    const Round& latest = tournament.rounds().back();
    const auto contests = contests_of(latest, tournament.plan().games);
    for (const Board& board : latest) {
        if (board.struck) continue;
        const Contest& contest = contests.at(*board.match);
        for (const Number each : {board.first, board.second.value_or(board.first)}) {
            if (!contest.over || contest.winner == each) records[each].reached = tournament.round() + 1;
        }
    }
}

Ranking ranking_by_records(const Tournament& tournament) {
    const bool is_arena = tournament.plan().system == System::arena;
    std::vector<Record> records = records_of(tournament);
    if (!is_arena) advance_survivors(tournament, records);

    const std::vector<Number> seeding = tournament.seeding();
    const auto merit = [&](Seed seed) {
        const Record& record = records[seeding[seed]];
        return is_arena ? std::pair{-record.points, -record.games_won} : std::pair{0.0, -record.reached};
    };
    std::vector<Seed> order(seeding.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](Seed seed) { return std::pair{merit(seed), seed}; });

    Ranking ranking;
    for (std::size_t place = 0; place < order.size(); ++place) {
        const Number number = seeding[order[place]];
        const Record& record = records[number];
        const bool is_level = place > 0 && merit(order[place]) == merit(order[place - 1]);
        ranking.push_back({number,
                           is_level ? ranking.back().rank : static_cast<int>(place) + 1,
                           record.points,
                           {{TieBreak::wins, record.wins}, {TieBreak::games_won, record.games_won}},
                           !is_arena && record.reached <= tournament.round(),
                           is_arena && record.won_running >= 2 && tournament.stage() == Stage::running});
    }
    return ranking;
}

}  // namespace

Ranking ranking_of(const Tournament& tournament) {
    const Plan& plan = tournament.plan();
    Ranking ranking;
    if (tournament.round() == 0) {
        for (const Number number : tournament.seeding())
            ranking.push_back({number, static_cast<int>(ranking.size()) + 1});
        return ranking;
    }
    if (plan.system == System::knockout || plan.system == System::arena) return ranking_by_records(tournament);

    const Table table = table_of(tournament).value();
    for (Standing& each : standings_of(table.entrants, plan.system, plan.tie_breaks))
        ranking.push_back(
            {table.numbers[each.seed], static_cast<int>(each.rank), each.points, std::move(each.tie_breaks)});
    return ranking;
}

}  // namespace gobang::tournament

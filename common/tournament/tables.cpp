#include "common/tournament/tables.hpp"

#include <algorithm>

namespace gobang::tournament {
namespace {

Entry sitting_out(const Competitor& entrant, int round) {
    const auto booked = entrant.byes.find(round);
    if (booked == entrant.byes.end() || booked->second == Bye::zero) return {};
    return {booked->second == Bye::half ? Outcome::half_point_bye : Outcome::full_point_bye};
}

/// Gives the number of columns that its players have filled.
std::size_t enter_board(Table& table, const Board& board, System system) {
    const Seed first = table.seed_of(board.first);
    std::vector<Entry>& firsts = table.entrants[first].rounds;
    if (!board.second) {
        firsts.push_back({system == System::swiss ? Outcome::allocated_bye : Outcome::absent});
        return firsts.size();
    }
    const Seed second = table.seed_of(*board.second);
    std::vector<Entry>& seconds = table.entrants[second].rounds;
    const std::size_t column = std::max(firsts.size(), seconds.size());
    firsts.resize(column);
    seconds.resize(column);
    firsts.push_back({board.outcome_for(Side::first), second, Side::first});
    seconds.push_back({board.outcome_for(Side::second), first, Side::second});
    return firsts.size();
}

}  // namespace

std::optional<Table> table_of(const Tournament& tournament) {
    Table table{tournament.seeding()};
    table.entrants.resize(table.numbers.size());
    for (const Number number : table.numbers) table.seeds.emplace(number, table.seeds.size());

    const System system = tournament.plan().system;
    std::size_t columns = 0;
    for (int round = 1; round <= tournament.round(); ++round) {
        for (const Board& board : tournament.rounds()[round - 1]) {
            if (!board.struck) columns = std::max(columns, enter_board(table, board, system));
            if (columns > max_rounds) return std::nullopt;
        }
        for (const auto& [number, seed] : table.seeds) {
            const Entry missed = system == System::swiss ? sitting_out(tournament.entrant(number), round) : Entry{};
            table.entrants[seed].rounds.resize(columns, missed);
        }
    }
    return table;
}

}  // namespace gobang::tournament

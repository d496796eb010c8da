#include "common/tournament/knockout.hpp"

#include <algorithm>

namespace gobang::tournament {
namespace {

struct Tally {
    Contest contest{};
    std::map<Number, double> points{};
    int games = 0;
    bool waits = false;
};

void count_game(Tally& tally, const Board& board, int planned) {
    Contest& contest = tally.contest;
    const Entry first{board.outcome_for(Side::first)};
    const Entry second{board.outcome_for(Side::second)};
    if (!first.played()) tally.points.clear();
    const double lead =
        (tally.points[board.first] += first.points()) - (tally.points[*board.second] += second.points());
    ++tally.games;
    contest.over = !first.played() || tally.games > planned || (tally.games == planned && lead != 0);
    if (!contest.over) {
        contest.next = {*board.second, board.first, board.match, tally.games == planned};
    } else if (lead != 0 || first.played()) {
        // To move first is worth that much.
        contest.winner = lead > 0 ? board.first : board.second;
    }
}

}  // namespace

std::vector<Opponents> seed_bracket(const std::vector<Number>& seeding) {
    // Each doubling sets every seed beside the one that makes their sum the same.
    std::vector<Seed> slots{0};
    while (slots.size() < seeding.size()) {
        std::vector<Seed> doubled;
        for (const Seed seed : slots) doubled.insert(doubled.end(), {seed, 2 * slots.size() - 1 - seed});
        slots = std::move(doubled);
    }
    std::vector<Opponents> boards;
    for (std::size_t slot = 0; slot < slots.size(); slot += 2) {
        const Seed lower = slots[slot + 1];
        boards.push_back({seeding[slots[slot]], lower < seeding.size() ? std::optional{seeding[lower]} : std::nullopt,
                          static_cast<int>(boards.size()) + 1});
    }
    return boards;
}

std::map<int, Contest> contests_of(const Round& round, int games) {
    std::map<int, Tally> tallies;
    int number = 0;
    for (const Board& board : round) {
        ++number;
        if (board.struck) continue;
        Tally& tally = tallies[board.match.value()];
        tally.contest.next.reset();
        if (tally.contest.over || tally.waits) {
            if (board.is_pending()) tally.contest.needless.push_back(number);
        } else if (!board.second) {
            tally.contest = {.over = true, .winner = board.first};
        } else if (board.verdict) {
            count_game(tally, board, games);
        } else {
            tally.waits = true;
        }
    }
    std::map<int, Contest> contests;
    for (auto& [match, tally] : tallies) contests[match] = std::move(tally.contest);
    return contests;
}

bool is_last_round(const Round& round, int games) {
    int winners = 0;
    for (const auto& [match, contest] : contests_of(round, games)) {
        if (!contest.over) return false;
        winners += contest.winner ? 1 : 0;
    }
    return winners < 2;
}

std::vector<Opponents> pair_winners(const Round& round, int games, const std::vector<Number>& seeding) {
    std::vector<Opponents> boards;
    for (const auto& [match, contest] : contests_of(round, games)) {
        if (!contest.winner) continue;
        const int next = (match + 1) / 2;
        if (boards.empty() || boards.back().match != next) {
            boards.push_back({*contest.winner, std::nullopt, next});
            continue;
        }
        Opponents& pair = boards.back();
        pair.second = contest.winner;
        if (std::ranges::find(seeding, *pair.second) < std::ranges::find(seeding, pair.first))
            std::swap(pair.first, *pair.second);
    }
    return boards;
}

}  // namespace gobang::tournament

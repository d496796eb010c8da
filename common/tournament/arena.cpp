#include "common/tournament/arena.hpp"

#include <algorithm>
#include <cstdlib>

namespace gobang::tournament {
namespace {

struct Seeker {
    Number number = 0;
    int place = 0;
    Timestamp since{};
    Number last_opponent = 0;
    /// How many more games they have opened than not, and whether they opened the last.
    std::pair<int, bool> openings{};
};

std::set<Number> free_among(const Tournament& tournament, std::set<Number> present, Timestamp now) {
    for (const BoardId id : tournament.pending()) {
        for (const Side side : {Side::first, Side::second}) present.erase(tournament.find(id)->at(side));
    }
    const Millis rest = tournament.plan().pause.value_or(Millis{});
    std::erase_if(present, [&](Number each) { return tournament.entrant(each).last_result_at + rest > now; });
    return present;
}

/// The longest waiting first.
std::vector<Seeker> seekers_of(const Tournament& tournament, const std::set<Number>& free) {
    std::vector<Seeker> by_number(tournament.entries() + 1);
    for (const Board& board : tournament.rounds().back()) {
        for (const Side side : {Side::first, Side::second}) {
            Seeker& seeker = by_number[board.at(side)];
            seeker.last_opponent = board.at(other(side));
            seeker.openings = {seeker.openings.first + (side == Side::first ? 1 : -1), side == Side::first};
        }
    }
    std::vector<Seeker> seekers;
    int place = 0;
    for (const Ranked& ranked : ranking_of(tournament)) {
        ++place;
        if (!free.contains(ranked.number)) continue;
        const Seeker& past = by_number[ranked.number];
        seekers.push_back({ranked.number, place, tournament.entrant(ranked.number).last_result_at, past.last_opponent,
                           past.openings});
    }
    std::ranges::sort(seekers, {}, [](const Seeker& each) { return std::pair{each.since, each.place}; });
    return seekers;
}

}  // namespace

Events pair_arena(const Tournament& tournament, const std::set<Number>& present, Timestamp now) {
    const std::set<Number> free = free_among(tournament, present, now);
    if (free.size() < 2) return {};
    const auto may_meet = [&](const Seeker& one, const Seeker& another) {
        const bool just_met = one.last_opponent == another.number && another.last_opponent == one.number;
        return !tournament.entrant(one.number).apart.contains(another.number) &&
               (!just_met || present.size() == 2 || one.since + rematch_wait <= now);
    };

    Events boards;
    std::vector<Seeker> seekers = seekers_of(tournament, free);
    const auto most = max_arena_games - std::ssize(tournament.rounds().back());
    for (auto one = seekers.begin(); one != seekers.end() && std::ssize(boards) < most; ++one) {
        const auto nearest = std::ranges::min_element(one + 1, seekers.end(), {}, [&](const Seeker& each) {
            return std::pair{!may_meet(*one, each), std::abs(each.place - one->place)};
        });
        if (nearest == seekers.end() || !may_meet(*one, *nearest)) continue;
        const bool opens = one->openings <= nearest->openings;
        boards.emplace_back(event::BoardAdded{opens ? Opponents{one->number, nearest->number}
                                                    : Opponents{nearest->number, one->number}});
        seekers.erase(nearest);
    }
    return boards;
}

}  // namespace gobang::tournament

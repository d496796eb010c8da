#include "common/tournament/rounds.hpp"

#include <algorithm>

#include "common/tournament/berger.hpp"
#include "common/tournament/knockout.hpp"
#include "common/tournament/tables.hpp"

namespace gobang::tournament {
namespace {

bool sits_out(const Tournament& tournament, Number number) {
    const Competitor& entrant = tournament.entrant(number);
    return entrant.withdrawn ||
           (tournament.plan().system == System::swiss && entrant.byes.contains(tournament.round() + 1));
}

int rounds_of_swiss(const Tournament& tournament) {
    return tournament.plan().rounds.value_or(usual_rounds(tournament.listed()));
}

event::Drafted drafted(const Pairing& pairing, const std::vector<Number>& seeding) {
    event::Drafted draft;
    for (const Pair& pair : pairing.boards) draft.boards.push_back({seeding[pair.first], seeding[pair.second]});
    if (pairing.bye) draft.boards.push_back({seeding[*pairing.bye]});
    return draft;
}

tl::expected<event::Drafted, NoPairing> draft_swiss(const Tournament& tournament, const Criteria& relaxed) {
    const Table table = table_of(tournament).value();
    SwissRound round{.last = tournament.round() + 1 == rounds_of_swiss(tournament), .relaxed = relaxed};
    for (const auto& [number, seed] : table.seeds) {
        if (sits_out(tournament, number)) round.sitting_out.insert(seed);
        for (const Number other : tournament.entrant(number).apart) {
            if (number < other && table.seeds.contains(other)) round.kept_apart.push_back({seed, table.seed_of(other)});
        }
    }
    return pair_swiss(table.entrants, round).map([&](const Pairing& pairing) {
        return drafted(pairing, table.numbers);
    });
}

void forfeit_if_withdrawn(Events& events, const Tournament& tournament, BoardId at, const Opponents& opponents) {
    if (!opponents.second) return;
    const auto verdict =
        forfeit_by(tournament.entrant(opponents.first).withdrawn, tournament.entrant(*opponents.second).withdrawn);
    if (verdict) events.emplace_back(event::Decided{at, *verdict});
}

}  // namespace

Refusal tournament_over() {
    return {.code = Code::not_allowed, .message = "The tournament is over.", .details = {Cause::tournament_over}};
}

// Near a round robin's length, a small Swiss runs out of pairings.
int usual_rounds(std::size_t entrants) {
    return entrants <= 6 ? std::min(3, static_cast<int>(berger_cycle(entrants))) : knockout_rounds(entrants) + 1;
}

Expected<> check_can_pair(const Tournament& tournament) {
    const System system = tournament.plan().system;
    if (tournament.stage() == Stage::finished) return refuse(tournament_over());
    if (!tournament.pending().empty()) return refuse(Code::round_open, "The round still lacks a result.");
    if (tournament.round() > 0 && system == System::arena) return refuse(Code::round_open, "The arena has begun.");
    // Their schedules hold whoever has left.
    if (tournament.round() > 0 && system != System::swiss) return {};
    if (std::ranges::count_if(tournament.seeding(), [&](Number each) { return !sits_out(tournament, each); }) >= 2)
        return {};
    return refuse(Code::no_pairing, "A round takes at least two players.", {Cause::too_few});
}

tl::expected<event::Drafted, NoPairing> pair_round(const Tournament& tournament, const Criteria& relaxed) {
    const std::vector<Number> seeding = tournament.seeding();
    switch (tournament.plan().system) {
        case System::swiss: return draft_swiss(tournament, relaxed);
        case System::round_robin: return drafted(pair_berger(seeding.size(), tournament.round()), seeding);
        case System::knockout:
            return event::Drafted{tournament.round() == 0
                                      ? seed_bracket(seeding)
                                      : pair_winners(tournament.rounds().back(), tournament.plan().games, seeding)};
        case System::arena: break;
    }
    return {};
}

Events begin_round(const Tournament& tournament) {
    Events events;
    if (Plan plan = tournament.plan(); plan.system == System::swiss && !plan.rounds) {
        plan.rounds = rounds_of_swiss(tournament);
        events.emplace_back(event::Planned{std::move(plan)});
    }
    events.emplace_back(event::DraftBegan{});
    BoardId at{tournament.round() + 1};
    for (const Board& board : tournament.draft()) {
        ++at.board;
        forfeit_if_withdrawn(events, tournament, at, board);
    }
    return events;
}

Events consequences(const Tournament& tournament) {
    if (tournament.plan().system != System::knockout || tournament.round() == 0 || tournament.was_ended()) return {};
    const Round& latest = tournament.rounds().back();
    BoardId at{tournament.round(), static_cast<int>(latest.size())};
    Events events;
    for (const auto& [match, contest] : contests_of(latest, tournament.plan().games)) {
        for (const int board : contest.needless) events.emplace_back(event::BoardStruck{{at.round, board}});
        if (!contest.next) continue;
        events.emplace_back(event::BoardAdded{*contest.next});
        ++at.board;
        forfeit_if_withdrawn(events, tournament, at, *contest.next);
    }
    return events;
}

}  // namespace gobang::tournament

#pragma once

// How a tournament moves on: the next round, and what follows from a result.

#include "common/rules/refusal.hpp"
#include "common/tournament/swiss.hpp"
#include "common/tournament/tournament.hpp"

namespace gobang::tournament {

Refusal tournament_over();

/// How many a Swiss has if its organiser does not say.
int usual_rounds(std::size_t entrants);

Expected<> check_can_pair(const Tournament& tournament);
/// After `check_can_pair`. It takes over a second for the largest Swiss.
tl::expected<event::Drafted, NoPairing> pair_round(const Tournament& tournament, const Criteria& relaxed);
/// Begins the draft, where whoever has withdrawn forfeits at once. An arena needs none.
Events begin_round(const Tournament& tournament);

/// What the results so far call for in a knockout: its matches' next games, and none that they do not need.
Events consequences(const Tournament& tournament);

}  // namespace gobang::tournament

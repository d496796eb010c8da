#pragma once

// What organisers and entrants may ask of a tournament. Each gives the events that would do it, and none for what is so
// already, so that asking twice does no harm.

#include "common/rules/refusal.hpp"
#include "common/tournament/tournament.hpp"

namespace gobang::tournament {

/// With those who left before they were paired.
inline constexpr Number max_entries = 5000;
inline constexpr std::size_t max_organisers = 20;
/// From one entrant.
inline constexpr std::size_t max_kept_apart = 50;

/// How many can take part. A round robin's rounds must not pass `max_rounds`.
int capacity_of(const Plan& plan);

Refusal not_entered();

/// Also for one that is new.
Expected<Events> replan(const Tournament& tournament, Plan plan);
Expected<Events> set_organiser(const Tournament& tournament, AccountId account, bool organises);

/// None of them may have an entry yet.
Expected<Events> enter(const Tournament& tournament, const std::vector<event::Entered>& newcomers);
Expected<Events> bring_back(const Tournament& tournament, Number entrant);
/// Their pending game is not touched.
Expected<Events> withdraw(const Tournament& tournament, Number entrant);
Expected<Events> book_bye(const Tournament& tournament, const event::ByeBooked& bye);
Expected<Events> keep_apart(const Tournament& tournament, const event::KeptApart& pair);

Expected<Events> exchange(const Tournament& tournament, const event::Exchanged& pair);
/// Where a correction changes who won a knockout's match, the winner takes the loser's place in the next round, unless
/// that has a result.
Expected<Events> enter_result(const Tournament& tournament, BoardId at, Verdict verdict);
/// It also brings back either player who has withdrawn.
Expected<Events> reopen(const Tournament& tournament, BoardId at);

}  // namespace gobang::tournament

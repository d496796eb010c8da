#pragma once

// How far a tournament has come, and what that means for one player.

#include <optional>
#include <string>
#include <vector>

#include "protocol/tournaments.hpp"

namespace gobang::client {

/// Those that are running or to come.
std::vector<protocol::TournamentSummary> unfinished_in(protocol::TournamentList list);

/// Null if the page has no such round. With no number, the latest.
const protocol::TournamentRound* round_in(const protocol::Tournament& event, std::optional<int> number);

/// What `your_tournament` would say to that player, whose `number` is 0 unless the page lists them.
protocol::YourTournament as_seen_by(const protocol::Tournament& event, const std::string& player);

/// Whether the player is still to be paired.
bool takes_part(const protocol::YourTournament& yours);
/// Whether they can enter, or come back after a withdrawal.
bool may_join(const protocol::Tournament& event, const protocol::YourTournament& yours);

/// Such as "Round 2 of 5 · 3 games still to finish" or "Round 3 begins in 45 s".
std::string describe_progress(const protocol::YourTournament& yours, Timestamp now);
/// Such as "You are in place 3 of 12, with 2.5 points." Empty for someone who has not entered.
std::string describe_standing(const protocol::YourTournament& yours);
/// For a player who takes no more part: that it is over, if it is, and how they stand.
std::string describe_end(const protocol::YourTournament& yours);
/// The player's board or bye in this round. Empty if they have neither.
std::string describe_duty(const protocol::YourTournament& yours);
/// One line for a player who waits, such as "Friday · Round 3 begins in 45 s".
std::string describe_wait(const protocol::YourTournament& yours, Timestamp now);
/// What withdrawing would mean. Empty if the player can simply join again.
std::string withdrawal_warning(const protocol::YourTournament& yours);

}  // namespace gobang::client

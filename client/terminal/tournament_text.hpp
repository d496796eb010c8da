#pragma once

// Tournaments, as lines of text that are safe to print.

#include <optional>
#include <string>
#include <vector>

#include "protocol/tournaments.hpp"

namespace gobang::terminal {

std::string tournaments_text(const protocol::TournamentList& list);

/// Its standings, the pairings of that round or else of the latest, and last how it stands for `player`.
std::string tournament_text(const protocol::Tournament& event, std::optional<int> round, const std::string& player);

/// How far it has come, and where that leaves the player.
std::string progress_text(const protocol::YourTournament& yours);

/// What stands beneath the standings.
std::string tie_breaks_text(const std::vector<tournament::TieBreak>& order);

}  // namespace gobang::terminal

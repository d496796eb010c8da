#pragma once

// A tournament as the wire shows it.

#include "protocol/tournaments.hpp"
#include "server/tournaments/meets.hpp"

namespace gobang::server {

/// Who a player is today.
using Directory = std::function<protocol::Someone(store::PlayerId)>;
/// For a tournament in memory.
Directory directory_of(Roster& roster);
/// It reads each player once.
Directory directory_of(store::Store& store);

std::string entrant_name(const tournament::Competitor& entrant, const Directory& directory);

/// The part of a page that is asked for, as `protocol::GetTournament` has it.
struct Excerpt {
    std::optional<int> round{};
    int offset = 0;
    std::size_t bytes = limits::tournament_line_bytes;
};

protocol::TournamentSummary summary_of(const store::TournamentHead& head);
/// Where not all fits, the standings and the latest round share the space, and earlier rounds get the rest.
protocol::TournamentPage page_of(const Meet& meet, const Directory& directory, const Excerpt& excerpt = {});

}  // namespace gobang::server

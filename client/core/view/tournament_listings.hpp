#pragma once

#include <string>
#include <vector>

#include "client/core/view/listings.hpp"
#include "common/tournament/standings.hpp"
#include "protocol/archive.hpp"
#include "protocol/tournaments.hpp"

namespace gobang::client {

/// With a column for each tie-break of `order` that is a number.
Listing standings_listing(const tournament::Crosstable& table, const std::vector<tournament::Standing>& standings,
                          const std::vector<tournament::TieBreak>& order);
/// The same of a server's tournament. Before it has begun, its entrants by their seeds. `own` is the user's number.
Listing standings_listing(const protocol::Tournament& event, int own);
/// The tie-breaks that order those standings.
std::vector<tournament::TieBreak> tie_breaks_of(const protocol::Tournament& event);

/// Whether the entrant with that number plays there.
bool is_at(const protocol::TournamentPairing& pairing, int number);
Listing listing_of(const std::vector<protocol::TournamentPairing>& pairings, int own);
Listing listing_of(const protocol::TournamentList& list, Timestamp now);
Listing listing_of(const std::vector<protocol::Place>& places);

}  // namespace gobang::client

#pragma once

#include "protocol/tournament_requests.hpp"
#include "server/tournaments/meets.hpp"

namespace gobang::server {

/// A tournament as a file. docs/tournaments.md describes each.
Expected<std::string> export_as(protocol::ExportFormat format, const Meet& meet, store::Store& store);

}  // namespace gobang::server

#pragma once

// The requests that only read.

#include "protocol/replies.hpp"
#include "protocol/requests.hpp"
#include "server/store/database.hpp"

namespace gobang::server::store {

Expected<protocol::Reply> answer(Database& database, const protocol::GetLeaderboard& request);
Expected<protocol::Reply> answer(Database& database, const protocol::ListGames& request);
Expected<protocol::Reply> answer(Database& database, const protocol::GetGame& request);
Expected<protocol::Reply> answer(Database& database, const protocol::GetProfile& request);

}  // namespace gobang::server::store

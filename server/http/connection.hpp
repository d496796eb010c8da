#pragma once

#include "server/net/visit.hpp"

namespace gobang::server::http {

/// Answers HTTP requests until the connection ends, or moves the visit on to a WebSocket conversation.
awaitable<void> serve_connection(Site& site, Visit& visit);

}  // namespace gobang::server::http

#pragma once

#include "server/net/visit.hpp"

namespace gobang::server::http {

/// Answers HTTP requests until the connection ends, also if it has become a WebSocket by then.
awaitable<void> serve_connection(Site& site, Visit& visit);

}  // namespace gobang::server::http

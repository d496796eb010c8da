#pragma once

#include "server/net/visit.hpp"

namespace gobang::server {

/// Answers clients on the local network who ask for servers, on behalf of the one that listens at `listening`.
/// If the port for that cannot be had, it logs why and ends.
awaitable<void> answer_discovery(Site& site, tcp::endpoint listening);

}  // namespace gobang::server

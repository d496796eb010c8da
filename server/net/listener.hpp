#pragma once

#include "server/net/visit.hpp"

namespace gobang::server {

/// Throws, naming the address and port, if they cannot be had.
tcp::acceptor listen_on(asio::io_context& io, const Options& options);

/// Until the acceptor is closed.
awaitable<void> accept_visits(asio::io_context& io, tcp::acceptor& acceptor, Site& site);

/// As ADDR:PORT, or [ADDR]:PORT for IPv6.
std::string text_of(const tcp::endpoint& endpoint);

}  // namespace gobang::server

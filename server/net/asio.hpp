#pragma once

// Slow to compile: include it only within the library that owns the sockets.

#include <utility>

#include <boost/asio/awaitable.hpp>
#include <boost/asio/co_spawn.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/redirect_error.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/use_awaitable.hpp>

#include "server/net/address.hpp"

namespace gobang::server {

namespace asio = boost::asio;
using asio::awaitable;
using asio::ip::tcp;
using boost::system::error_code;

/// `tcp::socket` would look up its executor's type at every operation.
using Socket = asio::basic_stream_socket<tcp, asio::io_context::executor_type>;

/// A completion token: a failure lands in `error`, since a lost client is nothing exceptional.
inline auto noting(error_code& error) { return asio::redirect_error(asio::use_awaitable, error); }

inline Address address_of(const asio::ip::address& address) {
    return address.is_v4() ? Address{address.to_v4().to_bytes()} : Address{address.to_v6().to_bytes()};
}

/// Starts a coroutine. An exception from it stops the server: it may have left a room half changed, and the journal
/// has it whole.
inline void spawn(const asio::any_io_executor& executor, awaitable<void> coroutine) {
    asio::co_spawn(executor, std::move(coroutine), [](const std::exception_ptr& failure) {
        if (failure) std::rethrow_exception(failure);
    });
}

}  // namespace gobang::server

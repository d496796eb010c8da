#pragma once

#include <boost/beast/http/message.hpp>
#include <boost/beast/http/string_body.hpp>

#include "server/net/visit.hpp"

namespace gobang::server::http {

using WireRequest = boost::beast::http::request<boost::beast::http::string_body>;

/// Accepts the upgrade, and begins a conversation with one message to a frame.
awaitable<void> converse_by_websocket(Visit visit, const WireRequest& upgrade, Hub& hub, Origin origin);

}  // namespace gobang::server::http

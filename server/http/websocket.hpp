#pragma once

#include <memory>

#include <boost/beast/http/message.hpp>
#include <boost/beast/http/string_body.hpp>

#include "server/hub/hub.hpp"
#include "server/net/stream.hpp"

namespace gobang::server::http {

using WireRequest = boost::beast::http::request<boost::beast::http::string_body>;

/// Accepts the upgrade, and speaks the protocol with one message to a frame until the connection ends.
awaitable<void> converse_by_websocket(std::shared_ptr<Stream> stream, const WireRequest& upgrade, Hub& hub,
                                      Origin origin);

}  // namespace gobang::server::http

#include "server/http/connection.hpp"

#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>
#include <boost/beast/websocket/rfc6455.hpp>

#include "server/base/secrets.hpp"
#include "server/http/routes.hpp"
#include "server/http/websocket.hpp"
#include "server/net/first_bytes.hpp"

namespace gobang::server::http {
namespace {

namespace wire = boost::beast::http;

Origin origin_of(const Site& site, const Visit& visit, const WireRequest& request) {
    if (!visit.proxied) return {visit.address.sender(), visit.stream->encrypted()};
    // A proxy may add a line of its own after the client's, in place of adding to it.
    std::string hops;
    for (auto [line, end] = request.equal_range("X-Forwarded-For"); line != end; ++line) {
        hops += "," + std::string{line->value()};
    }
    return {forwarded_client(hops, site.options.trusted_proxies).value_or(visit.address).sender(),
            visit.stream->encrypted() || request["X-Forwarded-Proto"] == "https"};
}

std::optional<std::string> password_in(const WireRequest& request) {
    constexpr std::string_view scheme = "Basic ";
    const std::string header{request[wire::field::authorization]};
    if (!header.starts_with(scheme)) return std::nullopt;
    const std::string credentials = from_base64(header.substr(scheme.size()));
    return credentials.substr(credentials.find(':') + 1);
}

awaitable<Response> routed(Site& site, Stream& stream, Request request) {
    struct Pending {
        asio::steady_timer arrival;
        std::optional<Response> response{};
    };
    const auto pending = std::make_shared<Pending>(Pending{{stream.get_executor(), Instant::max()}});
    route(site.hub, site.options, request, [pending](Response response) {
        pending->response = std::move(response);
        pending->arrival.cancel();
    });
    error_code cancelled;
    if (!pending->response) co_await pending->arrival.async_wait(noting(cancelled));
    co_return std::move(pending->response.value());
}

/// Whether the connection can take another request.
awaitable<bool> send_response(Stream& stream, const WireRequest& request, Response response, bool keep_alive) {
    wire::response<wire::string_body> message{static_cast<wire::status>(response.status), 11, std::move(response.body)};
    message.set(wire::field::content_type, response.content_type);
    message.set(wire::field::cache_control, "no-store");
    message.set("Content-Security-Policy", "default-src 'none'; frame-ancestors 'none'");
    message.set("X-Content-Type-Options", "nosniff");
    for (const auto& [name, value] : response.headers) message.set(name, value);
    message.keep_alive(keep_alive);
    // A cache would take the length for that of its own copy.
    if (message.result() != wire::status::not_modified) message.prepare_payload();
    if (request.method() == wire::verb::head) message.body().clear();

    error_code error;
    co_await wire::async_write(stream, message, noting(error));
    co_return keep_alive && !error;
}

/// The answer to a request that no route should see.
std::optional<Response> objection_to(const WireRequest& request, error_code error) {
    if (error == wire::error::header_limit) return response_to({Code::too_large, "The headers are too long."});
    if (error && error != wire::error::body_limit) return response_to({Code::bad_request, "This is not HTTP/1.1."});
    if (request.method() != wire::verb::get && request.method() != wire::verb::head) {
        Response response = response_to({Code::bad_request, "Only GET and HEAD are served."});
        response.status = 405;
        response.headers.emplace_back("Allow", "GET, HEAD");
        return response;
    }
    if (error) return response_to({Code::bad_request, "A request cannot have a body."});
    return std::nullopt;
}

}  // namespace

awaitable<void> serve_connection(Site& site, Visit& visit) {
    Stream& stream = *visit.stream;
    boost::beast::flat_buffer buffer{2 * limits::http_header_bytes};
    for (bool open = true; open; stream.close_after(limits::first_message)) {
        wire::request_parser<wire::string_body> parser;
        parser.header_limit(limits::http_header_bytes);
        parser.body_limit(0);
        error_code error;
        co_await wire::async_read(stream, buffer, parser, noting(error));
        if (error == wire::error::end_of_stream) break;

        const WireRequest& request = parser.get();
        const Origin origin = origin_of(site, visit, request);
        std::optional<Response> response = objection_to(request, error);
        if (!response && request.target() == "/ws" && boost::beast::websocket::is_upgrade(request)) {
            const auto counted = visit.pass.count_for(origin.address, std::chrono::steady_clock::now());
            if (counted) co_return co_await converse_by_websocket(std::move(visit), request, site.hub, origin);
            response = response_to(counted.error());
        }
        const bool keep_alive = !response && request.keep_alive() && request.version() >= 11;
        if (!response) {
            const Request asked{std::string{request.target()},
                                origin,
                                password_in(request),
                                std::string{request[wire::field::host]},
                                std::string{request[wire::field::accept_encoding]},
                                std::string{request[wire::field::if_none_match]}};
            response = co_await routed(site, stream, asked);
        }
        open = co_await send_response(stream, request, std::move(*response), keep_alive);
    }
    co_await stream.finish();
}

}  // namespace gobang::server::http

#include "server/http/routes.hpp"

#include <map>

#include <boost/url/parse.hpp>
#include <boost/url/url_view.hpp>
#include <fmt/core.h>

#include "common/records/write.hpp"
#include "protocol/codec.hpp"
#include "protocol/leaderboard_csv.hpp"
#include "protocol/saved_game.hpp"
#include "server/http/manifest.hpp"
#include "server/http/metrics.hpp"
#include "server/http/pages.hpp"
#include "server/http/qr_picture.hpp"
#include "server/http/token_copy.hpp"

namespace gobang::server::http {
namespace {

using Parameters = std::map<std::string, std::string>;
using protocol::Reply;

/// What a path stands for: a request of the protocol, and how to show its reply.
struct Route {
    Expected<protocol::Request> request;
    std::function<Response(const Reply&)> show;
};

unsigned status_for(Code code) {
    switch (code) {
        case Code::server_locked:
        case Code::bad_credentials: return 401;
        case Code::banned:
        case Code::tls_required: return 403;
        case Code::no_such_game:
        case Code::no_such_player:
        case Code::no_such_tournament:
        case Code::unknown_type: return 404;
        case Code::too_large: return 431;
        case Code::rate_limited:
        case Code::too_many: return 429;
        case Code::unavailable: return 503;
        default: return 400;
    }
}

Response as_json(const Reply& reply) { return {200, "application/json", protocol::encode_reply({}, reply)}; }

Response attachment(protocol::ExportFormat format, std::string_view name, std::string text) {
    constexpr auto types = name_list("text/csv", "text/plain", "application/x-go-sgf");
    return {200,
            fmt::format("{}; charset=utf-8", types[static_cast<std::size_t>(format)]),
            std::move(text),
            {{"Content-Disposition", fmt::format("attachment; filename=\"{}.{}\"", name, name_of(format))}}};
}

Response as_sgf(const Reply& reply) {
    const protocol::GameRecord& game = std::get<protocol::FoundGame>(reply).record;
    const auto record = protocol::record_of(game);
    if (!record) return response_to({Code::unavailable, "The stored game does not follow its rules."});
    return attachment(protocol::ExportFormat::sgf, game.game, records::write_sgf(*record));
}

Response as_manifest(const Reply& reply) { return app_manifest(std::get<protocol::ClubPage>(reply).about.name); }

Response as_csv(const Reply& reply) {
    const auto* standings = std::get_if<protocol::Standings>(&reply);
    return attachment(protocol::ExportFormat::csv, "leaderboard",
                      standings ? csv_of(*standings) : csv_of(std::get<protocol::FastestWins>(reply)));
}

Expected<protocol::Request> whole_leaderboard(const Parameters& parameters) {
    return protocol::decode_query("leaderboard", parameters).map([&](protocol::Request request) {
        if (!parameters.contains("limit"))
            std::get<protocol::GetLeaderboard>(request).page.limit = protocol::max_csv_rows;
        return request;
    });
}

Route tournament_route(const std::string& name, Parameters parameters) {
    const std::size_t dot = name.rfind('.');
    const std::string id = name.substr(0, dot);
    parameters["tournament"] = id;
    if (dot == std::string::npos) return {protocol::decode_query("tournament", parameters), as_json};
    const std::string extension = name.substr(dot + 1);
    return {protocol::decode_query("tournament_export", {{"tournament", id}, {"format", extension}}),
            [id, extension](const Reply& reply) {
                return attachment(from_name<protocol::ExportFormat>(extension).value(), id,
                                  std::get<protocol::Exported>(reply).text);
            }};
}

std::optional<Route> api_route(std::string_view path, const Parameters& parameters) {
    using protocol::decode_query;
    const auto after = [&](std::string_view prefix) {
        return path.starts_with(prefix) ? std::optional{std::string{path.substr(prefix.size())}} : std::nullopt;
    };
    for (const std::string_view list : {"rooms", "leaderboard", "games", "online", "tournaments"}) {
        if (after("/api/") == list) return Route{decode_query(list, parameters), as_json};
    }
    if (path == "/api/leaderboard.csv") return Route{whole_leaderboard(parameters), as_csv};
    if (const auto game = after("/api/games/")) {
        constexpr std::string_view sgf = ".sgf";
        if (!game->ends_with(sgf)) return Route{decode_query("game", {{"game", *game}}), as_json};
        return Route{decode_query("game", {{"game", game->substr(0, game->size() - sgf.size())}}), as_sgf};
    }
    if (const auto name = after("/api/tournaments/")) return tournament_route(*name, parameters);
    if (const auto player = after("/api/players/"))
        return Route{decode_query("profile", {{"player", *player}}), as_json};
    return std::nullopt;
}

/// A program is told of a wrong path in JSON, and a person by a page.
bool is_for_programs(std::string_view path) { return path.starts_with("/api/") || path == "/metrics" || path == "/ws"; }

/// A page holds no secret, so it needs no password: it asks for the server's once it has loaded.
Response serve_page(Hub& hub, const std::string& path, const Request& request) {
    const auto allowed = hub.allow_file(request.origin);
    if (allowed) return page_at(path, request, hub.policy());
    const auto redirect =
        allowed.error().code == Code::tls_required ? redirect_to_https(request.target, hub.policy()) : std::nullopt;
    return redirect.value_or(response_to(allowed.error()));
}

/// A browser asks for it with no password, and a locked club does not tell strangers its name.
Response nameless_manifest(Hub& hub, const Request& request) {
    const auto allowed = hub.allow_file(request.origin);
    return allowed ? app_manifest({}) : response_to(allowed.error());
}

Response wrong_method(const std::string& allowed) {
    Response response = response_to({Code::bad_request, "The methods at this path are " + allowed + "."});
    response.status = 405;
    response.headers.emplace_back("Allow", allowed);
    return response;
}

Response token_copy_route(Hub& hub, const Request& request) {
    if (request.method == Method::other) return wrong_method("GET, HEAD, PUT, DELETE");
    const auto allowed = hub.allow_file(request.origin);
    return allowed ? serve_token_copy(request) : response_to(allowed.error());
}

/// Asked for Basic, a browser would put its password dialog over the page whose token was refused.
Response response_to_bearer(const Refusal& refusal) {
    Response response = response_to(refusal);
    if (response.status == 401)
        response.headers = {{"WWW-Authenticate", R"(Bearer realm="Gobang", error="invalid_token")"}};
    return response;
}

}  // namespace

Response response_to(const Refusal& refusal) {
    Response response{status_for(refusal.code), "application/json", protocol::encode_reply({}, refuse(refusal))};
    if (response.status == 401)
        response.headers.emplace_back("WWW-Authenticate", R"(Basic realm="Gobang", charset="UTF-8")");
    if (refusal.retry_after) {
        const auto seconds = std::chrono::ceil<std::chrono::seconds>(*refusal.retry_after).count();
        response.headers.emplace_back("Retry-After", std::to_string(seconds));
    }
    return response;
}

void route(Hub& hub, const Options& options, const Request& request, const Deliver& deliver) {
    if (is_token_copy(request.target.path())) return deliver(token_copy_route(hub, request));
    if (request.method != Method::get) return deliver(wrong_method("GET, HEAD"));
    const auto url = boost::urls::parse_origin_form(request.target.resource);
    const std::string path = url ? url->path() : "";
    Parameters parameters;
    if (url) {
        for (const auto& parameter : url->params()) parameters[parameter.key] = parameter.value;
    }

    Route chosen{refuse(Code::unknown_type, "There is nothing at this path."), nullptr};
    if (!url) {
        chosen.request = refuse(Code::bad_request, "The path or its query is malformed.");
    } else if (path == "/healthz") {
        // It tells no secret, and a container's health check has no TLS.
        const auto healthy = hub.health(request.origin);
        return deliver(healthy ? Response{200, "text/plain", "ok\n"} : response_to(healthy.error()));
    } else if (path == "/metrics" && options.metrics) {
        // As a ping it obeys the same limits.
        chosen = {protocol::Ping{}, [&hub](const Reply&) {
                      return Response{200, "text/plain; version=0.0.4", metrics_text(hub.census())};
                  }};
    } else if (path == "/qr.svg") {
        const auto allowed = hub.allow_file(request.origin);
        return deliver(allowed ? qr_picture(parameters["text"]) : response_to(allowed.error()));
    } else if (path == manifest_path && hub.policy().password) {
        return deliver(nameless_manifest(hub, request));
    } else if (path == manifest_path) {
        chosen = {protocol::FollowClub{.follow = false}, as_manifest};
    } else if (auto api = api_route(path, parameters)) {
        chosen = std::move(*api);
    } else if (!is_for_programs(path)) {
        return deliver(serve_page(hub, path, request));
    }
    Credentials credentials = request.credentials;
    if (!path.starts_with("/api/")) credentials.token.reset();
    const auto refused = credentials.token ? response_to_bearer : response_to;
    hub.ask(request.origin, credentials, chosen.request,
            [deliver, refused, show = chosen.show](const Expected<Reply>& reply) {
                deliver(reply ? show(*reply) : refused(reply.error()));
            });
}

}  // namespace gobang::server::http

#include "server/http/pages.hpp"

#include <map>
#include <new>
#include <sstream>

#include <fmt/core.h>
#define ZLIB_CONST
#include <zlib.h>

#include "server/http/site_address.hpp"

namespace gobang::server::http {
namespace {

/// Older Safari does not count a WebSocket as 'self', so the site is named too. A policy cannot name an IPv6 address.
std::string socket_sources(const std::optional<std::string>& site) {
    if (!site || site->find_first_of("[_") != std::string::npos) return "";
    return fmt::format(" ws://{0} wss://{0}", authority_of(*site));
}

/// Trusted types make the browser refuse any string that a script would hand to the HTML parser.
std::string page_policy(const Target& target, const Policy& policy) {
    return fmt::format(
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; manifest-src 'self'; "
        "connect-src 'self'{}{}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
        "require-trusted-types-for 'script'",
        socket_sources(site_address("http://" + target.host)), socket_sources(policy.public_url));
}

struct Asset {
    std::string_view plain;
    std::string gzipped;
    std::string tag;
};

/// The tag is weak, since it stands for both encodings.
Asset pack_asset(std::string_view plain) {
    constexpr int gzip_window_bits = MAX_WBITS + 16;
    z_stream stream{};
    if (deflateInit2(&stream, Z_BEST_COMPRESSION, Z_DEFLATED, gzip_window_bits, MAX_MEM_LEVEL, Z_DEFAULT_STRATEGY) !=
        Z_OK) {
        throw std::bad_alloc{};
    }
    const std::vector<Bytef> input(plain.begin(), plain.end());
    // With this much room, one call does it all.
    std::vector<Bytef> output(deflateBound(&stream, input.size()));
    stream.next_in = input.data();
    stream.avail_in = static_cast<uInt>(input.size());
    stream.next_out = output.data();
    stream.avail_out = static_cast<uInt>(output.size());
    deflate(&stream, Z_FINISH);
    output.resize(stream.total_out);
    Asset asset{plain, {output.begin(), output.end()}, fmt::format("W/\"{:x}-{:08x}\"", plain.size(), stream.adler)};
    deflateEnd(&stream);
    return asset;
}

/// Each embedded file is packed once, on the hub's thread.
const Asset& asset_named(const std::string& name) {
    static std::map<std::string, Asset> packed;
    if (!packed.contains(name)) packed.emplace(name, pack_asset(web_file(name).value()));
    return packed.at(name);
}

std::string media_type_of(std::string_view name) {
    if (name.ends_with(".css")) return "text/css; charset=utf-8";
    if (name.ends_with(".js")) return "text/javascript; charset=utf-8";
    if (name.ends_with(".json")) return "application/json";
    if (name.ends_with(".png")) return "image/png";
    if (name.ends_with(".svg")) return "image/svg+xml";
    return "text/html; charset=utf-8";
}

bool accepts_gzip(std::string header) {
    std::erase(header, ' ');
    std::istringstream codings{header};
    constexpr std::string_view weighted = "gzip;q=";
    for (std::string coding; std::getline(codings, coding, ',');) {
        if (coding == "gzip") return true;
        if (coding.starts_with(weighted)) return coding.find_first_of("123456789") != std::string::npos;
    }
    return false;
}

/// client/web/pages/routes.js has the same list.
bool is_page(std::string_view path) {
    if (path.ends_with('/')) path.remove_suffix(1);
    const bool names_one =
        (path.starts_with("/r/") || path.starts_with("/g/") || path.starts_with("/t/")) && path.rfind('/') == 2;
    return names_one || path.empty() || path == "/leaderboard" || path == "/player" || path == "/moderate" ||
           path == "/tournaments" || path == "/study" || path == "/learn";
}

}  // namespace

Response page_at(std::string_view path, const Request& request, const Policy& policy) {
    constexpr std::string_view folder = "/web/";
    const bool is_file = path.starts_with(folder) && web_file(path.substr(folder.size()));
    const std::string name{is_file ? path.substr(folder.size()) : "index.html"};
    const Asset& asset = asset_named(name);

    Response response{is_file || is_page(path) ? 200U : 404U,
                      media_type_of(name),
                      {},
                      {{"Content-Security-Policy", page_policy(request.target, policy)},
                       // The address of a private room is its key.
                       {"Referrer-Policy", "no-referrer"},
                       {"Cache-Control", "no-cache"},
                       {"Vary", "Accept-Encoding"}}};
    if (response.status == 200) response.headers.emplace_back("ETag", asset.tag);
    if (response.status == 200 && request.if_none_match.find(asset.tag) != std::string::npos) {
        response.status = 304;
    } else if (accepts_gzip(request.accept_encoding) && !name.ends_with(".png")) {
        response.headers.emplace_back("Content-Encoding", "gzip");
        response.body = asset.gzipped;
    } else {
        response.body = asset.plain;
    }
    return response;
}

std::optional<Response> redirect_to_https(const Target& target, const Policy& policy) {
    const bool has_secure_url = policy.public_url && policy.public_url->starts_with("https:");
    const auto site = has_secure_url ? policy.public_url : site_address("https://" + target.host);
    if (!site) return std::nullopt;
    // Temporary, since a browser would remember a permanent one after the operator's mind has changed.
    return Response{307, "text/plain", "This server takes only HTTPS.\n", {{"Location", *site + target.resource}}};
}

}  // namespace gobang::server::http

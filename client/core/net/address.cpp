#include "client/core/net/address.hpp"

#include <algorithm>

#include "common/text/numbers.hpp"
#include "common/text/translate.hpp"
#include "common/text/unicode.hpp"

namespace gobang::client {
namespace {

constexpr std::size_t max_host_length = 253;

/// Without the capitals, full-width characters and outer spaces that typing and pasting bring in.
std::string plain_address(std::string_view text) {
    std::u32string characters{trimmed(decode_utf8(text).value_or(U""))};
    std::ranges::replace(characters, U'。', U'.');
    return folded(encode_utf8(characters));
}

bool strip_prefix(std::string_view& text, std::string_view prefix) {
    const bool found = text.starts_with(prefix);
    if (found) text.remove_prefix(prefix.size());
    return found;
}

std::string bracketed_host(const Address& address) {
    return address.host.find(':') == std::string::npos ? address.host : "[" + address.host + "]";
}

}  // namespace

tl::expected<Address, std::string> parse_address(std::string_view text) {
    const std::string plain = plain_address(text);
    std::string_view host = plain;
    Address address;
    if (strip_prefix(host, "http://") || strip_prefix(host, "https://")) {
        // One port serves both pages and games. A link with no port is a proxy's, so games are on the default one.
        host = host.substr(0, host.find_first_of("/?#"));
    } else {
        address.tls = !strip_prefix(host, "tcp://");
        if (address.tls) strip_prefix(host, "tls://");
        if (host.ends_with('/')) host.remove_suffix(1);
    }

    std::optional<std::string_view> port;
    const auto colon = host.rfind(':');
    // Several colons with no brackets are an IPv6 address alone.
    if (colon != std::string_view::npos && (host.find(':') == colon || host[colon - 1] == ']')) {
        port = host.substr(colon + 1);
        host = host.substr(0, colon);
    }
    if (host.starts_with('[') && host.ends_with(']')) host = host.substr(1, host.size() - 2);

    const bool host_is_sound = host.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789.-_:%") == std::string::npos;
    if (host.empty() || host.size() > max_host_length || !host_is_sound || port.value_or("").starts_with('/')) {
        return tl::make_unexpected(tr("“{}” is not a server's address. Write HOST or HOST:PORT.", printable(text)));
    }
    address.host = host;
    if (!port) return address;
    const auto number = number_between<std::uint16_t>(*port, 1, UINT16_MAX);
    if (!number) {
        return tl::make_unexpected(tr("The port must be a number from 1 to 65535, not “{}”.", printable(*port)));
    }
    address.port = *number;
    return address;
}

std::string to_string(const Address& address) {
    const std::string place = address.port == protocol::default_port ? bracketed_host(address) : endpoint_of(address);
    return address.tls ? place : "tcp://" + place;
}

std::string endpoint_of(const Address& address) { return fmt::format("{}:{}", bracketed_host(address), address.port); }

}  // namespace gobang::client

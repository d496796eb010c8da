#pragma once

// What a connection's first bytes say: who is really there, and what they speak.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "server/net/address.hpp"

namespace gobang::server {

enum class Speech : std::uint8_t { tls, http, json };

/// Nothing while there are too few bytes to tell.
std::optional<Speech> speech_of(std::string_view bytes);

/// HAProxy's PROXY protocol, version 1 or 2.
struct ProxyHeader {
    /// 0 if the bytes begin with no header.
    std::size_t length = 0;
    /// Nothing if the proxy speaks for itself, as in a health check.
    std::optional<Address> client{};
    bool malformed = false;
};

/// Nothing while there are too few bytes to tell.
std::optional<ProxyHeader> proxy_header_of(std::string_view bytes);

/// The client in an X-Forwarded-For list: the last entry that is not a trusted proxy. Those before it are the
/// client's own word.
std::optional<Address> forwarded_client(std::string_view list, std::span<const Network> trusted);

}  // namespace gobang::server

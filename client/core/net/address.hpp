#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include <tl/expected.hpp>

#include "protocol/bounds.hpp"

namespace gobang::client {

/// Where a server is, and how to reach it.
struct Address {
    std::string host = "localhost";
    std::uint16_t port = protocol::default_port;
    bool tls = true;

    bool operator==(const Address&) const = default;
};

/// Reads `HOST[:PORT]`, also after `tls://` or `tcp://`, or in a link to any of the server's pages. Only `tcp://` turns
/// TLS off. A failure is a sentence for the user.
tl::expected<Address, std::string> parse_address(std::string_view text);

/// The shortest text that `parse_address` reads back.
std::string to_string(const Address& address);

/// `HOST:PORT`, which names a server however it is reached.
std::string endpoint_of(const Address& address);

}  // namespace gobang::client

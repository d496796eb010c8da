#pragma once

// Finding servers nearby: a client broadcasts the question to UDP `default_port`, and each server answers.

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "protocol/bounds.hpp"

namespace gobang::protocol {

/// A question is padded to this size and no answer is larger, so a forged sender gains nothing by asking.
inline constexpr std::size_t discovery_packet_bytes = 512;
inline constexpr Range server_name_length{0, 60};

struct ServerAnnouncement {
    static constexpr std::string_view type = "server";
    std::string name{};
    /// Its TCP port, at the address that the answer came from.
    int port = default_port;
    int players = 0;
    /// Whether it asks for a password.
    bool locked = false;

    static void fields(auto& field, auto& self) {
        field("name", self.name, server_name_length);
        field("port", self.port, Range{1, 65535});
        field("players", self.players);
        field("locked", self.locked);
    }
};

std::string discovery_question();
bool is_discovery_question(std::string_view packet);

std::string encode_announcement(const ServerAnnouncement& announcement);
std::optional<ServerAnnouncement> decode_announcement(std::string_view packet);

}  // namespace gobang::protocol

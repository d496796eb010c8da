#pragma once

#include <string>

#include "client/core/address.hpp"

namespace gobang::client {

/// The page on which a browser joins or watches the room.
inline std::string room_link(const Address& server, const std::string& room) {
    return "http://" + endpoint_of(server) + "/r/" + room;
}

}  // namespace gobang::client

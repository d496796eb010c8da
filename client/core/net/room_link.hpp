#pragma once

#include <string>

#include "client/core/net/address.hpp"
#include "protocol/replies.hpp"

namespace gobang::client {

/// The address that the user typed, unless that is loopback and the server knows a better one.
Address address_for_friends(const Address& server, const protocol::Welcome& welcome);

/// The club's front page, to invite a friend with. Unless an authority has certified the server, a browser would meet
/// HTTPS with a warning.
std::string club_link(const Address& server, const protocol::Welcome& welcome, bool certified);

/// The page on which a browser joins or watches the room.
std::string room_link(const Address& server, const protocol::Welcome& welcome, bool certified, const std::string& room);

std::string tournament_link(const Address& server, const protocol::Welcome& welcome, bool certified,
                            const std::string& id);

/// Signs this device's browser in at a page such as "moderate", once, with the answer to a `GetTicket`. It is a secret,
/// so it takes HTTPS wherever the session takes TLS over a network, in spite of that warning.
std::string ticket_link(const Address& server, const protocol::Welcome& welcome, const std::string& page,
                        const std::string& ticket);

}  // namespace gobang::client

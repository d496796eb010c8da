#include "server/hub/audience.hpp"

namespace gobang::server {

void Audience::add(Session& session, std::optional<Seat> seat) {
    std::optional<Seat>& place = members_[&session];
    if (place || !seat) return;
    place = seat;
    ++seated_[static_cast<std::size_t>(*seat)];
}

void Audience::remove(Session& session) {
    const auto member = members_.extract(&session);
    if (member && member.mapped()) --seated_[static_cast<std::size_t>(*member.mapped())];
}

}  // namespace gobang::server

#pragma once

#include <optional>
#include <vector>

#include "common/match/match.hpp"
#include "server/base/limits.hpp"
#include "server/hub/session.hpp"
#include "server/store/journal.hpp"

namespace gobang::server {

template <class T>
struct BySeat {
    T first{};
    T second{};

    T& operator[](Seat seat) { return seat == Seat::first ? first : second; }
    const T& operator[](Seat seat) const { return seat == Seat::first ? first : second; }
};

/// What a room allows, beyond the rules of its game. It is not stored: whoever opened the room gives it again after a
/// restart.
struct RoomPolicy {
    std::vector<OfferKind> barred_offers{};
    /// How long an absent player's seat is safe. With none, being away ends no game and no offer.
    std::optional<Millis> grace = limits::default_grace;

    Expected<> check_allowed(const Command& command) const;
    /// When a room closes that has had this status since then, and no player since `deserted_at`.
    std::optional<Instant> expiry(Status status, Instant since, std::optional<Instant> deserted_at) const;
};

struct Guest {
    store::PlayerId id = 0;
    std::string name{};
};

/// All that it takes to open a room. No player need be connected.
struct Description {
    Settings settings{};
    bool is_private = false;
    /// By the colours of the first game. One may be null, and the game begins when neither is.
    BySeat<Player*> players{};
    RoomPolicy policy{};
    /// Only this player may take the free seat.
    std::optional<Guest> guest{};
    /// It waits until then for its second player, whether the first is there or not.
    std::optional<Timestamp> expires_at{};
    /// A live game at a tournament's board begins when both players have come.
    std::optional<store::Fixture> fixture{};
};

}  // namespace gobang::server

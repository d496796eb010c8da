#pragma once

#include "protocol/replies.hpp"
#include "server/hub/share.hpp"

namespace gobang::server {

/// What the club's other servers know of a room in memory. A move does not change it.
struct Card {
    static constexpr std::string_view type = "card";
    protocol::RoomSummary summary{};
    /// The computer is not among them.
    std::vector<store::PlayerId> players{};
    bool is_private = false;
    bool is_listed = false;
    bool is_challenge = false;
    std::optional<std::string> tournament{};
    /// While it waits: its `terms_name`.
    std::optional<std::string> terms{};
    /// As `Room::replaces`.
    std::optional<std::string> replaces{};
    /// While a slow game waits, what its creator is shown.
    std::optional<protocol::SlowGame> advert{};
    /// Who has told of it.
    ServerId owner = 0;

    const std::string& code() const { return summary.room; }
    Status status() const { return summary.status.known().value_or(Status::finished); }
    bool is_slow() const { return summary.turn_time.has_value(); }
    /// Whether a game runs there that is not slow.
    bool is_in_play() const { return status() == Status::playing && !is_slow(); }
    bool is_unaided() const { return status() == Status::playing && (summary.rated || tournament); }

    static void fields(auto& field, auto& self) {
        protocol::RoomSummary::fields(field, self.summary);
        field("players", self.players);
        field.flag("private", self.is_private);
        field.flag("listed", self.is_listed);
        field.flag("challenge", self.is_challenge);
        field("tournament", self.tournament);
        field("terms", self.terms);
        field("replaces", self.replaces);
        field("advert", self.advert);
    }
};

class Room;
Card card_of(const Room& room);
/// Equal settings have equal names.
std::string terms_name(const Settings& settings);

}  // namespace gobang::server

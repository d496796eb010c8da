#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "protocol/state.hpp"

namespace gobang::protocol {

/// The reply that says no more than "ok".
struct Done {
    static void fields(auto& /*field*/, auto& /*self*/) {}
};

/// What moderators and the operator have decided of a player.
struct Rights {
    bool moderator = false;
    bool muted = false;
    /// Their name waits for approval.
    bool pending = false;

    bool operator==(const Rights&) const = default;
    static void fields(auto& field, auto& self) {
        field.flag("moderator", self.moderator);
        field.flag("muted", self.muted);
        field.flag("pending", self.pending);
    }
};

enum class Fate : std::uint8_t { won, lost, drawn, aborted };
constexpr auto names_of(Fate /*tag*/) { return name_list("won", "lost", "drawn", "aborted"); }

/// One of a player's slow games, as it stands for them. It is also the event that tells of each change.
struct SlowGame {
    static constexpr std::string_view type = "slow_game";
    std::string room{};
    Open<Status> status{};
    Millis turn_time{};
    /// While it waits, whoever is challenged.
    std::optional<std::string> opponent{};
    int plies = 0;
    bool your_turn = false;
    /// For the next move, or while it waits for an opponent.
    std::optional<Timestamp> deadline_at{};
    /// The opponent's.
    std::optional<Open<OfferKind>> offer{};
    /// These two once it is over.
    std::optional<Open<Fate>> fate{};
    std::optional<Open<Ending>> reason{};

    bool operator==(const SlowGame&) const = default;
    static void fields(auto& field, auto& self) {
        field("room", self.room);
        field("status", self.status);
        field("turn_ms", self.turn_time);
        field("opponent", self.opponent);
        field("plies", self.plies);
        field("your_turn", self.your_turn);
        field("deadline_at_ms", self.deadline_at);
        field("offer", self.offer);
        field("fate", self.fate);
        field("reason", self.reason);
    }
};

/// What links to this server should begin with.
struct Addresses {
    /// If the operator has said.
    std::optional<std::string> public_url{};
    /// For a client on the server's own machine: where its neighbours reach the server.
    std::optional<std::string> lan_url{};

    static void fields(auto& field, auto& self) {
        field("public_url", self.public_url);
        field("lan_url", self.lan_url);
    }
};

struct Welcome {
    int protocol = 0;
    std::string player{};
    std::string name{};
    std::string token{};
    bool has_password = false;
    /// The unfinished games where the player sits.
    std::vector<std::string> rooms{};
    Addresses addresses{};
    Rights rights{};
    /// The unfinished ones, and those whose end or rematch offer the player has yet to see.
    std::vector<SlowGame> slow_games{};

    static void fields(auto& field, auto& self) {
        field("protocol", self.protocol, Stated{1});
        field("player", self.player);
        field("name", self.name);
        field("token", self.token);
        field.or_default("has_password", self.has_password);
        field("rooms", self.rooms);
        Addresses::fields(field, self.addresses);
        Rights::fields(field, self.rights);
        field.unless_empty("slow_games", self.slow_games);
    }
};

/// A line of chat. It is an event, and a room keeps the latest for those who enter.
struct Said {
    static constexpr std::string_view type = "chat";
    std::string room{};
    std::string from{};
    /// Nothing for a spectator.
    std::optional<Stone> color{};
    std::string text{};
    /// No two lines in a room have the same. The first release's server sends none.
    Timestamp at{};
    /// The players were kept from it, as their game was running.
    bool spectators_only = false;
    /// The speaker's id.
    std::optional<std::string> player{};

    static void fields(auto& field, auto& self) {
        field("room", self.room);
        field("from", self.from);
        field.nullable("color", self.color);
        field("text", self.text);
        field.or_default("at_ms", self.at);
        field.flag("spectators_only", self.spectators_only);
        field("player", self.player);
    }
};

struct Entered {
    State state{};
    /// The latest lines that this connection may read, oldest first.
    std::vector<Said> chat{};

    static void fields(auto& field, auto& self) {
        field("state", self.state);
        field.unless_empty("chat", self.chat);
    }
};

struct RoomSummary {
    std::string room{};
    Open<Status> status{};
    Seats seats{};
    int size = default_board_size;
    Open<Rule> rule{};
    Open<Opening> opening{};
    bool rated = false;
    std::optional<TimeControl> time_control{};
    int spectators = 0;
    bool seeking = false;
    std::optional<Millis> turn_time{};

    bool operator==(const RoomSummary&) const = default;
    static void fields(auto& field, auto& self) {
        field("room", self.room);
        field("status", self.status);
        field.nullable("black", self.seats.black);
        field.nullable("white", self.seats.white);
        field("size", self.size, Stated{min_board_size, max_board_size});
        field("rule", self.rule);
        field("opening", self.opening);
        field.or_default("rated", self.rated);
        field.nullable("time_control", self.time_control);
        field("spectators", self.spectators);
        field.flag("seeking", self.seeking);
        field("turn_ms", self.turn_time);
    }
};

struct RoomList {
    std::vector<RoomSummary> rooms{};
    /// How many there are on all pages.
    int total = 0;

    bool operator==(const RoomList&) const = default;
    static void fields(auto& field, auto& self) {
        field("rooms", self.rooms);
        field.or_default("total", self.total);
    }
};

/// A `Foul` as a client may meet it.
struct FoulShape {
    Open<Shape> shape{};
    std::vector<std::vector<Point>> lines{};

    static void fields(auto& field, auto& self) {
        field("shape", self.shape);
        field("lines", self.lines);
    }
};

/// A `Refusal` as a client may meet it.
struct Error {
    Open<Code> code{};
    std::string message{};
    std::optional<Millis> retry_after{};
    std::optional<FoulShape> foul{};
    /// These are its `Details`.
    std::optional<Open<Cause>> cause{};
    std::optional<std::string> at_field{};
    std::optional<int> min{};
    std::optional<int> max{};
    std::vector<Point> points{};

    static void fields(auto& field, auto& self) {
        field("code", self.code);
        field("message", self.message, Stated{1});
        field("retry_after_ms", self.retry_after, Stated{1});
        field("foul", self.foul);
        field("cause", self.cause);
        field("field", self.at_field);
        field("min", self.min);
        field("max", self.max);
        field.unless_empty("points", self.points);
    }
};

Error error_of(const Refusal& refusal);

}  // namespace gobang::protocol

#pragma once

// Finding a room, and playing in it.

#include "protocol/request_parts.hpp"

namespace gobang::protocol {

enum class ColorWish : std::uint8_t { black, white, random };
constexpr auto names_of(ColorWish /*tag*/) { return name_list("black", "white", "random"); }

struct Create {
    static constexpr std::string_view type = "create";
    static constexpr Access access = Access::player;
    using Reply = Entered;
    Terms terms{};
    ColorWish color = ColorWish::black;
    bool is_private = false;
    std::vector<Move> start{};
    std::optional<int> computer{};
    /// The name or id of the player who is challenged.
    std::optional<std::string> opponent{};

    static void fields(auto& field, auto& self) {
        Terms::fields(field, self.terms);
        field.or_default("color", self.color);
        field.or_default("private", self.is_private);
        field.unless_empty("start", self.start);
        field("computer", self.computer, computer_levels);
        field("opponent", self.opponent, key_length);
    }
};

/// Joins a public room that waits with these terms, or else opens one.
struct QuickMatch {
    static constexpr std::string_view type = "quick_match";
    static constexpr Access access = Access::player;
    using Reply = Entered;
    Terms terms{};

    static void fields(auto& field, auto& self) { Terms::fields(field, self.terms); }
};

struct Join {
    static constexpr std::string_view type = "join";
    static constexpr Access access = Access::player;
    using Reply = Entered;
    std::string room{};

    static void fields(auto& field, auto& self) { field("room", self.room, key_length); }
};

struct Watch {
    static constexpr std::string_view type = "watch";
    static constexpr Access access = Access::admitted;
    using Reply = Entered;
    std::string room{};

    static void fields(auto& field, auto& self) { field("room", self.room, key_length); }
};

struct Leave {
    static constexpr std::string_view type = "leave";
    static constexpr Access access = Access::admitted;
    using Reply = Done;
    std::string room{};
    /// A room that waits stays open.
    bool keep = false;

    static void fields(auto& field, auto& self) {
        field("room", self.room, key_length);
        field.flag("keep", self.keep);
    }
};

struct PlayMove {
    static constexpr std::string_view type = "move";
    static constexpr Access access = Access::player;
    using Reply = Done;
    std::string room{};
    Move at{};
    std::optional<Seq> seq{};

    static void fields(auto& field, auto& self) {
        field("room", self.room, key_length);
        field("at", self.at);
        field("seq", self.seq, counter);
    }
};

/// Answers an opening's `choose`, `count` or `propose` step, with exactly one of the three values.
struct Choose {
    static constexpr std::string_view type = "choose";
    static constexpr Access access = Access::player;
    using Reply = Done;
    std::string room{};
    std::optional<Option> option{};
    std::optional<int> count{};
    std::optional<std::vector<Point>> points{};
    std::optional<Seq> seq{};

    static void fields(auto& field, auto& self) {
        field("room", self.room, key_length);
        field("option", self.option);
        field("count", self.count);
        field("points", self.points);
        field("seq", self.seq, counter);
    }
};

struct MakeOffer {
    static constexpr std::string_view type = "offer";
    static constexpr Access access = Access::player;
    using Reply = Done;
    std::string room{};
    OfferKind kind = OfferKind::undo;
    std::optional<Seq> seq{};

    static void fields(auto& field, auto& self) {
        field("room", self.room, key_length);
        field("kind", self.kind);
        field("seq", self.seq, counter);
    }
};

struct AnswerOffer {
    static constexpr std::string_view type = "answer";
    static constexpr Access access = Access::player;
    using Reply = Done;
    std::string room{};
    Seq offer = 0;
    bool accept = false;

    static void fields(auto& field, auto& self) {
        field("room", self.room, key_length);
        field("offer", self.offer, counter);
        field("accept", self.accept);
    }
};

struct Resign {
    static constexpr std::string_view type = "resign";
    static constexpr Access access = Access::player;
    using Reply = Done;
    std::string room{};
    std::optional<Seq> seq{};

    static void fields(auto& field, auto& self) {
        field("room", self.room, key_length);
        field("seq", self.seq, counter);
    }
};

struct Claim {
    static constexpr std::string_view type = "claim";
    static constexpr Access access = Access::player;
    using Reply = Done;
    std::string room{};
    std::optional<Seq> seq{};

    static void fields(auto& field, auto& self) { Resign::fields(field, self); }
};

struct Chat {
    static constexpr std::string_view type = "chat";
    static constexpr Access access = Access::player;
    using Reply = Done;
    std::string room{};
    std::string text{};

    static void fields(auto& field, auto& self) {
        field("room", self.room, key_length);
        field("text", self.text, chat_length);
    }
};

struct ListRooms {
    static constexpr std::string_view type = "rooms";
    static constexpr Access access = Access::admitted;
    using Reply = RoomList;
    Page page{};

    static void fields(auto& field, auto& self) { Page::fields(field, self.page); }
};

/// Starts or stops `LobbyChanged` events.
struct FollowLobby {
    static constexpr std::string_view type = "lobby";
    static constexpr Access access = Access::admitted;
    using Reply = RoomList;
    bool follow = true;

    static void fields(auto& field, auto& self) { field.or_default("follow", self.follow); }
};

}  // namespace gobang::protocol

#pragma once

// Each request declares its type on the wire, who may send it, its reply and its fields, and is listed in `Request`.
// learning.hpp, meeting.hpp, moderation.hpp, study.hpp and tournament_requests.hpp have more.

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include <boost/mp11/algorithm.hpp>

#include "protocol/learning.hpp"
#include "protocol/meeting.hpp"
#include "protocol/moderation.hpp"
#include "protocol/tournament_requests.hpp"

namespace gobang::protocol {

struct Hello {
    static constexpr std::string_view type = "hello";
    static constexpr Access access = Access::anyone;
    using Reply = Welcome;
    std::int64_t protocol = 1;
    std::optional<std::string> name{};
    std::optional<std::string> token{};
    std::optional<std::string> password{};
    /// Makes a new player a bot, for good.
    bool bot = false;
    /// The token that the client wants, so that it holds one even if the reply is lost.
    std::optional<std::string> new_token{};
    std::optional<std::string> ticket{};

    static void fields(auto& field, auto& self) {
        field.or_default("protocol", self.protocol, Stated{1});
        field("name", self.name);
        field("token", self.token, key_length);
        field("password", self.password, Range{0, password_length.max});
        field.flag("bot", self.bot);
        field("new_token", self.new_token, token_length);
        field("ticket", self.ticket, key_length);
    }
};

/// Revokes the token that this connection signed in with.
struct SignOut {
    static constexpr std::string_view type = "sign_out";
    static constexpr Access access = Access::signed_in;
    using Reply = Done;

    static void fields(auto& /*field*/, auto& /*self*/) {}
};

struct Ticket {
    std::string ticket{};

    static void fields(auto& field, auto& self) { field("ticket", self.ticket); }
};

/// For a link that signs one more device in, once.
struct GetTicket {
    static constexpr std::string_view type = "ticket";
    static constexpr Access access = Access::signed_in;
    using Reply = Ticket;

    static void fields(auto& /*field*/, auto& /*self*/) {}
};

/// Gives the password of a server that is closed to strangers.
struct Unlock {
    static constexpr std::string_view type = "unlock";
    static constexpr Access access = Access::anyone;
    using Reply = Done;
    std::string password{};

    static void fields(auto& field, auto& self) { field("password", self.password, Range{0, password_length.max}); }
};

struct SetPassword {
    static constexpr std::string_view type = "set_password";
    static constexpr Access access = Access::signed_in;
    using Reply = Done;
    std::string password{};
    std::optional<std::string> old_password{};

    static void fields(auto& field, auto& self) {
        field("password", self.password, password_length);
        field("old_password", self.old_password, Range{0, password_length.max});
    }
};

struct Ping {
    static constexpr std::string_view type = "ping";
    static constexpr Access access = Access::anyone;
    using Reply = Done;

    static void fields(auto& /*field*/, auto& /*self*/) {}
};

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

enum class Ranking : std::uint8_t { rating, wins, fastest };
constexpr auto names_of(Ranking /*tag*/) { return name_list("rating", "wins", "fastest"); }

/// `automatic` is `established` once three players are, and `all` until then.
enum class Among : std::uint8_t { all, established, automatic };
constexpr auto names_of(Among /*tag*/) { return name_list("all", "established", "auto"); }

struct GetLeaderboard {
    static constexpr std::string_view type = "leaderboard";
    static constexpr Access access = Access::admitted;
    using Reply = std::variant<Standings, FastestWins>;
    Ranking by = Ranking::rating;
    std::optional<Rule> rule{};
    Page page{};
    /// Ranks the bots in place of the people.
    bool bots = false;
    Among among = Among::all;
    /// Only the games that ended from the one time and before the other.
    std::optional<Timestamp> from{};
    std::optional<Timestamp> to{};

    /// The reply that this request gets, with no values yet.
    Reply blank_reply() const { return by == Ranking::fastest ? Reply{FastestWins{}} : Standings{}; }
    static void fields(auto& field, auto& self) {
        field.or_default("by", self.by);
        field("rule", self.rule);
        Page::fields(field, self.page);
        field.flag("bots", self.bots);
        field.or_default("among", self.among);
        field("from_at_ms", self.from);
        field("to_at_ms", self.to);
    }
};

struct ListGames {
    static constexpr std::string_view type = "games";
    static constexpr Access access = Access::admitted;
    using Reply = GameList;
    /// A name or an id.
    std::optional<std::string> player{};
    Page page{};
    /// The cursor: a game's id. It overrides the offset, which a client sends too for a server that knows no cursor.
    std::optional<std::string> before{};

    static void fields(auto& field, auto& self) {
        field("player", self.player, key_length);
        Page::fields(field, self.page);
        field("before", self.before, key_length);
    }
};

struct GetGame {
    static constexpr std::string_view type = "game";
    static constexpr Access access = Access::admitted;
    using Reply = FoundGame;
    std::string game{};

    static void fields(auto& field, auto& self) { field("game", self.game, key_length); }
};

struct GetProfile {
    static constexpr std::string_view type = "profile";
    static constexpr Access access = Access::admitted;
    using Reply = Profile;
    /// A name or an id.
    std::string player{};

    static void fields(auto& field, auto& self) { field("player", self.player, key_length); }
};

using Request =
    std::variant<Hello, Unlock, SetPassword, Ping, Create, QuickMatch, Join, Watch, Leave, PlayMove, Choose, MakeOffer,
                 AnswerOffer, Resign, Claim, Chat, ListRooms, FollowLobby, GetLeaderboard, ListGames, GetGame,
                 GetProfile, SignOut, GetTicket, ListOnline, FollowClub, LobbyChat, Decline, Block, ListBlocked, Report,
                 Moderate, ListMembers, ListReports, GetReportLines, CloseReport, GetLog, SetAbout, GetTournament,
                 ListTournaments, ExportTournament, CreateTournament, EditTournament, JoinTournament, Withdraw,
                 AddEntrants, BookBye, KeepApart, BeginRound, Exchange, EnterResult, Replay, Announce, SetOrganiser,
                 EndTournament, OpenStudy, UploadStudy, ShowStudy, SearchStudy, ExportStudy, ReviewStudy, Analyse,
                 Solve, MayAnalyse, GetCourse, DoExercise, FindMissedWin, GetHint, GetThreats>;

template <class Message>
using ReplyTo = typename Message::Reply;
/// Any request's reply.
using Reply = boost::mp11::mp_unique<
    boost::mp11::mp_flatten<boost::mp11::mp_push_front<boost::mp11::mp_transform<ReplyTo, Request>, Done>>>;

template <class... Kinds>
Reply as_reply(std::variant<Kinds...> one_of) {
    return std::visit([](auto& reply) { return Reply{std::move(reply)}; }, one_of);
}
inline Reply as_reply(Reply reply) { return reply; }

inline Access access_of(const Request& request) {
    return std::visit([](const auto& message) { return message.access; }, request);
}

/// The code of the room that it names, or null.
inline const std::string* room_of(const Request& request) {
    const auto room = []<class Message>([[maybe_unused]] const Message& message) -> const std::string* {
        if constexpr (requires {
                          { (message.room) } -> std::same_as<const std::string&>;
                      })
            return &message.room;
        if constexpr (std::same_as<Message, Report>) return message.room ? &*message.room : nullptr;
        return nullptr;
    };
    return std::visit(room, request);
}

/// A `PlayMove` or a `Choose`.
Request request_to_play(const Action& action, const std::string& room, Seq seq);

}  // namespace gobang::protocol

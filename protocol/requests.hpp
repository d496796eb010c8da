#pragma once

// Each request declares its type on the wire, who may send it, its reply and its fields, and is listed in `Request`.
// Those for signing in are here, and each other topic has a header of its own.

#include <cstdint>
#include <optional>
#include <string>
#include <variant>

#include <boost/mp11/algorithm.hpp>

#include "protocol/analysis.hpp"
#include "protocol/archive.hpp"
#include "protocol/learning.hpp"
#include "protocol/meeting.hpp"
#include "protocol/moderation.hpp"
#include "protocol/room_requests.hpp"
#include "protocol/study.hpp"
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

/// For a visitor. A player has them from `hello`.
struct GetAddresses {
    static constexpr std::string_view type = "addresses";
    static constexpr Access access = Access::admitted;
    using Reply = Addresses;

    static void fields(auto& /*field*/, auto& /*self*/) {}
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

using Request =
    std::variant<Hello, Unlock, SetPassword, Ping, Create, QuickMatch, Join, Watch, Leave, PlayMove, Choose, MakeOffer,
                 AnswerOffer, Resign, Claim, Chat, ListRooms, FollowLobby, GetLeaderboard, ListGames, GetGame,
                 GetProfile, SignOut, GetTicket, ListOnline, FollowClub, LobbyChat, Decline, Block, ListBlocked, Report,
                 Moderate, ListMembers, ListReports, GetReportLines, CloseReport, GetLog, SetAbout, GetTournament,
                 ListTournaments, ExportTournament, CreateTournament, EditTournament, JoinTournament, Withdraw,
                 AddEntrants, BookBye, KeepApart, BeginRound, Exchange, EnterResult, Replay, Announce, SetOrganiser,
                 EndTournament, OpenStudy, UploadStudy, ShowStudy, SearchStudy, ExportStudy, ReviewStudy, Analyse,
                 Solve, MayAnalyse, GetCourse, DoExercise, FindMissedWin, GetHint, GetThreats, GetAddresses>;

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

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

struct Welcome {
    int protocol = 0;
    std::string player{};
    std::string name{};
    std::string token{};
    bool has_password = false;
    /// The unfinished games where the player sits.
    std::vector<std::string> rooms{};
    /// What links to this server should begin with, if its operator has said.
    std::optional<std::string> public_url{};
    /// For a client on the server's own machine: where its neighbours reach the server.
    std::optional<std::string> lan_url{};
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
        field("public_url", self.public_url);
        field("lan_url", self.lan_url);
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

/// A player's line on a leaderboard.
struct Standing {
    int rank = 0;
    std::string name{};
    /// Nothing for the rating over all rules.
    std::optional<Open<Rule>> rule{};
    double rating = 0;
    double deviation = 0;
    bool provisional = true;
    int games = 0;
    int wins = 0;
    int losses = 0;
    int draws = 0;
    /// In a period: what those games did to the rating over all rules.
    std::optional<double> change{};

    static void fields(auto& field, auto& self) {
        field("rank", self.rank, Stated{1});
        field("name", self.name);
        field("rule", self.rule);
        field("rating", self.rating);
        field("deviation", self.deviation);
        field("provisional", self.provisional);
        field("games", self.games);
        field("wins", self.wins);
        field("losses", self.losses);
        field("draws", self.draws);
        field("change", self.change);
    }
};

struct Standings {
    std::vector<Standing> entries{};
    /// Provisional ratings are left out.
    bool established = false;

    static void fields(auto& field, auto& self) {
        field("entries", self.entries);
        field.flag("established", self.established);
    }
};

struct FastWin {
    int rank = 0;
    std::string name{};
    Stone color = Stone::black;
    int moves = 0;
    std::string opponent{};
    std::string game{};

    static void fields(auto& field, auto& self) {
        field("rank", self.rank, Stated{1});
        field("name", self.name);
        field("color", self.color);
        field("moves", self.moves);
        field("opponent", self.opponent);
        field("game", self.game);
    }
};

struct FastestWins {
    std::vector<FastWin> entries{};

    static void fields(auto& field, auto& self) { field("entries", self.entries); }
};

/// What a game did to one player's rating over all rules.
struct RatingChange {
    double before = 0;
    double after = 0;

    static void fields(auto& field, auto& self) {
        field("before", self.before);
        field("after", self.after);
    }
};

struct GameSummary {
    std::string game{};
    /// Who held each colour at the end.
    ByStone<std::string> names{};
    Result result{};
    int size = default_board_size;
    Open<Rule> rule{};
    Open<Opening> opening{};
    bool rated = false;
    int plies = 0;
    Timestamp ended_at{};
    ByStone<std::optional<RatingChange>> ratings{};
    /// Only its own players are shown it in a list.
    bool is_private = false;

    static void fields(auto& field, auto& self) {
        field("game", self.game);
        field("black", self.names.black);
        field("white", self.names.white);
        field("result", self.result);
        field("size", self.size, Range{min_board_size, max_board_size});
        field("rule", self.rule);
        field("opening", self.opening);
        field("rated", self.rated);
        field("plies", self.plies);
        field("ended_at_ms", self.ended_at);
        field("black_rating", self.ratings.black);
        field("white_rating", self.ratings.white);
        field.flag("private", self.is_private);
    }
};

struct GameList {
    std::vector<GameSummary> games{};
    /// The request's, which shows that the server has heeded it.
    std::optional<std::string> before{};

    static void fields(auto& field, auto& self) {
        field("games", self.games);
        field("before", self.before);
    }
};

struct GameRecord : GameSummary {
    std::vector<Move> moves{};
    std::vector<MadeChoice> choices{};
    std::optional<TimeControl> time_control{};
    Timestamp started_at{};
    /// The operator struck it from the lists and the ratings.
    bool annulled = false;
    std::optional<Millis> turn_time{};

    static void fields(auto& field, auto& self) {
        GameSummary::fields(field, self);
        field("moves", self.moves);
        field.unless_empty("choices", self.choices);
        field.nullable("time_control", self.time_control);
        field("started_at_ms", self.started_at);
        field.or_default("annulled", self.annulled);
        field("turn_ms", self.turn_time);
    }
};

/// The moves and choices in the order played. Nothing if a choice is of a kind that this version does not know.
std::optional<std::vector<Action>> actions_of(const std::vector<Move>& moves, const std::vector<MadeChoice>& choices);

struct FoundGame {
    GameRecord record{};

    static void fields(auto& field, auto& self) { field("record", self.record); }
};

struct RatingPoint {
    Timestamp at{};
    double rating = 0;

    static void fields(auto& field, auto& self) {
        field("at_ms", self.at);
        field("rating", self.rating);
    }
};

/// Of the asker's games against one player.
struct HeadToHead {
    int wins = 0;
    int losses = 0;
    int draws = 0;

    bool operator==(const HeadToHead&) const = default;
    static void fields(auto& field, auto& self) {
        field("wins", self.wins);
        field("losses", self.losses);
        field("draws", self.draws);
    }
};

/// Where a player came in a finished tournament.
struct Place {
    std::string tournament{};
    std::string name{};
    int rank = 0;
    int entrants = 0;
    Timestamp ended_at{};

    bool operator==(const Place&) const = default;
    static void fields(auto& field, auto& self) {
        field("tournament", self.tournament);
        field("name", self.name);
        field("rank", self.rank, Stated{1});
        field("entrants", self.entrants);
        field("ended_at_ms", self.ended_at);
    }
};

struct Profile {
    std::string player{};
    std::string name{};
    Timestamp joined_at{};
    bool bot = false;
    /// Over all rules first, then for each rule played. Empty before the first rated game.
    std::vector<Standing> ratings{};
    /// The rating over all rules after each of the latest rated games, oldest first.
    std::vector<RatingPoint> history{};
    /// The latest, newest first.
    std::vector<GameSummary> games{};
    /// They are on no leaderboard, and each `rank` is the one that they would have.
    bool banned = false;
    bool moderator = false;
    /// These two are for an asker who is another player.
    std::optional<HeadToHead> score{};
    bool blocked = false;
    /// The latest, newest first.
    std::vector<Place> places{};

    static void fields(auto& field, auto& self) {
        field("player", self.player);
        field("name", self.name);
        field("joined_at_ms", self.joined_at);
        field.flag("bot", self.bot);
        field("ratings", self.ratings);
        field("history", self.history);
        field("games", self.games);
        field.flag("banned", self.banned);
        field.flag("moderator", self.moderator);
        field("score", self.score);
        field.flag("blocked", self.blocked);
        field.unless_empty("places", self.places);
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

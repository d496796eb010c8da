#pragma once

// Leaderboards, finished games and profiles.

#include "protocol/request_parts.hpp"

namespace gobang::protocol {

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

struct GetGame {
    static constexpr std::string_view type = "game";
    static constexpr Access access = Access::admitted;
    using Reply = FoundGame;
    std::string game{};

    static void fields(auto& field, auto& self) { field("game", self.game, key_length); }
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

struct GetProfile {
    static constexpr std::string_view type = "profile";
    static constexpr Access access = Access::admitted;
    using Reply = Profile;
    /// A name or an id.
    std::string player{};

    static void fields(auto& field, auto& self) { field("player", self.player, key_length); }
};

}  // namespace gobang::protocol

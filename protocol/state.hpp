#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/match/match.hpp"
#include "protocol/bounds.hpp"

namespace gobang::protocol {

/// Who sits at one colour.
struct Sitter {
    std::string player{};
    std::string name{};
    bool online = true;
    /// While they are away from a running game: how long until their opponent may claim it.
    std::optional<Millis> claimable_in{};
    /// Whether it is someone's program.
    bool bot = false;
    /// The level, if it is the server's own engine.
    std::optional<int> computer{};

    bool operator==(const Sitter&) const = default;
    static void fields(auto& field, auto& self) {
        field("player", self.player);
        field("name", self.name);
        field("online", self.online);
        field("claimable_in_ms", self.claimable_in);
        field.flag("bot", self.bot);
        field("computer", self.computer, Stated{computer_levels.min, computer_levels.max});
    }
};

using Seats = ByStone<std::optional<Sitter>>;

struct OpenOffer {
    Seq id = 0;
    Open<OfferKind> kind{};
    Stone by = Stone::black;
    /// For an undo: how many moves it would leave.
    std::optional<int> ply{};

    bool operator==(const OpenOffer&) const = default;
    static void fields(auto& field, auto& self) {
        field("id", self.id);
        field("kind", self.kind);
        field("by", self.by);
        field("ply", self.ply);
    }
};

struct ClockFace {
    Times left{};
    std::optional<Stone> running{};

    bool operator==(const ClockFace&) const = default;
    static void fields(auto& field, auto& self) {
        field("black_ms", self.left.black);
        field("white_ms", self.left.white);
        field.nullable("running", self.running);
    }
};

/// An `Outcome` as a client may meet it.
struct Result {
    std::optional<Stone> winner{};
    Open<Ending> reason{};
    std::vector<Point> line{};

    bool operator==(const Result&) const = default;
    static void fields(auto& field, auto& self) {
        field.nullable("winner", self.winner);
        field("reason", self.reason);
        field.unless_empty("line", self.line);
    }
};

/// An `Expectation` as a client may meet it.
struct Expect {
    Open<StepKind> step{};
    std::optional<Stone> color{};
    std::optional<int> min{};
    std::optional<int> max{};
    std::vector<Open<Option>> options{};
    std::vector<Point> points{};

    bool operator==(const Expect&) const = default;
    static void fields(auto& field, auto& self) {
        field("step", self.step);
        field("color", self.color);
        field("min", self.min);
        field("max", self.max);
        field.unless_empty("options", self.options);
        field.unless_empty("points", self.points);
    }
};

/// An opening choice, and how many moves stood on the board when it was made. It has one of the three values.
struct MadeChoice {
    int ply = 0;
    std::optional<Open<Option>> option{};
    std::optional<int> count{};
    std::vector<Point> points{};

    bool operator==(const MadeChoice&) const = default;
    static void fields(auto& field, auto& self) {
        field("ply", self.ply);
        field("option", self.option);
        field("count", self.count);
        field.unless_empty("points", self.points);
    }
};

struct TournamentBoard {
    std::string id{};
    int round = 0;
    int board = 0;

    bool operator==(const TournamentBoard&) const = default;
    static void fields(auto& field, auto& self) {
        field("id", self.id);
        field("round", self.round, Stated{1});
        field("board", self.board, Stated{1});
    }
};

/// Everything that a client shows of a room.
struct State {
    std::string room{};
    Seq seq = 0;
    /// Nothing until the first game begins.
    std::optional<std::string> game{};
    Open<Status> status{};
    int size = default_board_size;
    Open<Rule> rule{};
    Open<Opening> opening{};
    bool rated = false;
    bool is_private = false;
    std::optional<TimeControl> time_control{};
    Seats seats{};
    int spectators = 0;
    std::vector<Move> moves{};
    std::vector<MadeChoice> choices{};
    std::optional<Stone> turn{};
    std::optional<Expect> expect{};
    std::vector<Point> forbidden{};
    std::optional<OpenOffer> offer{};
    std::optional<ClockFace> clock{};
    std::optional<Result> result{};
    Score score{};
    /// It waits as a quick match.
    bool seeking = false;
    /// These two are of a slow game.
    std::optional<Millis> turn_time{};
    std::optional<Timestamp> deadline_at{};
    /// While it waits: the name of whoever is challenged, and when it closes though nobody has left.
    std::optional<std::string> invited{};
    std::optional<Timestamp> expires_at{};
    /// For a tournament's board, which waits with both seats taken until both players have come.
    std::optional<TournamentBoard> tournament{};
    /// The offers that this room does not take.
    std::vector<Open<OfferKind>> barred{};

    bool operator==(const State&) const = default;
    static void fields(auto& field, auto& self) {
        field("room", self.room);
        field("seq", self.seq);
        field.nullable("game", self.game);
        field("status", self.status);
        field("size", self.size, Range{min_board_size, max_board_size});
        field("rule", self.rule);
        field("opening", self.opening);
        field("rated", self.rated);
        field.or_default("private", self.is_private);
        field.nullable("time_control", self.time_control);
        field.nullable("black", self.seats.black);
        field.nullable("white", self.seats.white);
        field("spectators", self.spectators);
        field("moves", self.moves);
        field.unless_empty("choices", self.choices);
        field.nullable("turn", self.turn);
        field.nullable("expect", self.expect);
        field("forbidden", self.forbidden);
        field.nullable("offer", self.offer);
        field.nullable("clock", self.clock);
        field.nullable("result", self.result);
        field.or_default("score", self.score);
        field.flag("seeking", self.seeking);
        field("turn_ms", self.turn_time);
        field("deadline_at_ms", self.deadline_at);
        field("invited", self.invited);
        field("expires_at_ms", self.expires_at);
        field("tournament", self.tournament);
        field.unless_empty("barred", self.barred);
    }
};

/// The one numbered event that carries no state, since it is most of the traffic.
struct Moved {
    static constexpr std::string_view type = "moved";
    std::string room{};
    Seq seq = 0;
    Move at{};
    Stone color = Stone::black;
    int ply = 0;
    std::optional<Stone> turn{};
    std::optional<ClockFace> clock{};
    std::optional<std::vector<Point>> forbidden{};
    std::optional<Expect> expect{};
    std::optional<Timestamp> deadline_at{};

    static void fields(auto& field, auto& self) {
        field("room", self.room);
        field("seq", self.seq, Stated{1});
        field("at", self.at);
        field("color", self.color);
        field("ply", self.ply, Stated{1});
        field.nullable("turn", self.turn);
        field.nullable("clock", self.clock);
        field("forbidden", self.forbidden);
        field("expect", self.expect);
        field("deadline_at_ms", self.deadline_at);
    }
};

/// All that a match knows. The room's code, the game's id, the seats and the spectators are the caller's to fill in.
State state_of(const Match& match, Instant now);
/// The match's last move, but for the room's code.
Moved moved_of(const Match& match, Instant now);
void apply(State& state, const Moved& moved);

Result result_of(const Outcome& outcome);
std::vector<MadeChoice> choices_of(const std::vector<Action>& actions);

}  // namespace gobang::protocol

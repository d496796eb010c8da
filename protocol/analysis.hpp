#pragma once

// The server's engine, asked about any position.

#include "protocol/position_parts.hpp"

namespace gobang::protocol {

struct BestLine {
    std::vector<Point> moves{};
    /// The mover's chances. Only a forced five is 0 or 100.
    int percent = 50;

    static void fields(auto& field, auto& self) {
        field("moves", self.moves);
        field("percent", self.percent);
    }
};

struct BestLines {
    std::vector<BestLine> lines{};
    int depth = 0;

    static void fields(auto& field, auto& self) {
        field("lines", self.lines);
        field("depth", self.depth);
    }
};

/// Asked again, it mostly goes deeper.
struct Analyse : Spoken {
    static constexpr std::string_view type = "analyse";
    using Reply = BestLines;
    Placement position{};
    int lines = 1;
    Millis time{300};

    static void fields(auto& field, auto& self) {
        Spoken::fields(field, self);
        field("position", self.position);
        field.or_default("lines", self.lines, Range{1, 5});
        field.or_default("time_ms", self.time, Range{10, 1000});
    }
};

struct ProvenWin {
    /// Both sides' to the five. None if no win was proved.
    std::vector<Move> moves{};

    static void fields(auto& field, auto& self) { field("moves", self.moves); }
};

struct Solve : Spoken {
    static constexpr std::string_view type = "solve";
    using Reply = ProvenWin;
    Placement position{};

    static void fields(auto& field, auto& self) {
        Spoken::fields(field, self);
        field("position", self.position);
    }
};

/// For a client with an engine of its own: it is refused wherever `Analyse` would be for fair play's sake.
struct MayAnalyse {
    static constexpr std::string_view type = "may_analyse";
    static constexpr Access access = Access::admitted;
    using Reply = Done;
    Placement position{};
    /// For a review: the game that leads there.
    std::vector<Move> moves{};

    static void fields(auto& field, auto& self) {
        field("position", self.position);
        field.unless_empty("moves", self.moves);
    }
};

}  // namespace gobang::protocol

#pragma once

// What the messages of analysis, studies and lessons share.

#include "protocol/request_parts.hpp"

namespace gobang::protocol {

/// Without a range, a point that may be absent would be taken for a move that may be a pass.
inline constexpr Range any_point = unbounded;

/// A request whose reply and refusals are sentences for the player.
struct Spoken {
    static constexpr Access access = Access::admitted;
    /// The code of a catalogue, such as "zh". Any other is English.
    std::string language{};

    static void fields(auto& field, auto& self) { field.or_default("language", self.language, Range{0, 16}); }
};

/// Any stones, and whose turn it is.
struct Placement {
    int size = default_board_size;
    Rule rule = Rule::freestyle;
    ByStone<std::vector<Point>> stones{};
    Stone turn = Stone::black;

    static Placement of(const Board& board, Rule rule = Rule::freestyle, Stone turn = Stone::black) {
        return {board.size(), rule, {board.points_holding(Stone::black), board.points_holding(Stone::white)}, turn};
    }
    static void fields(auto& field, auto& self) {
        field("size", self.size, Range{min_board_size, max_board_size});
        field("rule", self.rule);
        field("black", self.stones.black);
        field("white", self.stones.white);
        field("turn", self.turn);
    }
};

struct Label {
    Point at{};
    std::string text{};

    static void fields(auto& field, auto& self) {
        field("at", self.at);
        field("text", self.text);
    }
};

}  // namespace gobang::protocol

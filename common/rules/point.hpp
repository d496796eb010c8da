#pragma once

#include <array>
#include <compare>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gobang {

/// A crossing, counted from 0 with `a1` at the bottom left. Whether it lies on a board is the board's to say.
struct Point {
    int col = 0;
    int row = 0;

    auto operator<=>(const Point&) const = default;
};

struct Direction {
    int cols = 0;
    int rows = 0;
};

/// Row, column and the two diagonals.
inline constexpr std::array<Direction, 4> line_directions{{{1, 0}, {0, 1}, {1, 1}, {1, -1}}};

constexpr Point step(Point from, Direction direction, int count) {
    return {from.col + direction.cols * count, from.row + direction.rows * count};
}

/// The larger of the differences in columns and in rows.
int distance(Point one, Point other);

/// A turn: a stone on a point, or a pass.
using Move = std::optional<Point>;
inline constexpr Move pass_move;
inline constexpr std::string_view pass_word = "pass";

/// Reads a letter in either case and a number of one or two digits, such as `h8`.
std::optional<Point> parse_point(std::string_view text);

/// Reads a point or the word `pass`.
std::optional<Move> parse_move(std::string_view text);

/// For a `TextBuffer`.
void put_move(auto& text, Move move) {
    if (!move) return text.put(pass_word);
    text.put(static_cast<char>('a' + move->col));
    text.put_number(move->row + 1);
}

std::string to_string(Point point);
std::string to_string(Move move);
/// With a space between them.
std::string to_string(const std::vector<Point>& points);
std::string to_string(const std::vector<Move>& moves);

}  // namespace gobang

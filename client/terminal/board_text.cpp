#include "client/terminal/board_text.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace gobang::terminal {
namespace {

bool is_marked(const std::vector<Point>& marked, Point point) {
    return std::ranges::find(marked, point) != marked.end();
}

char point_symbol(const Board& board, const BoardMarks& marks, Point point) {
    if (const auto stone = board.at(point)) return stone == Stone::black ? 'X' : 'O';
    if (is_marked(marks.proposed, point)) return '?';
    return is_marked(marks.forbidden, point) ? '!' : '.';
}

/// Neighbours in a row share one pair of brackets.
char gap_before(const BoardMarks& marks, Point point) {
    const bool left = is_marked(marks.highlighted, {point.col - 1, point.row});
    const bool right = is_marked(marks.highlighted, point);
    if (left == right) return ' ';
    return right ? '[' : ']';
}

}  // namespace

std::string board_text(const Board& board, const BoardMarks& marks) {
    std::string letters = "   ";
    for (int col = 0; col < board.size(); ++col) letters += {' ', static_cast<char>('a' + col)};
    letters += '\n';

    std::string text = letters;
    for (int row = board.size() - 1; row >= 0; --row) {
        text += fmt::format("{:2} ", row + 1);
        for (int col = 0; col < board.size(); ++col) {
            text += {gap_before(marks, {col, row}), point_symbol(board, marks, {col, row})};
        }
        text += fmt::format("{} {}\n", gap_before(marks, {board.size(), row}), row + 1);
    }
    return text + letters;
}

}  // namespace gobang::terminal

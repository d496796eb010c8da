#include "common/rules/point.hpp"

#include <algorithm>
#include <cstdlib>

#include "common/base/text_buffer.hpp"
#include "common/text/ascii.hpp"

namespace gobang {

int distance(Point one, Point other) { return std::max(std::abs(one.col - other.col), std::abs(one.row - other.row)); }

std::optional<Point> parse_point(std::string_view text) {
    if (text.size() < 2 || text.size() > 3) return std::nullopt;
    const char letter = ascii_lower(text.front());
    if (!is_lower(letter)) return std::nullopt;
    int number = 0;
    for (const char digit : text.substr(1)) {
        if (!is_digit(digit)) return std::nullopt;
        number = number * 10 + (digit - '0');
    }
    return Point{letter - 'a', number - 1};
}

std::optional<Move> parse_move(std::string_view text) {
    if (std::ranges::equal(text, pass_word, {}, ascii_lower)) return std::make_optional(pass_move);
    if (const Move point = parse_point(text)) return std::make_optional(point);
    return std::nullopt;
}

std::string to_string(Point point) { return to_string(Move{point}); }

std::string to_string(Move move) {
    TextBuffer text;
    put_move(text, move);
    return std::string{text.view()};
}

std::string to_string(const std::vector<Point>& points) {
    return to_string(std::vector<Move>{points.begin(), points.end()});
}

std::string to_string(const std::vector<Move>& moves) {
    std::string text;
    for (const Move move : moves) text += (text.empty() ? "" : " ") + to_string(move);
    return text;
}

}  // namespace gobang

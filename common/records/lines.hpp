#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/text/ascii.hpp"

namespace gobang::records {

/// Removes the characters that pass the test from the front, and returns them.
template <class Test>
std::string_view take_while(std::string_view& text, Test test) {
    const auto taken = text.substr(0, std::ranges::find_if_not(text, test) - text.begin());
    text.remove_prefix(taken.size());
    return taken;
}

/// Removes a lower-case word from the front, if it stands there in either case.
bool take_word(std::string_view& text, std::string_view word);

/// Changes only the letters of ASCII.
std::string lower_case(std::string_view text);
/// Nothing unless the whole text is one number that fits.
std::optional<int> parse_integer(std::string_view text);
/// The numbers of a line that has only numbers and these separators, and no more than five.
std::vector<int> numbers_of(std::string_view text, std::string_view separators = ",; \t\"");
/// Printable, trimmed, and cut with an ellipsis if it has more than `max_characters`.
std::string shortened(std::string_view text, std::size_t max_characters);

struct Line {
    std::string_view text;
    int number = 0;
};

/// Hands out the lines of a text that are not blank, without the spaces at their ends.
class Lines {
public:
    explicit Lines(std::string_view text) : rest_{text} {}

    std::optional<Line> next();
    /// Leaves out what a copy that has gone further has still to hand out.
    void stop_at(const Lines& later) { rest_.remove_suffix(later.rest_.size()); }

private:
    std::string_view rest_;
    int number_ = 0;
};

template <class Test>
bool has_line(std::string_view text, Test test) {
    Lines lines{text};
    while (const auto line = lines.next()) {
        if (test(*line)) return true;
    }
    return false;
}

}  // namespace gobang::records

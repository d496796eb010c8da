#include "common/records/lines.hpp"

#include <climits>

#include "common/text/numbers.hpp"
#include "common/text/unicode.hpp"

namespace gobang::records {

bool take_word(std::string_view& text, std::string_view word) {
    if (!std::ranges::equal(text.substr(0, word.size()), word, {}, ascii_lower)) return false;
    text.remove_prefix(word.size());
    return true;
}

std::string lower_case(std::string_view text) {
    std::string lower{text};
    std::ranges::transform(lower, lower.begin(), ascii_lower);
    return lower;
}

std::optional<int> parse_integer(std::string_view text) { return number_between(text, INT_MIN, INT_MAX); }

std::vector<int> numbers_of(std::string_view text, std::string_view separators) {
    constexpr std::size_t max_numbers = 5;
    const auto separates = [&](char c) { return separators.find(c) != std::string_view::npos; };
    std::vector<int> numbers;
    for (take_while(text, separates); !text.empty(); take_while(text, separates)) {
        const auto number = parse_integer(take_while(text, [&](char c) { return !separates(c); }));
        if (!number || numbers.size() == max_numbers) return {};
        numbers.push_back(*number);
    }
    return numbers;
}

std::string shortened(std::string_view text, std::size_t max_characters) {
    constexpr std::size_t max_bytes_per_character = 4;
    const auto start = without_spaces(text).substr(0, (max_characters + 1) * max_bytes_per_character);
    std::u32string characters = decode_utf8(printable(start)).value();
    if (characters.size() > max_characters) characters.replace(max_characters - 1, characters.size(), U"…");
    return encode_utf8(trimmed(characters));
}

std::optional<Line> Lines::next() {
    while (!rest_.empty()) {
        const auto text = without_spaces(take_while(rest_, [](char c) { return c != '\n' && c != '\r'; }));
        if (!take_word(rest_, "\r\n") && !rest_.empty()) rest_.remove_prefix(1);
        ++number_;
        if (!text.empty()) return Line{text, number_};
    }
    return std::nullopt;
}

}  // namespace gobang::records

#include "common/records/draft.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/core.h>

#include "common/records/lines.hpp"
#include "common/text/translate.hpp"

namespace gobang::records {

BadRecord::BadRecord(int line, std::string_view cause)
    : runtime_error{line > 0 ? tr("Line {}: {}", line, cause) : std::string{cause}} {}

std::string quote(std::string_view text) {
    constexpr std::size_t max_characters = 24;
    return fmt::format("'{}'", shortened(text, max_characters));
}

Point point_near_board(int col, int row, int origin) {
    const auto near_board = [&](int number) { return std::clamp(number, -1, max_board_size + 1) - origin; };
    return {near_board(col), near_board(row)};
}

void Draft::add(Entry entry) {
    if (!is_full()) entries.push_back(std::move(entry));
}

void Draft::add_detail(std::string_view name, std::string_view value) {
    value = without_spaces(value);
    if (!value.empty() && value != "?") details.push_back({std::string{name}, std::string{value}});
}

void Draft::note_encoding(const std::string& assumed) {
    if (assumed.empty()) return;
    notes.insert(Note::assumed_encoding);
    assumed_encoding = assumed;
}

void Draft::exchange_colors() {
    players = players.swapped();
    if (result && result->winner) result->winner = opponent(*result->winner);
    for (Property& detail : details) {
        if (detail.name == "BR" || detail.name == "WR") detail.name = detail.name == "BR" ? "WR" : "BR";
    }
}

std::optional<std::chrono::year_month_day> parse_date(std::string_view text) {
    std::array<int, 3> fields{};
    const bool joined = text.size() == 8 && parse_integer(text);
    for (std::size_t i = 0; i < fields.size(); ++i) {
        take_while(text, [](char c) { return !is_digit(c); });
        const std::size_t width = i == 0 ? 4 : 2;
        std::string_view field = joined ? text.substr(0, width) : text;
        const std::string_view digits = take_while(field, is_digit);
        if (digits.empty() || digits.size() > width || (i == 0 && digits.size() < width)) return std::nullopt;
        fields[i] = *parse_integer(digits);
        text.remove_prefix(digits.size());
    }
    const auto date = std::chrono::year{fields[0]} / fields[1] / fields[2];
    return date.ok() ? std::optional{date} : std::nullopt;
}

std::optional<Rule> rule_named_in(std::string_view text) {
    // The first match counts: "free renju" is renju with no opening rule.
    constexpr std::array<std::pair<std::string_view, Rule>, 9> words{{
        {"renju", Rule::renju},
        {"free", Rule::freestyle},
        {"无禁", Rule::freestyle},
        {"無禁", Rule::freestyle},
        {"连珠", Rule::renju},
        {"連珠", Rule::renju},
        {"有禁", Rule::renju},
        {"caro", Rule::caro},
        {"standard", Rule::standard},
    }};
    const std::string lower = lower_case(text);
    for (const auto& [word, rule] : words) {
        if (lower.find(word) != std::string::npos) return rule;
    }
    return std::nullopt;
}

}  // namespace gobang::records

#pragma once

#include <cstddef>
#include <optional>
#include <set>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "common/records/read.hpp"

namespace gobang::records {

/// Ends the reading or writing of a record. It never leaves this library, whose public functions return its message.
struct BadRecord : std::runtime_error {
    using std::runtime_error::runtime_error;
    BadRecord(int line, std::string_view cause);
};

/// The start of a piece of a file, in quotes and safe to show.
std::string quote(std::string_view text);

/// The only size of the formats that state none and allow no other.
inline constexpr int classic_size = 15;

/// Turns a row counted from the top into one counted from the bottom, and back.
constexpr Point flipped(Point point, int size) { return {point.col, size - 1 - point.row}; }

/// An action as a file has it.
struct Entry {
    Action action{};
    /// Where the file says whose move it is.
    std::optional<Stone> color{};
    /// 0 in a binary file.
    int line = 0;
    /// How the file spells it.
    std::string spelling{};
    /// A pass that is not in the file, added so that the colours alternate.
    bool filler = false;
};

/// What a file says of one game, before the rules have been applied to it.
struct Draft {
    std::optional<int> size{};
    std::optional<Rule> rule{};
    /// The rule to try first, where the file hints at one without stating it.
    std::optional<Rule> likely_rule{};
    Opening opening = Opening::none;

    /// Whether the points below count their rows from the top, which only a size can turn into real points.
    bool rows_from_top = false;
    /// Stones that stand before the first entry, each with its colour and in no order, and the colour that moves next.
    std::vector<Entry> position{};
    std::optional<Stone> to_move{};
    std::vector<Entry> entries{};

    ByStone<std::string> players{};
    std::optional<Result> result{};
    std::optional<std::chrono::year_month_day> date{};

    int games = 1;
    std::set<Note> notes{};

    void add(Entry entry);
};

/// Gives each player, and with them the result, the other colour.
void exchange_colors(ByStone<std::string>& players, std::optional<Result>& result);

/// Reads year, month and day in that order, whatever stands between them.
std::optional<std::chrono::year_month_day> parse_date(std::string_view text);

/// The rule that a text such as "Renju", "Freestyle15" or "无禁手" speaks of.
std::optional<Rule> rule_named_in(std::string_view text);

}  // namespace gobang::records

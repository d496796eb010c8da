#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <set>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "common/records/read.hpp"
#include "common/text/translate.hpp"

namespace gobang::records {

/// Ends the reading or writing of a record. It never leaves this library, whose public functions return its message.
struct BadRecord : std::runtime_error {
    using std::runtime_error::runtime_error;
    /// Line 0 stands for none.
    BadRecord(int line, std::string_view cause);
};

/// Turns a BadRecord into a failure, which begins with the file's name if there is one.
template <class Work>
auto guarded(const std::string& name, Work work) -> RecordResult<decltype(work())> {
    try {
        return work();
    } catch (const BadRecord& fault) {
        return tl::unexpected<std::string>{name.empty() ? fault.what() : tr("{}: {}", name, fault.what())};
    }
}

/// The start of a piece of a file, in quotes and safe to show.
std::string quote(std::string_view text);

/// The only size of the formats that state none and allow no other.
inline constexpr int classic_size = 15;

/// Turns a row counted from the top into one counted from the bottom, and back.
constexpr Point flipped(Point point, int size) { return {point.col, size - 1 - point.row}; }

constexpr bool is_within(Point point, int size) {
    return point.col >= 0 && point.col < size && point.row >= 0 && point.row < size;
}

/// From a file's numbers, which begin at `origin`. Far off the board is as wrong as just off it, and cannot overflow.
Point point_near_board(int col, int row, int origin);

inline constexpr Result drawn_game{std::nullopt, Ending::agreement};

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
    /// Whether that is our own guess, saved with the game, whose passes then need no excuse.
    bool guessed_before = false;
    /// Whether the file's program records the forbidden move that ends a game, and no result.
    bool may_end_in_foul = false;
    Opening opening = Opening::none;

    /// Whether the points below count their rows from the top, which only a size can turn into real points.
    bool rows_from_top = false;
    /// Stones that stand before the first entry, each with its colour and in no order, and the colour that moves next.
    std::vector<Entry> position{};
    std::optional<Stone> to_move{};
    std::vector<Entry> entries{};

    ByStone<std::string> players{};
    /// With no winner, a resignation or a timeout is that of the side to move.
    std::optional<Result> result{};
    std::optional<std::chrono::year_month_day> date{};

    /// Only SGF and RenLib have a tree of their own. For the rest it is made of the game and these two.
    std::optional<Tree> tree{};
    Properties details{};
    /// On the move at that point.
    std::map<Point, std::string> comments{};
    /// Why the tree's main line is no game at all.
    std::optional<std::string> fault{};

    std::set<Note> notes{};
    std::string assumed_encoding{};

    /// Even with a pass after every stone, a game ends sooner. So the fault is among the entries that are kept.
    bool is_full() const { return std::ssize(entries) >= 3 * max_board_size * max_board_size; }
    void add(Entry entry);
    /// Passes over a value that is blank, or only "?".
    void add_detail(std::string_view name, std::string_view value);
    /// Takes `Decoder::assumed`.
    void note_encoding(const std::string& assumed);
    /// Gives each player, with their rank and the result, the other colour.
    void exchange_colors();
};

/// Reads year, month and day in that order, whatever stands between them.
std::optional<std::chrono::year_month_day> parse_date(std::string_view text);

/// The rule that a text such as "Renju", "Freestyle15" or "无禁手" speaks of.
std::optional<Rule> rule_named_in(std::string_view text);

}  // namespace gobang::records

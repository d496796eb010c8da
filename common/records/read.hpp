#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <set>
#include <string_view>

#include "common/records/format.hpp"
#include "common/records/record.hpp"

namespace gobang::records {

/// Room for some 40,000 games, and small enough to read whole.
inline constexpr std::size_t max_record_bytes = std::size_t{16} << 20U;
/// A longer name is cut, so that a file cannot fill the screen with one.
inline constexpr std::size_t max_name_characters = 100;

struct ReadOptions {
    /// These two override the file.
    std::optional<Rule> rule{};
    std::optional<int> size{};
    /// Which game of a file that holds many, from 1.
    int game = 1;
    /// Overrides what the content suggests.
    std::optional<Format> format{};
    /// What the file's name suggests. It counts only where the content leaves the format open.
    std::optional<Format> named_as{};
};

/// What the reader had to assume or leave out. The user should be told each.
enum class Note : std::uint8_t {
    assumed_size,
    assumed_rule,
    /// The file holds a position, so the order of those stones is made up.
    assumed_order,
    /// The file does not say who ended up with which colour, so the player who began is taken to be Black.
    assumed_colors,
    /// White began in the file, and is Black in the record.
    colors_exchanged,
    /// The file's side to move does not fit the numbers of stones.
    turn_ignored,
    /// The colours do not alternate, or a pass comes where the rule has none.
    irregular_passes,
    /// Black lost by playing a forbidden move, and the record stops before it.
    foul_left_out,
    /// The file's result contradicts the board.
    result_ignored,
    /// The opening is one that Gobang does not know; its stones are kept.
    opening_ignored,
    /// Variations and comments are not read.
    main_line_only,
    /// Lines of a move list that hold no moves.
    text_skipped,
    /// A move list has no numbers, and its lines are read as one game that was wrapped.
    lines_joined,
};
constexpr auto names_of(Note /*tag*/) {
    return name_list("assumed_size", "assumed_rule", "assumed_order", "assumed_colors", "colors_exchanged",
                     "turn_ignored", "irregular_passes", "foul_left_out", "result_ignored", "opening_ignored",
                     "main_line_only", "text_skipped", "lines_joined");
}

struct Reading {
    Record record{};
    Format format = Format::sgf;
    /// How many games the file holds.
    int games = 1;
    std::set<Note> notes{};
};

/// Tells the format and the encoding from the content, and checks the game against the rules.
/// A failure names the line or the move at fault.
RecordResult<Reading> read_record(std::string_view bytes, const ReadOptions& options = {});

/// As `read_record`, for a file. A failure names the file too.
RecordResult<Reading> load_record(const std::filesystem::path& path, ReadOptions options = {});

}  // namespace gobang::records

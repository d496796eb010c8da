#pragma once

// What the reader and the writer of RenLib's libraries share.

#include <cstddef>
#include <string_view>

#include "common/records/tree.hpp"

namespace gobang::records {

inline constexpr std::string_view lib_signature = "\xFFRenLib\xFF";
inline constexpr std::size_t lib_header_bytes = 20;
/// Stands between a comment's title, which is SGF's `N`, and its body.
inline constexpr char lib_title_end = '\x08';

namespace lib_flag {
inline constexpr unsigned more_flags = 0x01;
inline constexpr unsigned not_a_move = 0x02;
inline constexpr unsigned start = 0x04;
inline constexpr unsigned comment = 0x08;
inline constexpr unsigned marked = 0x10;
inline constexpr unsigned old_comment = 0x20;
inline constexpr unsigned no_children = 0x40;
inline constexpr unsigned has_sibling = 0x80;
/// In the second of the further flag bytes.
inline constexpr unsigned label = 0x01;
}  // namespace lib_flag

/// The properties that stand for `marked` and `start`. The first is SGF's hot spot, and the second our own.
inline constexpr std::string_view lib_mark_property = "HO";
inline constexpr std::string_view lib_start_property = "XS";

bool is_kept_in_lib(std::string_view property);

/// Whether every node but the root is a move, the colours alternate from Black, and nothing is set up.
bool has_lib_shape(const Tree& tree);

/// Adds a game in that shape, where lines that the library has already are shared. Stones that are set up become moves,
/// with a pass wherever one colour moves twice. Throws BadRecord if the game takes a stone off the board.
void add_in_lib_shape(Tree& library, const Tree& game);

}  // namespace gobang::records

#pragma once

#include <string>
#include <string_view>

#include "common/records/draft.hpp"

// What each format's own file provides. `bytes` is a file as it is, never empty, and `text` is narrowed UTF-8.
// A reader returns the game with that number and counts the rest. Readers and writers throw BadRecord.
namespace gobang::records {

/// SGF names its own encoding, so its source is a file's bytes, with only a wide encoding removed.
bool looks_like_sgf(std::string_view source);
Draft read_sgf(std::string_view source, int game);

bool looks_like_psq(std::string_view text);
Draft read_psq(std::string_view text, int game);
std::string write_psq(const Game& game);

bool looks_like_rec(std::string_view text);
Draft read_rec(std::string_view text);

bool has_lib_header(std::string_view bytes);
bool could_be_headerless_lib(std::string_view bytes);
Draft read_lib(std::string_view bytes);

/// `.pos` has no signature: a file can only have the right length and, besides, no point twice.
bool could_be_pos(std::string_view bytes);
bool looks_like_pos(std::string_view bytes);
Draft read_pos(std::string_view bytes);
std::string write_pos(const Game& game);

bool looks_like_wb(std::string_view text);
Draft read_wb(std::string_view text);
std::string write_wb(const Game& game);

bool looks_like_playok(std::string_view text);
Draft read_playok(std::string_view text, int game);

bool looks_like_move_list(std::string_view text);
Draft read_move_list(std::string_view text, int game);
std::string write_move_list(const Game& game);

}  // namespace gobang::records

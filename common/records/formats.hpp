#pragma once

#include <string>
#include <string_view>

#include "common/records/game_list.hpp"

// What each format's own file provides. `bytes` is a file as it is, never empty, and `text` is narrowed UTF-8.
// `encoding` is the user's choice, or empty. A list points into its arguments. Readers and writers throw BadRecord.
namespace gobang::records {

/// SGF names its own encoding, so its source is a file's bytes, with only a wide encoding removed.
bool looks_like_sgf(std::string_view source);
GameList list_sgf(std::string_view source, std::string_view encoding);

bool looks_like_psq(std::string_view text);
GameList list_psq(std::string_view text);
std::string write_psq(const Game& game);

bool looks_like_rec(std::string_view text);
Draft read_rec(std::string_view text);

bool has_lib_header(std::string_view bytes);
bool could_be_headerless_lib(std::string_view bytes);
Draft read_lib(std::string_view bytes, std::string_view encoding);
std::string write_lib(const Tree& tree);

/// `.pos` has no signature: a file can only have the right length and, besides, no point twice.
bool could_be_pos(std::string_view bytes);
bool looks_like_pos(std::string_view bytes);
Draft read_pos(std::string_view bytes);
std::string write_pos(const Game& game);

bool looks_like_wb(std::string_view text);
Draft read_wb(std::string_view text);
std::string write_wb(const Game& game);

bool looks_like_playok(std::string_view text);
GameList list_playok(std::string_view text);

bool looks_like_move_list(std::string_view text);
GameList list_move_lists(std::string_view text);
std::string write_move_list(const Game& game);

bool looks_like_sav(std::string_view text);
Draft read_sav(std::string_view text);

bool looks_like_rif(std::string_view source);
/// This text is not narrowed, which could turn a name's characters into markup.
GameList list_rif(std::string_view text);

bool looks_like_contest(std::string_view text);
GameList list_contest(std::string_view text);

bool looks_like_bdt(std::string_view text);
GameList list_bdt(std::string_view text);

bool looks_like_link(std::string_view text);
GameList list_links(std::string_view text);

}  // namespace gobang::records

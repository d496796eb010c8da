// Links that hold a game: gomocalc's and Renju Portal's. Nothing is fetched.
#include "common/records/formats.hpp"
#include "common/records/lines.hpp"
#include "common/records/words.hpp"

namespace gobang::records {
namespace {

std::optional<std::string_view> link_part_after(std::string_view text, std::string_view marker) {
    const auto start = lower_case(text).find(marker);
    if (start == std::string::npos) return std::nullopt;
    text.remove_prefix(start + marker.size());
    return take_while(text, [](char c) { return is_letter(c) || is_digit(c); });
}

std::optional<std::string_view> portal_moves(std::string_view text) {
    for (const std::string_view marker : {"?mvs=", "&mvs=", "?mv=", "&mv="}) {
        if (const auto moves = link_part_after(text, marker)) return moves;
    }
    return std::nullopt;
}

/// Many sites have `/#/` in their links, so a move must follow it.
std::optional<std::string_view> gomocalc_moves(std::string_view text) {
    const auto moves = link_part_after(text, "/#/");
    return moves && Words{*moves}.next().value_or(Word{}).kind == Word::Kind::move ? moves : std::nullopt;
}

bool holds_link(const Line& line) {
    return line.text.find_first_of("#=") != std::string_view::npos &&
           (portal_moves(line.text) || gomocalc_moves(line.text));
}

Draft read_link(Lines lines) {
    const Line line = *lines.next();
    Draft draft;
    if (const auto moves = portal_moves(line.text)) {
        draft = {.size = classic_size, .likely_rule = Rule::renju, .rows_from_top = true};
        add_hex_moves(*moves, 0, line.number, draft);
    } else {
        add_moves(*gomocalc_moves(line.text), line.number, draft);
    }
    if (lines.next()) draft.notes.insert(Note::text_skipped);
    return draft;
}

}  // namespace

bool looks_like_link(std::string_view text) { return has_line(text, holds_link); }

GameList list_links(std::string_view text) { return list_of(split_games(text, holds_link), read_link); }

}  // namespace gobang::records

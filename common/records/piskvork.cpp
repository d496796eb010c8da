// Piskvork's two formats, `.psq` and the older `.rec`, which share their lines of moves.
#include <vector>

#include <fmt/core.h>

#include "common/records/formats.hpp"
#include "common/records/lines.hpp"
#include "common/text/translate.hpp"

namespace gobang::records {
namespace {

constexpr std::size_t psq_header_fields = 5;

/// Column, row and perhaps the time taken.
bool is_stone_line(const Line& line) {
    const auto fields = numbers_of(line.text).size();
    return fields == 2 || fields == 3;
}

/// What follows the word that begins a `.psq`. A title may begin with that word too, but no number follows it there.
std::optional<std::string_view> psq_header_in(const Line& line) {
    std::string_view text = line.text;
    take_word(text, "\"");
    if (!take_word(text, "piskvorky")) return std::nullopt;
    take_while(text, is_space);
    return !text.empty() && is_digit(text.front()) ? std::optional{text} : std::nullopt;
}

/// Reads the stones from `line` on, and returns the first few lines that follow them.
std::vector<std::string_view> read_stone_lines(std::optional<Line> line, Lines& lines, int origin, Draft& draft) {
    draft.rows_from_top = true;
    draft.may_end_in_foul = true;
    for (; line && is_stone_line(*line); line = lines.next()) {
        const auto numbers = numbers_of(line->text);
        draft.add({Move{point_near_board(numbers[0], numbers[1], origin)}, {}, line->number, std::string{line->text}});
    }
    constexpr std::size_t max_closing_lines = 4;
    std::vector<std::string_view> closing;
    for (const auto first = line; line; line = lines.next()) {
        if (numbers_of(line->text).size() == 3) {
            throw BadRecord{first->number,
                            tr("{} is not a move such as 8,8,0, yet moves follow it.", quote(first->text))};
        }
        if (closing.size() < max_closing_lines) closing.push_back(line->text);
    }
    return closing;
}

bool is_psq_header(const Line& line) { return psq_header_in(line).has_value(); }

Draft read_psq_game(Lines lines) {
    const Line header = *lines.next();
    const auto fields = numbers_of(*psq_header_in(header), "xX:,; \t\"");
    if (fields.size() < 2 || fields[0] != fields[1]) {
        throw BadRecord{header.number, tr("{} does not give the size of a square board.", quote(header.text))};
    }
    Draft draft{.size = fields[0]};
    const auto first = lines.next();
    const auto closing = read_stone_lines(first, lines, 1, draft);
    if (closing.size() >= 2 && !parse_integer(closing[0]) && !parse_integer(closing[1])) {
        // The names are in the order of the seats, and the header ends in the seat that began.
        draft.players = {std::string{closing[0]}, std::string{closing[1]}};
        if (fields.size() == psq_header_fields && fields.back() == 1) draft.players = draft.players.swapped();
    }
    // Gomocup ends with the name of the league, such as "2,Renju".
    if (!closing.empty() && is_digit(closing.back().front())) draft.likely_rule = rule_named_in(closing.back());
    return draft;
}

struct RecStart {
    ByStone<std::string> players;
    Line first_stone;
};

/// Two lines of names, which may be blank and may follow a title, and then a stone.
std::optional<RecStart> find_rec_start(Lines& lines) {
    constexpr int max_opening_lines = 6;
    ByStone<std::string> players;
    for (int i = 0; i < max_opening_lines; ++i) {
        const auto line = lines.next();
        if (!line) break;
        if (line->number > 2 && is_stone_line(*line)) return RecStart{i >= 2 ? players : ByStone<std::string>{}, *line};
        if (is_stone_line(*line)) break;
        players = {players.white, std::string{line->text}};
    }
    return std::nullopt;
}

}  // namespace

bool looks_like_psq(std::string_view text) { return has_line(text, is_psq_header); }

GameList list_psq(std::string_view text) { return list_of(split_games(text, is_psq_header), read_psq_game); }

/// No names are written: Piskvork would take them for programs to run.
std::string write_psq(const Game& game) {
    const int size = game.board().size();
    std::string psq = fmt::format("Piskvorky {0}x{0}, 0:0, 0\r\n", size);
    for (const Move move : game.moves()) {
        const auto [col, row] = flipped(move.value(), size);
        psq += fmt::format("{},{},0\r\n", col + 1, row + 1);
    }
    return psq + "0\r\n";
}

bool looks_like_rec(std::string_view text) {
    Lines lines{text};
    return find_rec_start(lines).has_value();
}

Draft read_rec(std::string_view text) {
    Lines lines{text};
    const auto start = find_rec_start(lines);
    if (!start) throw BadRecord{tr("A .rec file begins with two lines of names and then a move such as 7,7,0.")};
    Draft draft{.players = start->players};
    read_stone_lines(start->first_stone, lines, 0, draft);
    return draft;
}

}  // namespace gobang::records

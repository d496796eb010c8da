// The notation of Chinese computer contests: {[C5][first][second][result][time and place][event];B(H,8);W(I,9)}
#include <array>

#include "common/records/formats.hpp"
#include "common/records/lines.hpp"
#include "common/text/translate.hpp"

namespace gobang::records {
namespace {

/// What follows the next `{[C5]`.
std::optional<std::string_view> after_contest_code(std::string_view text) {
    for (auto brace = text.find('{'); brace != std::string_view::npos; brace = text.find('{', brace + 1)) {
        std::string_view rest = text.substr(brace + 1);
        take_while(rest, is_space);
        if (take_word(rest, "[c5]")) return rest;
    }
    return std::nullopt;
}

/// Takes a text between these two characters, if one comes next.
std::optional<std::string_view> take_enclosed(std::string_view& text, char open, char close) {
    take_while(text, is_space);
    const auto end = text.starts_with(open) ? text.find(close) : std::string_view::npos;
    if (end == std::string_view::npos) return std::nullopt;
    const std::string_view inside = text.substr(1, end - 1);
    text.remove_prefix(end + 1);
    return without_spaces(inside);
}

std::optional<Result> contest_result(std::string_view text) {
    const auto has = [&](std::string_view word) { return text.find(word) != std::string_view::npos; };
    if (has("先手胜") || has("先手勝")) return Result{Stone::black};
    if (has("后手胜") || has("後手勝")) return Result{Stone::white};
    return has("平") || has("和") ? std::optional{drawn_game} : std::nullopt;
}

void take_contest_header(std::string_view& text, Draft& draft) {
    std::array<std::string_view, 5> fields{};
    for (std::string_view& field : fields) field = take_enclosed(text, '[', ']').value_or("");
    const auto [first, second, result, time_and_place, event] = fields;
    draft.players = {std::string{first}, std::string{second}};
    draft.result = contest_result(result);
    draft.date = parse_date(time_and_place);
    draft.add_detail("PC", time_and_place);
    draft.add_detail("EV", event);
}

void take_contest_move(std::string_view& text, Draft& draft) {
    const std::string_view start = text;
    const bool black = take_word(text, "b");
    std::string place{black || take_word(text, "w") ? take_enclosed(text, '(', ')').value_or("") : ""};
    std::erase_if(place, [](char c) { return c == ',' || is_space(c); });
    const auto point = parse_point(place);
    if (!point) throw BadRecord{tr("{} is not a move such as B(H,8).", quote(start.substr(0, start.find(';'))))};
    draft.add({Move{point}, black ? Stone::black : Stone::white, 0,
               std::string{start.substr(0, start.size() - text.size())}});

    take_while(text, is_space);
    if (!take_word(text, "mark")) return;
    const std::string mark{take_enclosed(text, '[', ']').value_or("")};
    draft.comments[*point] = "MARK[" + mark + ']';
}

Draft read_contest_game(std::string_view text) {
    Draft draft{.size = classic_size, .likely_rule = Rule::renju};
    take_contest_header(text, draft);
    while (!draft.is_full()) {
        take_while(text, [](char c) { return c == ';' || is_space(c); });
        if (text.empty()) throw BadRecord{tr("The file ends before the game's closing brace.")};
        if (text.starts_with('}')) break;
        take_contest_move(text, draft);
    }
    return draft;
}

}  // namespace

bool looks_like_contest(std::string_view text) { return after_contest_code(text).has_value(); }

GameList list_contest(std::string_view text) {
    std::vector<std::string_view> games;
    for (auto rest = after_contest_code(text); rest; rest = after_contest_code(*rest)) {
        if (!games.empty()) games.back().remove_suffix(rest->size());
        games.push_back(*rest);
        check_game_count(games.size());
    }
    return list_of(std::move(games), read_contest_game);
}

}  // namespace gobang::records

// `.bdt` has a game a line: year,event=[black,white,result,moves,other fifth,swap,comment]
#include <algorithm>

#include "common/records/formats.hpp"
#include "common/records/lines.hpp"
#include "common/records/words.hpp"
#include "common/text/translate.hpp"

namespace gobang::records {
namespace {

constexpr std::string_view bdt_opening = "=[";

bool is_bdt_game(const Line& line) {
    const auto start = line.text.find(bdt_opening);
    return start != std::string_view::npos && std::ranges::count(line.text.substr(start), ',') >= 3;
}

std::string_view take_bdt_field(std::string_view& text) {
    const std::string_view field = take_while(text, [](char c) { return c != ','; });
    take_word(text, ",");
    return without_spaces(field);
}

void read_bdt_event(std::string_view text, Draft& draft) {
    std::string_view name = text;
    const std::string_view year = take_bdt_field(name);
    const bool dated = year.size() == 4 && parse_integer(year);
    if (dated) draft.add_detail("DT", year);
    draft.add_detail("EV", dated || year.empty() ? name : text);
}

std::optional<Result> bdt_result(std::string_view sign) {
    if (sign == "+") return Result{Stone::black};
    if (sign == "-") return Result{Stone::white};
    return sign == "=" ? std::optional{drawn_game} : std::nullopt;
}

Draft read_bdt_game(Lines lines) {
    const Line line = *lines.next();
    const auto start = line.text.find(bdt_opening);
    std::string_view fields = line.text.substr(start + bdt_opening.size());
    if (fields.rfind(']') == std::string_view::npos) {
        throw BadRecord{line.number, tr("the file ends before the game's closing bracket.")};
    }
    fields = fields.substr(0, fields.rfind(']'));

    Draft draft{.size = classic_size, .likely_rule = Rule::renju};
    read_bdt_event(line.text.substr(0, start), draft);
    for (const Stone stone : all_of<Stone>()) draft.players[stone] = take_bdt_field(fields);
    draft.result = bdt_result(take_bdt_field(fields));
    add_hex_moves(take_bdt_field(fields), 1, line.number, draft);
    draft.add_detail("XA", take_bdt_field(fields));
    draft.add_detail("XW", take_bdt_field(fields));
    draft.add_detail("GC", fields);
    return draft;
}

}  // namespace

bool looks_like_bdt(std::string_view text) { return has_line(text, is_bdt_game); }

GameList list_bdt(std::string_view text) { return list_of(split_games(text, is_bdt_game), read_bdt_game); }

}  // namespace gobang::records

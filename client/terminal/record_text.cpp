#include "client/terminal/record_text.hpp"

#include <fmt/core.h>

#include "client/core/view/phrases.hpp"
#include "client/core/view/record_phrases.hpp"
#include "client/terminal/board_text.hpp"
#include "common/base/overloaded.hpp"
#include "common/text/translate.hpp"
#include "common/text/unicode.hpp"
#include "protocol/json_writer.hpp"

namespace gobang::terminal {
namespace {

std::string record_heading(const records::Record& record) {
    const auto& [size, rule, opening] = record.variant;
    std::string text = client::describe_variant(size, rule, opening);
    if (record.date) text += " · " + records::iso_date(*record.date);
    text += '\n';
    for (const Stone stone : all_of<Stone>()) {
        const std::string name = printable(record.players[stone]);
        text += fmt::format("{} {}{}{}\n", stone == Stone::black ? 'X' : 'O', client::title(stone),
                            name.empty() ? "" : "  ", name);
    }
    return text;
}

BoardMarks marks_of(const Game& game) {
    BoardMarks marks{.forbidden = game.forbidden(), .proposed = game.expected().value_or(Expectation{}).points};
    if (game.outcome()) marks.highlighted = game.outcome()->line;
    if (marks.highlighted.empty() && game.ply() > 0 && game.moves().back()) marks.highlighted = {*game.moves().back()};
    return marks;
}

std::string choice_text(const Choice& choice) {
    return std::visit(Overloaded{
                          [](Option option) { return client::title(option); },
                          [](Count count) { return tr("Fifth stones: {}", count.value); },
                          [](const Proposal& proposal) { return tr("Proposed: {}", to_string(proposal.points)); },
                      },
                      choice);
}

/// Numbered stone by stone, as players of this game count.
std::string actions_text(const std::vector<Action>& actions) {
    constexpr int line_width = 78;
    std::string text;
    std::string line;
    int ply = 0;
    for (const Action& action : actions) {
        const auto* move = std::get_if<Move>(&action);
        const std::string item = move ? fmt::format("{}. {}", ++ply, to_string(*move))
                                      : fmt::format("({})", choice_text(std::get<Choice>(action)));
        if (!line.empty() && display_width(line) + 2 + display_width(item) > line_width) {
            text += std::exchange(line, "") + '\n';
        }
        line += (line.empty() ? "" : "  ") + item;
    }
    return line.empty() ? text : text + line + '\n';
}

std::string standing_text(const records::Record& record, const Game& game) {
    if (record.result) return client::describe(*record.result) + '\n';
    std::string text = (game.turn() == Stone::black ? tr("Black to play.") : tr("White to play.")) + '\n';
    if (const auto points = game.forbidden(); !points.empty()) {
        text += tr("Forbidden to Black (!): {}", to_string(points)) + '\n';
    }
    return text;
}

/// A `result` has a reason, so a bare winner is not one.
std::optional<protocol::Result> full_result(const records::Record& record, const Game& game) {
    if (game.outcome()) return protocol::result_of(*game.outcome());
    if (!record.result || !record.result->ending) return std::nullopt;
    return protocol::Result{record.result->winner, *record.result->ending};
}

}  // namespace

std::string record_text(const records::Record& record) {
    const Game game = record.game();
    return fmt::format("{}\n{}\n{}{}", record_heading(record), board_text(game.board(), marks_of(game)),
                       actions_text(record.actions), standing_text(record, game));
}

std::string record_json(const records::Reading& reading) {
    const records::Record& record = reading.record;
    const Game game = record.game();
    const auto name = [&](Stone stone) {
        return record.players[stone].empty() ? std::nullopt : std::optional{record.players[stone]};
    };
    protocol::JsonWriter field{"record"};
    field("size", record.variant.size);
    field("rule", record.variant.rule);
    field("opening", record.variant.opening);
    field.nullable("black", name(Stone::black));
    field.nullable("white", name(Stone::white));
    field.nullable("date", record.date ? std::optional{records::iso_date(*record.date)} : std::nullopt);
    field("moves", game.moves());
    field.unless_empty("choices", protocol::choices_of(record.actions));
    field.nullable("turn", record.result ? std::nullopt : std::optional{game.turn()});
    field("forbidden", game.forbidden());
    field.nullable("result", full_result(record, game));
    field.nullable("winner", record.result.value_or(records::Result{}).winner);
    field("format", reading.format);
    field("games", reading.games);
    field("variations", reading.tree.variations());
    field("notes", std::vector<records::Note>{reading.notes.begin(), reading.notes.end()});
    return std::move(field).finish();
}

}  // namespace gobang::terminal

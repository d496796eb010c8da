#include <utility>

#include "common/records/formats.hpp"
#include "common/records/lines.hpp"
#include "common/records/words.hpp"
#include "common/text/translate.hpp"

namespace gobang::records {
namespace {

/// What a line is made of, which tells moves from a title and a new game from more of the last.
struct LineSurvey {
    /// The line without any label in front, such as "Game 2:".
    std::string_view text;
    int moves = 0;
    int other_words = 0;
    bool opens_with_move = false;
    /// The move number before the first move.
    std::optional<int> first_number{};
    std::optional<Result> result{};

    /// A line that is mostly moves is meant as moves, so a slip in it is an error and not a title.
    bool holds_moves() const { return moves > other_words || (moves == other_words && opens_with_move); }
};

LineSurvey survey_words(std::string_view text) {
    LineSurvey line{text};
    Words words{text};
    while (const auto word = words.next()) {
        const bool at_start = line.moves + line.other_words == 0;
        if (word->kind == Word::Kind::number && at_start) line.first_number = word->number;
        if (word->kind == Word::Kind::result) line.result = word->result;
        if (word->kind == Word::Kind::other) ++line.other_words;
        if (word->kind == Word::Kind::move) {
            line.opens_with_move |= at_start;
            ++line.moves;
        }
    }
    return line;
}

/// Renju's openings are D1 to D13 and I1 to I13, so "D4 Kagetsu" begins as a move does.
bool is_opening_title(std::string_view text) {
    Words words{text};
    const Move code = words.next().value_or(Word{}).move;
    if (!code || (code->col != 'd' - 'a' && code->col != 'i' - 'a') || code->row >= 13) return false;
    const Word name = words.next().value_or(Word{.kind = Word::Kind::number});
    return name.kind == Word::Kind::other && std::ranges::none_of(name.text, is_digit) && survey_words(text).moves == 1;
}

LineSurvey survey_line(std::string_view text) {
    const LineSurvey whole = survey_words(text);
    const auto colon = text.rfind(':');
    const bool titled = whole.other_words > 0 && is_opening_title(text.substr(0, colon));
    if (titled && whole.moves == 1) return {.text = text, .other_words = whole.other_words};
    if ((whole.opens_with_move && !titled) || colon == std::string_view::npos) return whole;
    const LineSurvey unlabelled = survey_words(text.substr(colon + 1));
    return unlabelled.holds_moves() && unlabelled.other_words == 0 ? unlabelled : whole;
}

/// The most moves on one line.
int widest_line(std::string_view text) {
    int widest = 0;
    Lines lines{text};
    while (const auto line = lines.next()) {
        if (const auto survey = survey_line(line->text); survey.holds_moves()) widest = std::max(widest, survey.moves);
    }
    return widest;
}

/// Plays a line's moves, unless one repeats a point or follows the end.
bool goes_on_with(Game& game, std::string_view text) {
    Words words{text};
    while (const auto word = words.next()) {
        if (word->kind != Word::Kind::move) continue;
        if (game.outcome() || (word->move && !game.check(word->move))) return false;
        game.play(word->move);
    }
    return true;
}

/// Whether the moves are one game that a mail or a chat has wrapped. Two real games nearly always share a point.
bool is_wrapped(std::string_view text) {
    // Shorter lines are more likely a list of openings.
    constexpr int fewest_moves_in_full_line = 8;
    // A five that wins in caro wins under every rule.
    Game game{{max_board_size, Rule::caro}};
    int joined = 0;
    int open_line = 0;
    Lines lines{text};
    while (const auto line = lines.next()) {
        const LineSurvey survey = survey_line(line->text);
        if (!survey.holds_moves()) continue;
        const bool runs_on = line->number == open_line + 1 && open_line > 0 && survey.text == line->text;
        if ((joined++ > 0 && !runs_on) || survey.first_number || !goes_on_with(game, survey.text)) return false;
        open_line = survey.moves >= fewest_moves_in_full_line && !survey.result ? line->number : 0;
    }
    return joined > 1;
}

/// Each line is a game, unless move numbers run on from line to line, the moves stand in one or two columns, or one
/// game is wrapped.
class MoveListSplitter {
public:
    explicit MoveListSplitter(std::string_view text) : lines_join_{widest_line(text) <= 2} {
        if (is_wrapped(text)) {
            lines_join_ = true;
            notes.insert(Note::lines_joined);
        }
    }

    /// To be given each line in turn.
    bool begins_game(const LineSurvey& line) {
        const bool begins = line.holds_moves() && breaks_off(line);
        if (begins) numbered_ = line.first_number.has_value();
        if (line.holds_moves()) {
            skipped_ = false;
            ended_ = false;
        } else if (line.other_words > 0) {
            notes.insert(Note::text_skipped);
            skipped_ = true;
        }
        if (line.result && !skipped_) ended_ = true;
        return begins;
    }

    std::set<Note> notes;

private:
    bool breaks_off(const LineSurvey& line) const {
        if (ended_ || line.first_number == 1) return true;
        if (numbered_) return skipped_ && !line.first_number;
        return !lines_join_;
    }

    bool lines_join_;
    bool numbered_ = false;
    /// Whether no game is open, as after a result.
    bool ended_ = true;
    /// Whether text has come since the last line of moves.
    bool skipped_ = false;
};

Draft read_move_list(Lines lines, const std::set<Note>& notes) {
    Draft draft{.notes = notes};
    std::optional<Line> skipped;
    while (const auto line = lines.next()) {
        const LineSurvey survey = survey_line(line->text);
        if (survey.holds_moves()) {
            // Text in the middle of a game is a mistyped move.
            if (skipped) add_moves(skipped->text, skipped->number, draft);
            add_moves(survey.text, line->number, draft);
        } else if (survey.other_words > 0 && !skipped) {
            skipped = Line{survey.text, line->number};
        }
        if (survey.result && !skipped) draft.result = survey.result;
    }
    return draft;
}

}  // namespace

bool looks_like_move_list(std::string_view text) {
    return has_line(text, [](const Line& line) { return survey_line(line.text).holds_moves(); });
}

GameList list_move_lists(std::string_view text) {
    MoveListSplitter splitter{text};
    auto games = split_games(text, [&](const Line& line) { return splitter.begins_game(survey_line(line.text)); });
    return list_of(std::move(games), [notes = splitter.notes](Lines lines) { return read_move_list(lines, notes); });
}

std::string write_move_list(const Game& game) {
    if (game.moves().empty()) throw BadRecord{tr("A list of moves cannot hold a game that has none.")};
    return to_string(game.moves()) + '\n';
}

}  // namespace gobang::records

#include "common/records/words.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <utility>

#include "common/records/lines.hpp"
#include "common/text/translate.hpp"

namespace gobang::records {
namespace {

using Kind = Word::Kind;

bool separates_words(char c) { return is_ascii(c) && !is_letter(c) && !is_digit(c); }

std::optional<Word> take_result(std::string_view& text) {
    constexpr std::array<std::pair<std::string_view, Result>, 13> results{{
        {"1-0", {Stone::black}},
        {"0-1", {Stone::white}},
        {"1/2-1/2", drawn_game},
        {"½-½", drawn_game},
        {"黑胜", {Stone::black}},
        {"白胜", {Stone::white}},
        {"和棋", drawn_game},
        {"b+resign", {Stone::black, Ending::resign}},
        {"w+resign", {Stone::white, Ending::resign}},
        {"b+r", {Stone::black, Ending::resign}},
        {"w+r", {Stone::white, Ending::resign}},
        {"b+t", {Stone::black, Ending::timeout}},
        {"w+t", {Stone::white, Ending::timeout}},
    }};
    for (const auto& [spelling, result] : results) {
        if (take_word(text, spelling)) return Word{.kind = Kind::result, .result = result};
    }
    return std::nullopt;
}

std::optional<Word> take_move(std::string_view& text) {
    if (take_word(text, "pass")) return Word{.kind = Kind::move, .move = pass_move};
    std::string_view rest = text.substr(1);
    const auto point = parse_point(text.substr(0, 1 + take_while(rest, is_digit).size()));
    if (!point) return std::nullopt;
    text = rest;
    return Word{.kind = Kind::move, .move = point};
}

std::optional<Word> take_number(std::string_view& text) {
    std::string_view rest = text;
    const auto number = parse_integer(take_while(rest, is_digit));
    if (!number) return std::nullopt;
    text = rest;
    return Word{.kind = Kind::number, .number = *number};
}

/// A word in letters must be whole, or "bh8" would pass for a colour and a move.
bool take_whole_word(std::string_view& text, std::string_view word) {
    std::string_view rest = text;
    if (!take_word(rest, word) || (is_ascii(word.front()) && !rest.empty() && !separates_words(rest.front())))
        return false;
    text = rest;
    return true;
}

std::optional<Word> take_color(std::string_view& text) {
    constexpr std::array<std::pair<std::string_view, Stone>, 6> colors{{
        {"black", Stone::black},
        {"white", Stone::white},
        {"黑", Stone::black},
        {"白", Stone::white},
        {"b", Stone::black},
        {"w", Stone::white},
    }};
    for (const auto& [spelling, color] : colors) {
        if (take_whole_word(text, spelling)) return Word{.kind = Kind::color, .color = color};
    }
    return std::nullopt;
}

/// Such as "resign", "White resigns", "Black wins" or "白方认输".
std::optional<Word> take_verdict(std::string_view& text) {
    std::string_view rest = text;
    const auto subject = take_color(rest);
    take_while(rest, separates_words);
    if (!take_word(rest, "方")) take_word(rest, "棋");
    const auto says = [&](auto... words) { return (take_whole_word(rest, words) || ...); };
    const auto other = subject ? std::optional{opponent(subject->color)} : std::nullopt;

    std::optional<Result> result;
    if (says("resign", "resigns", "resigned", "认输", "認輸", "投了")) {
        result = {other, Ending::resign};
    } else if (says("timeout", "超时", "超時")) {
        result = {other, Ending::timeout};
    } else if (subject && says("win", "wins", "won", "胜", "勝")) {
        result = Result{subject->color};
    } else if (subject && says("loses", "lost", "负", "負")) {
        result = Result{other};
    } else if (!subject && says("draw", "drawn", "平局")) {
        result = drawn_game;
    }
    if (!result) return std::nullopt;
    text = rest;
    return Word{.kind = Kind::result, .result = result};
}

}  // namespace

std::optional<Word> Words::next() {
    take_while(rest_, separates_words);
    if (rest_.empty()) return std::nullopt;
    const std::string_view start = rest_;
    std::optional<Word> word;
    for (const auto take : {take_move, take_result, take_number, take_verdict, take_color}) {
        if (!word) word = take(rest_);
    }
    if (!word) {
        take_while(rest_, [](char c) { return !separates_words(c); });
        word.emplace();
    }
    // After the moves, a result may go on in words, as in "Black wins by five".
    if (std::exchange(after_move_, word->kind == Kind::move) && word->kind == Kind::result &&
        std::ranges::none_of(rest_, is_digit)) {
        rest_.remove_prefix(rest_.size());
    }
    word->text = start.substr(0, start.size() - rest_.size());
    return word;
}

void refuse_word(const Word& word, int line) {
    throw BadRecord{line, tr("{} is not a move such as h8.", quote(word.text))};
}

void add_moves(std::string_view text, int line, Draft& draft) {
    Words words{text};
    while (const auto word = words.next()) {
        if (word->kind == Kind::other) refuse_word(*word, line);
        if (word->kind == Kind::move) draft.add({word->move, {}, line, std::string{word->text}});
    }
}

void add_hex_moves(std::string_view digits, int origin, int line, Draft& draft) {
    for (std::size_t at = 0; at < digits.size(); at += 2) {
        const std::string pair{digits.substr(at, 2)};
        std::uint8_t byte = 0;
        if (std::from_chars(pair.data(), pair.data() + pair.size(), byte, 16).ptr - pair.data() != 2) {
            throw BadRecord{line, tr("{} is not a move of two hex digits, such as 88.", quote(pair))};
        }
        const bool passes = byte == 0 && origin == 1;
        draft.add({passes ? pass_move : point_near_board(byte / 16, byte % 16, origin), {}, line, pair});
    }
}

}  // namespace gobang::records

#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "common/records/draft.hpp"

namespace gobang::records {

/// One piece of a game that is written out, as in "1. h8 i9 2. j10 white 0-1".
struct Word {
    enum class Kind : std::uint8_t { move, number, color, result, other };

    Kind kind = Kind::other;
    std::string_view text{};

    // Each is set for its own kind.
    Move move{};
    int number = 0;
    Stone color = Stone::black;
    std::optional<Result> result{};
};

/// Hands out the words of one line. Punctuation only separates them, and moves need nothing between them.
class Words {
public:
    explicit Words(std::string_view line) : rest_{line} {}

    std::optional<Word> next();

private:
    std::string_view rest_;
    bool after_move_ = false;
};

/// The error for a word of the kind `other` among moves.
[[noreturn]] void refuse_word(const Word& word, int line);

/// Adds the moves of a text, and refuses any word of the kind `other`.
void add_moves(std::string_view text, int line, Draft& draft);

/// Adds moves of two hex digits each, column and row, which count from `origin`. Counted from 1, `00` is a pass.
void add_hex_moves(std::string_view digits, int origin, int line, Draft& draft);

}  // namespace gobang::records

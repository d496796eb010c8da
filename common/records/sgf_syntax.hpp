#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "common/rules/outcome.hpp"

namespace gobang::records {

/// Where one game of a file begins, and how its bytes pair up.
struct SgfStart {
    std::string_view rest;
    int line = 1;
    /// The byte after a high one belongs to its character, even if it reads as `]` or `\`.
    bool double_byte = false;
};

/// A fault in one game does not keep the others from being found.
std::vector<SgfStart> find_sgf_games(std::string_view source);

/// Hands out the pieces of one game, and keeps no more than a count of its depth.
class SgfTokens {
public:
    enum class Kind : std::uint8_t { open, close, node, value, fault, end };

    explicit SgfTokens(const SgfStart& start) : at_{start} {}

    /// After a fault it goes on as best it can.
    Kind next();

    /// Of a value: its property as the file spells it, and its bytes with no escapes and with LF for a line break.
    std::string_view name() const { return name_; }
    const std::string& bytes() const { return bytes_; }
    int line() const { return line_; }
    [[noreturn]] void throw_fault() const;

    /// Passes over what lies before the next game. False if there is none.
    bool seek_game();
    const SgfStart& place() const { return at_; }

private:
    enum class Fault : std::uint8_t { stray_text, no_value, open_value, open_game };

    char take();
    void skip_spaces();
    Kind take_value();
    Kind failed(Fault fault);

    SgfStart at_;
    int depth_ = 0;
    bool ended_ = false;
    std::string_view name_;
    std::string bytes_;
    int line_ = 1;
    Fault fault_ = Fault::open_game;
    std::string_view stray_text_;
};

/// What follows the `+` of a result, for the endings that SGF has a letter for.
struct SgfEnding {
    Ending ending;
    std::string_view letter;
    std::string_view word;
};
inline constexpr std::array<SgfEnding, 3> sgf_endings{{
    {Ending::resign, "R", "Resign"},
    {Ending::timeout, "T", "Time"},
    {Ending::abandon, "F", "Forfeit"},
}};

}  // namespace gobang::records

#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "protocol/state.hpp"

namespace gobang::terminal {

/// A line cut after its first word.
struct TypedLine {
    /// In lower case, and with full-width characters as ASCII.
    std::string word;
    /// As typed.
    std::string rest;
};

TypedLine split_line(std::string_view line);

/// What the line asks of the match, if anything. The state tells a count from a move, and which offer is answered.
std::optional<Command> command_in(const TypedLine& line, const protocol::State& state);

std::string typing_help();

}  // namespace gobang::terminal

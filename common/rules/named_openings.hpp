#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/rules/board.hpp"

namespace gobang {

/// One of renju's 26 ways to place the first three stones.
struct NamedOpening {
    /// D1 to D13 where the second stone is beside the first, and I1 to I13 where it is diagonal.
    std::string code;
    /// In the user's language, such as "Kagetsu".
    std::string name;
};

/// The opening of a game's first three moves, however it is turned or mirrored.
std::optional<NamedOpening> named_opening(const std::vector<Move>& moves, int size);

}  // namespace gobang

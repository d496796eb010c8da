#pragma once

#include <cstdint>
#include <vector>

#include "engine/board/position.hpp"
#include "engine/search/limits.hpp"

namespace gobang::engine {

struct Solution {
    /// Both sides' moves, to the mover's five. Empty if no win was proved, which does not prove that there is none.
    std::vector<Move> moves{};
    std::uint64_t nodes = 0;

    bool wins() const { return !moves.empty(); }
};

/// Proves a win for the side to move, against every legal defence. The position must hold no five. Of the limits, the
/// nodes, the deadline and the stop count, and with none of them it may never return. Writing out a win that is proved
/// may go beyond the nodes and the deadline, by a million nodes at most. Its table takes up to 32 MiB.
Solution find_win(const Position& position, const Limits& limits);

/// The same, for a win that begins with `first`. A point that the mover may not take does not win.
Solution find_win_with(const Position& position, Point first, const Limits& limits);

}  // namespace gobang::engine

#pragma once

#include <algorithm>

#include "engine/board/position.hpp"

namespace gobang::engine {

/// Whether the side to move can make five within `plies` against any defence, by trying every legal move.
inline bool wins_by_force(Position& position, int plies) {
    const Stone us = position.turn();
    if (position.has(us, Mark::five)) return true;
    if (plies < 3) return false;
    const auto after = [&](Cell cell, const auto& question) {
        position.play(cell);
        const bool answer = question();
        position.undo();
        return answer;
    };
    const auto every_reply_loses = [&] {
        if (position.has(opponent(us), Mark::five) || position.full()) return false;
        if (plies == 3 && !position.has(us, Mark::five)) return false;
        return std::ranges::all_of(position.legal_moves(), [&](Cell reply) {
            return after(reply, [&] { return wins_by_force(position, plies - 2); });
        });
    };
    return std::ranges::any_of(position.legal_moves(), [&](Cell move) { return after(move, every_reply_loses); });
}

}  // namespace gobang::engine

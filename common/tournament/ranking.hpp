#pragma once

#include "common/tournament/tournament.hpp"

namespace gobang::tournament {

/// A draw in an arena scores nothing with fewer moves than this.
inline constexpr int fewest_moves_of_a_draw = 10;

struct Ranked {
    Number number = 0;
    /// From 1. Before the first round it is the seed, and after that those whom nothing separates share one.
    int rank = 0;
    double points = 0;
    std::map<TieBreak, double> tie_breaks{};
    /// Beaten in a knockout.
    bool out = false;
    /// In an arena: their next game counts double.
    bool streak = false;

    double value_of(TieBreak tie_break) const { return tie_breaks.contains(tie_break) ? tie_breaks.at(tie_break) : 0; }
};

/// The listed entrants, the best first.
using Ranking = std::vector<Ranked>;

Ranking ranking_of(const Tournament& tournament);

}  // namespace gobang::tournament

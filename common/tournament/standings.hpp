#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "common/tournament/crosstable.hpp"

namespace gobang::tournament {

std::vector<TieBreak> usual_tie_breaks(System system);

struct Standing {
    Seed seed = 0;
    /// From 1. Those whom nothing separates share one.
    std::size_t rank = 0;
    double points = 0;
    /// Every tie-break that is an entrant's own number, which is all but the direct encounter.
    std::map<TieBreak, double> tie_breaks{};
};

/// The best first. A pending game counts for nothing.
std::vector<Standing> standings_of(const Crosstable& table, System system, const std::vector<TieBreak>& order);

}  // namespace gobang::tournament

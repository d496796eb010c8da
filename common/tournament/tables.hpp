#pragma once

#include "common/tournament/tournament.hpp"

namespace gobang::tournament {

/// A tournament's crosstable, with the entrant at each seed.
struct Table {
    std::vector<Number> numbers{};
    /// Its names are empty.
    Crosstable entrants{};
    std::map<Number, Seed> seeds{};

    Seed seed_of(Number number) const { return seeds.at(number); }
};

/// In a knockout or an arena, each game goes in the first column where both its players are free. Nothing if that takes
/// more than `max_rounds`.
std::optional<Table> table_of(const Tournament& tournament);

}  // namespace gobang::tournament

#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <vector>

#include <tl/expected.hpp>

#include "common/tournament/crosstable.hpp"

namespace gobang::tournament {

using Criteria = std::set<Criterion>;

struct SwissRound {
    /// What the top seed has in their first game.
    Side top_seed = Side::first;
    /// In the last round the limits on sides yield to scores, for a pair with someone above 50%.
    bool last = false;
    std::set<Seed> sitting_out{};
    /// No two of one group meet.
    std::vector<std::set<Seed>> kept_apart{};
    /// These are broken only as often as they must be.
    Criteria relaxed{};
};

struct NoPairing {
    /// Each of these would give a pairing if it were relaxed too. None holds more than it needs, and there is at least
    /// one.
    std::vector<Criteria> remedies;
};

/// The next round, for a table with no pending game. The same input always gives the same pairing.
tl::expected<Pairing, NoPairing> pair_swiss(const Crosstable& table, const SwissRound& round);

}  // namespace gobang::tournament

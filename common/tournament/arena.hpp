#pragma once

#include "common/tournament/ranking.hpp"

namespace gobang::tournament {

inline constexpr int max_arena_games = 50'000;
/// Two who have just met wait this long for someone else, unless they are alone.
inline constexpr Millis rematch_wait = std::chrono::seconds{30};

/// New boards for those who are `present`, have no game and have rested. The one who has waited longest is served
/// first, with the nearest in rank.
Events pair_arena(const Tournament& tournament, const std::set<Number>& present, Timestamp now);

}  // namespace gobang::tournament

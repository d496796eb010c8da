#pragma once

#include <bit>
#include <map>

#include "common/tournament/board.hpp"

namespace gobang::tournament {

constexpr int knockout_rounds(std::size_t entrants) { return static_cast<int>(std::bit_width(entrants - 1)); }

/// The first round, for at least two. The top seeds have the byes, and meet each other as late as can be.
std::vector<Opponents> seed_bracket(const std::vector<Number>& seeding);

/// How a match stands. It has its planned games, and a decider if they leave it level. A forfeit loses it.
struct Contest {
    bool over = false;
    /// Nobody goes through from a match that both forfeit.
    std::optional<Number> winner{};
    /// The game that it needs, unless one is pending.
    std::optional<Opponents> next{};
    /// Its pending boards that come after a result or another pending one.
    std::vector<int> needless{};
};

/// By their places in the bracket.
std::map<int, Contest> contests_of(const Round& round, int games);
/// Whether all its matches are over, and no two go through.
bool is_last_round(const Round& round, int games);
/// The round after one whose matches are all over. The higher seed opens.
std::vector<Opponents> pair_winners(const Round& round, int games, const std::vector<Number>& seeding);

}  // namespace gobang::tournament

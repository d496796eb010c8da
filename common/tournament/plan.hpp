#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "common/match/settings.hpp"
#include "common/tournament/systems.hpp"

namespace gobang::tournament {

/// What the organiser decides of a tournament.
struct Plan {
    std::string name{};
    System system = System::swiss;
    Settings settings{};
    /// No game is played on the server: the organiser enters every result.
    bool over_the_board = false;
    /// Of a Swiss. Without it, the field at the first round decides.
    std::optional<int> rounds{};
    /// Between two players of a round robin, or in a knockout's match before its decider.
    int games = 1;
    /// Of an arena.
    Millis duration{};
    std::optional<Timestamp> starts_at{};
    /// With this, a round follows the last by itself. In an arena it is each player's rest after a game.
    std::optional<Millis> pause{};
    /// For a player to come to their board.
    Millis wait{};
    bool undo = false;
    std::vector<TieBreak> tie_breaks{};

    bool operator==(const Plan&) const = default;
};

}  // namespace gobang::tournament

#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "common/tournament/crosstable.hpp"

namespace gobang::tournament {

/// An entrant's, from 1 in the order of entry. It never changes.
using Number = int;

/// Both count from 1.
struct BoardId {
    int round = 0;
    int board = 0;

    auto operator<=>(const BoardId&) const = default;
};

/// Who meets whom. With no second it is a bye.
struct Opponents {
    Number first = 0;
    std::optional<Number> second{};
    /// In a knockout: the place in the round's bracket, from 1.
    std::optional<int> match{};
    bool decider = false;

    bool seats(Number entrant) const { return first == entrant || second == entrant; }
    Number at(Side side) const { return side == Side::first ? first : second.value(); }
    bool operator==(const Opponents&) const = default;
};

struct Board : Opponents {
    std::optional<std::string> room{};
    std::optional<Verdict> verdict{};
    std::optional<std::string> game{};
    /// The game had too few moves for a draw to score in an arena.
    bool brief = false;
    /// A correction has made it needless. It stays, so that the boards after it keep their numbers.
    bool struck = false;

    bool is_pending() const { return second && !verdict && !struck; }
    /// It must have a second.
    Outcome outcome_for(Side side) const;
    bool operator==(const Board&) const = default;
};

using Round = std::vector<Board>;

/// Nothing if neither is at fault.
std::optional<Verdict> forfeit_by(bool first, bool second);

}  // namespace gobang::tournament

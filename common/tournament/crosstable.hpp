#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "common/tournament/systems.hpp"

namespace gobang::tournament {

/// An entrant's place in the starting order, from 0.
using Seed = std::size_t;

/// `first` opens the game, whichever colour the opening then gives them.
enum class Side : std::uint8_t { first, second };
constexpr Side other(Side side) { return side == Side::first ? Side::second : Side::first; }

enum class Outcome : std::uint8_t {
    /// Paired, with no result yet.
    pending,
    win,
    draw,
    loss,
    forfeit_win,
    forfeit_loss,
    /// Left over when a round was paired.
    allocated_bye,
    full_point_bye,
    half_point_bye,
    absent,
};

/// What one entrant did in one round.
struct Entry {
    Outcome outcome = Outcome::absent;
    std::optional<Seed> opponent{};
    /// It has a meaning only beside an opponent.
    Side side = Side::first;

    /// Halves and quarters are exact in a double, so scores and tie-breaks can be compared with `==`.
    double points() const;
    bool played() const;
    bool operator==(const Entry&) const = default;
};

struct Entrant {
    std::string name;
    /// One for each round that has been paired.
    std::vector<Entry> rounds{};

    double points() const;
    bool operator==(const Entrant&) const = default;
};

/// Everyone in the starting order. All have as many rounds, and two opponents' entries mirror each other.
using Crosstable = std::vector<Entrant>;

inline std::size_t rounds_paired(const Crosstable& table) { return table.empty() ? 0 : table.front().rounds.size(); }

struct Pair {
    Seed first = 0;
    Seed second = 0;

    bool operator==(const Pair&) const = default;
};

struct Pairing {
    /// From the top board down.
    std::vector<Pair> boards{};
    std::optional<Seed> bye{};

    bool operator==(const Pairing&) const = default;
};

}  // namespace gobang::tournament

#pragma once

// The words of tournaments, which messages and files share.

#include <cstddef>
#include <cstdint>

#include "common/base/names.hpp"

namespace gobang::tournament {

/// Pairing a Swiss round weighs every possible game, so its cost grows with the square of this.
inline constexpr std::size_t max_entrants = 1000;
/// Enough for a double round robin of 50.
inline constexpr std::size_t max_rounds = 99;

enum class System : std::uint8_t { swiss, round_robin, knockout, arena };
constexpr auto names_of(System /*tag*/) { return name_list("swiss", "round_robin", "knockout", "arena"); }

/// A board's result. It speaks of who was first and second, whichever colours the opening gave them.
enum class Verdict : std::uint8_t { first_wins, second_wins, draw, second_forfeits, first_forfeits, both_forfeit };
constexpr auto names_of(Verdict /*tag*/) { return name_list("1-0", "0-1", "1/2", "+-", "-+", "--"); }

/// What a round brings that an entrant sits out by agreement.
enum class Bye : std::uint8_t { zero, half, full };
constexpr auto names_of(Bye /*tag*/) { return name_list("zero", "half", "full"); }

enum class Stage : std::uint8_t { open, running, finished };
constexpr auto names_of(Stage /*tag*/) { return name_list("open", "running", "finished"); }

/// What a Swiss pairing never allows, unless the organiser relaxes it.
enum class Criterion : std::uint8_t {
    /// One side three times running, or three times more than the other.
    sides,
    /// A bye for someone who has had a point without playing.
    bye,
    /// A game between two who are kept apart.
    apart,
    /// A second game between the same two.
    rematch,
};
constexpr auto names_of(Criterion /*tag*/) { return name_list("sides", "bye", "apart", "rematch"); }

/// As the 2024 edition of FIDE's regulations C.07 defines them.
enum class TieBreak : std::uint8_t {
    buchholz,
    buchholz_cut1,
    buchholz_median,
    sonneborn_berger,
    direct_encounter,
    /// Rounds that gave a full point, played or not.
    wins,
    games_won,
};
constexpr auto names_of(TieBreak /*tag*/) {
    return name_list("buchholz", "buchholz_cut1", "buchholz_median", "sonneborn_berger", "direct_encounter", "wins",
                     "games_won");
}

}  // namespace gobang::tournament

#include "common/tournament/board.hpp"

namespace gobang::tournament {

Outcome Board::outcome_for(Side side) const {
    if (!verdict) return Outcome::pending;
    const bool is_first = side == Side::first;
    switch (*verdict) {
        case Verdict::first_wins: return is_first ? Outcome::win : Outcome::loss;
        case Verdict::second_wins: return is_first ? Outcome::loss : Outcome::win;
        case Verdict::draw: return Outcome::draw;
        case Verdict::second_forfeits: return is_first ? Outcome::forfeit_win : Outcome::forfeit_loss;
        case Verdict::first_forfeits: return is_first ? Outcome::forfeit_loss : Outcome::forfeit_win;
        case Verdict::both_forfeit: break;
    }
    return Outcome::forfeit_loss;
}

std::optional<Verdict> forfeit_by(bool first, bool second) {
    if (first) return second ? Verdict::both_forfeit : Verdict::first_forfeits;
    return second ? std::optional{Verdict::second_forfeits} : std::nullopt;
}

}  // namespace gobang::tournament

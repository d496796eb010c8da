#pragma once

#include <optional>
#include <vector>

#include "common/rules/board.hpp"
#include "common/rules/opening.hpp"
#include "common/rules/opening_progress.hpp"
#include "common/rules/outcome.hpp"
#include "common/rules/refusal.hpp"
#include "common/rules/rule.hpp"

namespace gobang {

/// Which game is played.
struct Variant {
    int size = default_board_size;
    Rule rule = Rule::freestyle;
    Opening opening = Opening::none;

    bool operator==(const Variant&) const = default;
};

/// Refuses a size that is out of range, or too small for the opening.
Expected<> check_variant(const Variant& variant);

/// The colour that moves once `ply` moves are made. A pass is a move.
constexpr Stone color_at_ply(int ply) { return ply % 2 == 0 ? Stone::black : Stone::white; }

/// One game as the rules see it: a list of actions, and what follows from them. It knows no players and no time.
class Game {
public:
    /// The variant must pass `check_variant`.
    explicit Game(const Variant& variant);

    const Variant& variant() const { return variant_; }
    const Board& board() const { return board_; }
    const std::vector<Action>& actions() const { return actions_; }
    const std::vector<Move>& moves() const { return moves_; }
    int ply() const { return static_cast<int>(moves_.size()); }

    /// The colour of the next stone.
    Stone next_stone() const { return color_at_ply(ply()); }
    /// The colour held by the player who must act. In an opening it can differ from `next_stone`.
    Stone turn() const;
    /// Whether the player who began now holds White.
    bool swapped() const;
    /// Nothing once the opening is over.
    std::optional<Expectation> expected() const;
    /// Black's forbidden points, when the next stone is black and the rule is renju.
    std::vector<Point> forbidden() const;
    /// Set when the board itself ends the game: a five, a full board or two passes.
    const std::optional<Outcome>& outcome() const { return outcome_; }

    Expected<> check(const Action& action) const;
    /// What `outcome`, `turn` and `swapped` would say after an action that passed `check`.
    struct Prospect {
        std::optional<Outcome> outcome;
        Stone turn = Stone::black;
        bool swapped = false;
    };
    Prospect after(const Action& action) const;
    /// Plays an action that passed `check`, now or when it was recorded.
    void play(const Action& action);

    /// The lowest ply to which play can return: moves up to the opening's last choice stay.
    int undo_floor() const { return undo_floor_; }
    /// Takes back moves until `ply` are left, which is at least `undo_floor`.
    void rewind(int ply);

    bool operator==(const Game&) const = default;

private:
    bool fouls_apply() const { return variant_.rule == Rule::renju && next_stone() == Stone::black; }
    Expected<> check_pass() const;
    std::optional<Outcome> outcome_of(Move move) const;
    void play_move(Move move);

    Variant variant_;
    Board board_;
    OpeningProgress opening_;
    int undo_floor_ = 0;
    std::vector<Action> actions_;
    std::vector<Move> moves_;
    std::optional<Outcome> outcome_;
};

/// The same moves with no opening rule, so that any of them can be taken back.
Game without_opening(const Game& game);

}  // namespace gobang

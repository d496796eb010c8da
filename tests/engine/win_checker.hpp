#pragma once

#include <algorithm>
#include <vector>

#include "common/rules/game.hpp"
#include "common/rules/renju.hpp"
#include "engine/study/prover.hpp"

namespace gobang::engine {

/// Checks that the side to move wins, by playing every defence to the five. It judges by `common`'s rules alone. The
/// engine only suggests the attacker's moves, so no fault in it can make a check pass.
class WinChecker {
public:
    explicit WinChecker(const Game& game)
        : board_{game.board()},
          rule_{game.variant().rule},
          attacker_{game.next_stone()},
          adviser_{Position{game}, 1 << 22} {}

    /// Within so many plies.
    bool wins_with(Point move, int plies) {
        if (plies < 1 || !is_legal(move, attacker_)) return false;
        return makes_five(move, attacker_) || after(move, attacker_, [&] { return every_defence_loses(plies - 1); });
    }

private:
    bool makes_five(Point point, Stone stone) const {
        return !board_.at(point) && winning_run(board_, rule_, point, stone);
    }

    bool is_legal(Point point, Stone stone) const {
        const bool has_fouls = rule_ == Rule::renju && stone == Stone::black;
        return board_.contains(point) && !board_.at(point) && !(has_fouls && foul_at(board_, point));
    }

    template <class Question>
    bool after(Move move, Stone stone, Question question) {
        if (move) board_.place(*move, stone);
        adviser_.play(move ? cell_of(*move) : no_cell);
        const bool answer = question();
        adviser_.undo();
        if (move) board_.remove(*move);
        return answer;
    }

    bool every_defence_loses(int plies) {
        const Stone defender = opponent(attacker_);
        const std::vector<Point> empty = board_.points_holding(std::nullopt);
        if (plies < 2 || empty.empty()) return false;
        std::vector<Point> fives = empty;
        std::erase_if(fives, [&](Point point) { return !makes_five(point, attacker_); });
        const auto has_five = [&] {
            return std::ranges::any_of(fives, [&](Point point) { return makes_five(point, attacker_); });
        };
        const auto goes_on_to_win = [&] { return wins_as_advised(plies - 1); };
        const auto loses = [&](Point defence) {
            if (makes_five(defence, defender)) return false;
            board_.place(defence, defender);
            const bool loses_at_once = has_five();
            board_.remove(defence);
            return loses_at_once || !is_legal(defence, defender) || after(defence, defender, goes_on_to_win);
        };
        const bool pass_loses = rule_ != Rule::renju || has_five() || after(pass_move, defender, goes_on_to_win);
        return pass_loses && std::ranges::all_of(empty, loses);
    }

    /// It asks for short wins first, which are the quickest to check.
    bool wins_as_advised(int plies) {
        for (int budget = Prover::budget_step; budget <= Prover::max_budget; budget += budget / 2) {
            for (int length = 1; length <= plies; length += 2) {
                const Prover::Step step = adviser_.winning_move({length <= 5 ? Prover::max_budget : budget, length});
                if (step.distance) return wins_with(point_of(step.move), plies);
            }
        }
        return false;
    }

    Board board_;
    Rule rule_;
    Stone attacker_;
    Prover adviser_;
};

}  // namespace gobang::engine

#include "engine/play/review.hpp"

#include <utility>

namespace gobang::engine {
namespace {

/// How much of the point a move must give away.
constexpr double mistake_loss = 0.15;
constexpr double blunder_loss = 0.30;
/// A move that keeps this share has probably only taken a longer way to win, beyond the search's sight.
constexpr double still_winning_share = 0.97;

Evaluation evaluation_of(Score score, Stone mover) {
    const Score for_black = mover == Stone::black ? score : -score;
    if (for_black.is_win()) return {1, Stone::black};
    if (for_black.is_loss()) return {0, Stone::white};
    return {for_black.share()};
}

Evaluation evaluation_of(const Outcome& outcome) {
    return outcome.winner ? evaluation_of(Score::win_at(0), *outcome.winner) : Evaluation{};
}

class Reviewer {
public:
    Reviewer(Thinker& thinker, Limits limits) : thinker_{thinker}, limits_{std::move(limits)} {
        limits_.needs_score = true;
    }

    Finding search(const Game& game) { return thinker_.search(Position{game}, limits_); }

    /// Judges `move`, whose evaluation is set, against the best that the search found in the game before it.
    void judge(ReviewedMove& move, const Game& before, const Finding& best) {
        const Stone mover = before.next_stone();
        if (best.move == no_cell || move.played == point_of(best.move)) return;
        const double kept = move.evaluation.share_of(mover);
        // A five that was there for the taking is missed by anything short of another forced win.
        const bool had_five =
            winning_run(before.board(), before.variant().rule, point_of(best.move), mover).has_value();
        const bool let_go = had_five ? move.evaluation.forced_winner != mover : kept < still_winning_share;
        if (best.score.is_win() && let_go) move.winning_line = winning_line(before, best.move);

        const double lost = best.score.share() - kept;
        if (!move.winning_line.empty()) {
            move.verdict = Verdict::missed_win;
        } else if (lost >= mistake_loss) {
            move.verdict = lost >= blunder_loss ? Verdict::blunder : Verdict::mistake;
        } else {
            return;
        }
        move.better = point_of(best.move);
    }

private:
    /// Plays the win out under the real rules. It is empty if that does not end in the mover's five.
    std::vector<Move> winning_line(Game game, Cell first) {
        const Stone winner = game.next_stone();
        std::vector<Move> line;
        for (Cell cell = first; std::ssize(line) < max_ply && !limits_.stop.stop_requested();) {
            const Move move = cell == no_cell ? pass_move : point_of(cell);
            if (!game.check(move)) break;
            game.play(line.emplace_back(move));
            if (game.outcome()) return game.outcome()->winner == winner ? line : std::vector<Move>{};
            const Finding found = search(game);
            if (game.next_stone() == winner && !found.score.is_win()) break;
            cell = found.move;
        }
        return {};
    }

    Thinker& thinker_;
    Limits limits_;
};

/// How many moves were made under the opening rule, where the strongest stone is often not the aim.
int moves_in_opening(const Game& game) {
    Game replay{game.variant()};
    for (const Action& action : game.actions()) {
        if (!replay.expected()) break;
        replay.play(action);
    }
    return replay.ply();
}

}  // namespace

std::optional<Review> review_game(Thinker& thinker, const Game& game, const Limits& limits, const Progress& progress,
                                  int skipped) {
    Reviewer reviewer{thinker, limits};
    const int total = game.ply();
    const int first_judged = moves_in_opening(game);
    Game board = without_opening(game);

    // From the last move to the first, so that the hash table carries what happened later into earlier searches.
    Review review(total);
    Evaluation later = game.outcome() ? evaluation_of(*game.outcome())
                                      : evaluation_of(reviewer.search(board).score, board.next_stone());
    for (int ply = total - 1; ply >= skipped; --ply) {
        board.rewind(ply);
        const Finding best = reviewer.search(board);
        ReviewedMove& move = review[ply] = {game.moves()[ply], later};
        if (ply >= first_judged) reviewer.judge(move, board, best);
        if (limits.stop.stop_requested()) return std::nullopt;
        later = evaluation_of(best.score, board.next_stone());
        if (progress) progress(total - ply, total);
    }
    return review;
}

}  // namespace gobang::engine

#include "common/rules/game.hpp"

#include <cassert>
#include <utility>

#include "common/rules/placing.hpp"
#include "common/rules/renju.hpp"
#include "common/text/translate.hpp"

namespace gobang {
namespace {

constexpr int moves_before_passing = 3;

}  // namespace

Expected<> check_variant(const Variant& variant) {
    if (variant.size < min_board_size || variant.size > max_board_size) {
        return refuse(Code::bad_request, tr("The size must be {} to {}.", min_board_size, max_board_size),
                      {Cause::range, "size", min_board_size, max_board_size});
    }
    if (const int needed = min_size_for(variant.opening); variant.size < needed) {
        return refuse(Code::bad_request, tr("This opening needs a board of at least {0}x{0}.", needed),
                      {Cause::opening_size, "size", needed});
    }
    return {};
}

Game::Game(const Variant& variant) : variant_{variant}, board_{variant.size}, opening_{variant.opening} {}

Stone Game::turn() const { return opening_.step() ? opening_.step()->by : next_stone(); }

bool Game::swapped() const { return opening_.swapped(); }

std::optional<Expectation> Game::expected() const {
    if (!opening_.step()) return std::nullopt;
    return opening_.expected(next_stone());
}

std::vector<Point> Game::forbidden() const {
    return fouls_apply() && !outcome_ ? forbidden_points(board_) : std::vector<Point>{};
}

Expected<> Game::check(const Action& action) const {
    if (outcome_) return refuse(Code::not_playing, tr("The game is over."));
    // An opening ends before Black has the five stones that a foul takes.
    if (opening_.step()) return opening_.check(action, board_);

    const auto* move = std::get_if<Move>(&action);
    if (!move) return refuse(Code::wrong_step, tr("There is nothing to choose now."));
    if (!*move) return check_pass();
    return check_stone(board_, variant_.rule, **move, next_stone());
}

Expected<> Game::check_pass() const {
    if (variant_.rule != Rule::renju) return refuse(Code::cannot_pass, tr("Only renju allows a pass."));
    if (ply() < moves_before_passing) return refuse(Code::cannot_pass, tr("The first three moves cannot be passes."));
    return {};
}

void Game::play(const Action& action) {
    const Step* step = opening_.step();
    actions_.push_back(action);
    if (const auto* move = std::get_if<Move>(&action)) play_move(*move);
    if (!step) return;
    if (step->kind != StepKind::place) undo_floor_ = ply();
    opening_.advance(actions_.back());
}

Game::Prospect Game::after(const Action& action) const {
    if (!opening_.step()) return {outcome_of(std::get<Move>(action)), opponent(next_stone()), swapped()};
    // Copying a game costs more than all else that a move does, but an opening is short.
    Game next = *this;
    next.play(action);
    return {next.outcome(), next.turn(), next.swapped()};
}

std::optional<Outcome> Game::outcome_of(Move move) const {
    if (!move) {
        const bool follows_pass = !moves_.empty() && moves_.back() == pass_move;
        return follows_pass ? std::optional{Outcome{std::nullopt, Ending::passes}} : std::nullopt;
    }
    if (const auto run = winning_run(board_, variant_.rule, *move, next_stone())) {
        return Outcome{next_stone(), Ending::five, run->points()};
    }
    return board_.vacancies() == 1 ? std::optional{Outcome{std::nullopt, Ending::full_board}} : std::nullopt;
}

void Game::play_move(Move move) {
    if (auto outcome = outcome_of(move)) outcome_ = std::move(outcome);
    if (move) board_.place(*move, next_stone());
    moves_.push_back(move);
}

void Game::rewind(int ply) {
    assert(ply >= undo_floor_);
    // Replaying what stays is exact by construction, inside an opening too.
    Game earlier{variant_};
    for (const Action& action : actions_) {
        if (earlier.ply() == ply && std::holds_alternative<Move>(action)) break;
        earlier.play(action);
    }
    *this = std::move(earlier);
}

Game without_opening(const Game& game) {
    Game plain{{game.variant().size, game.variant().rule}};
    for (const Move move : game.moves()) plain.play(move);
    return plain;
}

}  // namespace gobang

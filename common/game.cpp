#include "common/game.hpp"

#include <fmt/core.h>

namespace gobang {

Expected<> check_variant(const Variant& variant) {
    if (variant.size < min_board_size || variant.size > max_board_size) {
        return refuse(Code::bad_request, fmt::format("The size must be {} to {}.", min_board_size, max_board_size));
    }
    if (variant.opening != Opening::none || variant.rule == Rule::renju) {
        return refuse(Code::bad_request, "Renju and openings are not supported.");
    }
    return {};
}

Game::Game(const Variant& variant) : variant_{variant}, board_{variant.size} {}

Stone Game::turn() const { return next_stone(); }

bool Game::swapped() const { return false; }

std::optional<Expectation> Game::expected() const { return std::nullopt; }

std::vector<Point> Game::forbidden() const { return {}; }

Expected<> Game::check(const Action& action) const {
    if (outcome_) return refuse(Code::not_playing, "The game is over.");
    const auto* move = std::get_if<Move>(&action);
    if (!move) return refuse(Code::wrong_step, "There is nothing to choose now.");
    if (!*move) return refuse(Code::cannot_pass, "Only renju allows a pass.");
    const Point point = **move;
    if (!board_.contains(point)) {
        return refuse(Code::off_board, fmt::format("{0} is off the {1}x{1} board.", to_string(point), board_.size()));
    }
    if (board_.at(point)) return refuse(Code::occupied, fmt::format("{} already holds a stone.", to_string(point)));
    return {};
}

void Game::play(const Action& action) {
    const Point point = *std::get<Move>(action);
    const Stone stone = next_stone();
    actions_.push_back(action);
    moves_.emplace_back(point);
    board_.place(point, stone);
    if (const auto run = winning_run(board_, variant_.rule, point, stone)) {
        outcome_ = Outcome{stone, Ending::five, run->points()};
    } else if (board_.full()) {
        outcome_ = Outcome{std::nullopt, Ending::full_board};
    }
}

int Game::undo_floor() const { return 0; }

void Game::rewind(int ply) {
    while (this->ply() > ply) {
        board_.remove(*moves_.back());
        moves_.pop_back();
        actions_.pop_back();
        outcome_.reset();
    }
}

}  // namespace gobang

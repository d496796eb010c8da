#include "tests/bench/scripts.hpp"

#include <random>

namespace gobang::bench {
namespace {

constexpr int shortest = 24;
constexpr int longest = 54;
constexpr std::size_t script_count = 32 * (longest - shortest + 1);

/// Random stones in the middle seven by seven points, or nine by nine for a long game.
Game game_of(int length, std::mt19937& random) {
    const int side = length < 35 ? 7 : 9;
    const auto near_centre = [&] { return 7 - side / 2 + static_cast<int>(random() % side); };
    for (;;) {
        Game game{Variant{}};
        while (!game.outcome() && game.ply() < length) {
            const Point point{near_centre(), near_centre()};
            if (!game.board().at(point)) game.play(point);
        }
        if (game.outcome() && game.ply() == length) return game;
    }
}

std::vector<Game> make_scripts() {
    std::mt19937 random{1};
    std::vector<Game> games;
    // Neighbours differ widely in length, so that their games do not end together.
    for (int i = 0; games.size() < script_count; ++i) {
        games.push_back(game_of(shortest + i * 12 % (longest - shortest + 1), random));
    }
    return games;
}

}  // namespace

const Game& script(std::size_t number) {
    static const std::vector<Game> games = make_scripts();
    return games[number % games.size()];
}

}  // namespace gobang::bench

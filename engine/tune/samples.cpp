#include "engine/tune/samples.hpp"

#include <algorithm>

namespace gobang::engine::tune {
namespace {

/// How much of a position's target comes from the next position's, which was searched one move deeper.
constexpr double hindsight = 0.65;

std::vector<double> target_shares(const TrainingGame& game) {
    std::vector<double> shares(game.turns.size());
    for (auto i = std::ssize(shares) - 1; i >= 0; --i) {
        const auto& turn = game.turns[i];
        shares[i] = turn.score.share();
        // What follows a stray move says nothing of the position before it.
        if (i + 1 < std::ssize(shares) && turn.played == turn.best && !turn.score.is_forced()) {
            shares[i] += hindsight * (1 - shares[i + 1] - shares[i]);
        }
    }
    return shares;
}

PolicySample::Option option_at(const Position& position, Cell cell) {
    const Stone us = position.turn();
    PolicySample::Option option{position.combination(us, cell), position.combination(opponent(us), cell), {}};
    for (int line = 0; line < line_count; ++line) {
        const int neighbourhood = neighbourhood_of(position.lines().through(cell, line));
        option.terms[line] = Model::neighbourhood_terms + neighbourhood_feature(neighbourhood, us);
    }
    for (int back = 0; back < 2; ++back) {
        option.terms[line_count + back] =
            Model::nearness_terms + back * nearness_features + nearness_feature(cell - position.last_move(back));
    }
    return option;
}

std::optional<PolicySample> policy_sample_of(const Position& position, Cell best) {
    const auto [cells, stance] = candidates_in(position);
    const auto* const found = std::ranges::find(cells, best);
    if (found == cells.end() || cells.size() < 2) return std::nullopt;
    PolicySample sample{stance, {}, static_cast<int>(found - cells.begin())};
    sample.options.reserve(cells.size());
    for (const Cell cell : cells) sample.options.push_back(option_at(position, cell));
    return sample;
}

}  // namespace

ValueSample value_sample_of(const Position& position) {
    std::array<std::uint16_t, Model::row_count> counts{};
    counts[Model::bias_row] = 1;
    for (const Stone stone : all_of<Stone>()) {
        const int first_row = stone == position.turn() ? Model::own_rows : Model::enemy_rows;
        for (Cell cell = cell_of({0, 0}); cell < cell_of({0, position.size()}); ++cell) {
            if (!position.marks(stone, cell).has(Mark::useful)) continue;
            for (const int feature : features_of(position.combination(stone, cell))) ++counts[first_row + feature];
        }
    }
    ValueSample sample;
    for (int row = 0; row < Model::row_count; ++row) {
        if (counts[row] > 0) sample.terms.push_back({static_cast<std::uint16_t>(row), counts[row]});
    }
    return sample;
}

void Samples::add(const TrainingGame& game, std::optional<Stone> mover) {
    Position position{Game{game.variant}};
    for (const Point point : game.opening) position.play(cell_of(point));
    const auto shares = target_shares(game);
    for (std::size_t i = 0; i < game.turns.size(); ++i) {
        const auto& turn = game.turns[i];
        const Stone us = position.turn();
        if (mover.value_or(us) == us && !evident_win(position, 0) && !position.has(opponent(us), Mark::five)) {
            values.emplace_back(value_sample_of(position)).share = static_cast<float>(shares[i]);
            // In a lost position the best move is only the slowest.
            auto policy = turn.score.is_loss() ? std::nullopt : policy_sample_of(position, cell_of(turn.best));
            if (policy) policies.push_back(std::move(*policy));
        }
        position.play(cell_of(turn.played));
    }
}

}  // namespace gobang::engine::tune

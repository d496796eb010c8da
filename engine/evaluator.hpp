#pragma once

#include <algorithm>
#include <array>

#include "engine/position.hpp"
#include "engine/weights.hpp"

namespace gobang::engine {

/// Estimates positions along one line of the search. It keeps the network's sums for each ply, so a move costs only
/// the points that it touched, and taking it back costs nothing.
class Evaluator {
public:
    /// The position is ply 0.
    Evaluator(const Weights& weights, const Position& position) : weights_{weights} {
        sums_[0] = weights.bias;
        for (Cell cell = 0; cell < grid_cells; ++cell) {
            for (const Stone stone : all_of<Stone>()) {
                exchange(sums_[0], stone, no_combination, position.combination(stone, cell));
            }
        }
    }

    /// Follows the position's last move, which led to `ply` from a ply that is already followed.
    void follow(const Position& position, int ply) {
        Weights::Row sums = sums_[ply - 1];
        for (const Position::Change& change : position.changes()) {
            exchange(sums, Stone::black, change.site.combinations[0], position.combination(Stone::black, change.cell));
            exchange(sums, Stone::white, change.site.combinations[1], position.combination(Stone::white, change.cell));
        }
        sums_[ply] = sums;
    }

    Score estimate(Stone mover, int ply) const {
        const int first = index_of(mover) * lane_count;
        const auto& lanes = sums_[ply].lanes;
        std::int64_t total = std::int64_t{lanes[first]} * Weights::lane_unit;
        for (int lane = first + 1; lane < first + lane_count; ++lane) {
            total += std::max<int>(lanes[lane], 0) * weights_.output.lanes[lane];
        }
        const auto value = static_cast<int>(total * Score::per_logit / (Weights::lane_unit * Weights::lane_unit));
        return {std::clamp(value, -Score::max_estimate, Score::max_estimate)};
    }

private:
    /// A plain loop, which compilers turn into the vector instructions that every 64-bit processor has.
    void exchange(Weights::Row& sums, Stone stone, Combination removed, Combination added) const {
        const auto& out = weights_.rows[index_of(stone)][removed].lanes;
        const auto& in = weights_.rows[index_of(stone)][added].lanes;
#pragma GCC unroll 32
        for (std::size_t i = 0; i < in.size(); ++i) {
            sums.lanes[i] = static_cast<std::int16_t>(sums.lanes[i] + in[i] - out[i]);
        }
    }

    const Weights& weights_;
    std::array<Weights::Row, max_ply + 1> sums_{};
};

}  // namespace gobang::engine

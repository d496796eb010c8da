#pragma once

#include <optional>
#include <span>

#include "engine/board/random.hpp"
#include "engine/tune/learner.hpp"

namespace gobang::engine::tune {

/// Where fitting starts: the network is small and random, but for a lane that ranks each pattern by its strength.
Model untuned_model(Random& random);

struct Course {
    int passes = 1;
    /// Only this side's positions, if given.
    std::optional<Stone> mover{};
};

/// Gradient descent on all three losses. It holds only the games in memory, and makes their samples as it goes.
void fit(Model& model, std::span<const TrainingGame> games, const Course& course, Random& random);

/// Fits from one start err in different ways, so their mean plays better than any of them. There must be some.
Model mean_of(std::span<const Model> models);

}  // namespace gobang::engine::tune

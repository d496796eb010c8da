#include "engine/tune/fit.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>

#include "engine/board/dispatch.hpp"

namespace gobang::engine::tune {
namespace {

struct Schedule {
    /// It falls in a straight line to nothing over the run.
    float first_rate;
    /// Pulls weights towards zero, so that the rare terms stay modest.
    float decay;
};
constexpr Schedule shared_schedule{0.004F, 0.1F};
/// A view departs from the others only where its own games keep asking for it.
constexpr Schedule view_schedule{0.0006F, 1};
constexpr std::size_t batch_size = 1024;
/// Positions of one game are alike, so a batch is drawn from this many games.
constexpr std::size_t games_shuffled_together = 1000;

/// What the search's whole numbers can hold.
constexpr float max_number = float{max_layer_weight} / (1 << unit_bits);

/// Kingma and Ba's optimiser, with weight decay kept apart from the gradient.
class Adam {
public:
    void step(Model& model, const Model& gradient, float pace) {
        warmth_ += (1 - square_memory) * (1 - warmth_);
        // The first steps are short, as the means have seen little.
        pace *= std::min(1.0F, 10 * warmth_);
        descend(model, gradient, 0, Layout::size, pace * shared_schedule.first_rate, shared_schedule.decay);
        descend(model, gradient, Layout::size, model.numbers.size(), pace * view_schedule.first_rate,
                view_schedule.decay);
    }

private:
    static constexpr float mean_memory = 0.9F;
    static constexpr float square_memory = 0.998F;

    GOBANG_HOT_FLOATS void descend(Model& model, const Model& gradient, std::size_t first, std::size_t end, float rate,
                                   float decay) {
        // Large enough that a term seen once in a batch does not move as far as one seen throughout.
        constexpr float least_square = 0.01F;
        float* __restrict numbers = model.numbers.data();
        float* __restrict means = means_.numbers.data();
        float* __restrict squares = squares_.numbers.data();
        const float* slopes = gradient.numbers.data();
        const float unbias = 1 / warmth_;
        for (std::size_t i = first; i < end; ++i) {
            // The floor keeps the averages of unused weights out of the slow, subnormal range.
            const float slope = slopes[i] + 1e-12F;
            means[i] += (1 - mean_memory) * (slope - means[i]);
            squares[i] += (1 - square_memory) * (slope * slope - squares[i]);
            const float step = means[i] / std::sqrt(squares[i] * unbias + least_square) + decay * numbers[i];
            numbers[i] = std::min(std::max(numbers[i] - rate * step, -max_number), max_number);
        }
    }

    Model means_;
    Model squares_;
    float warmth_ = 0;
};

void prefetch(const Sample& sample) {
    constexpr std::size_t spots_per_cache_line = 64 / sizeof(Sample::Spot);
    for (std::size_t i = 0; i < sample.spots.size(); i += spots_per_cache_line) __builtin_prefetch(&sample.spots[i]);
}

/// Lane 0 is the strength of the viewer's own patterns, and the rest of the network reads it from the start.
void rank_patterns(std::vector<float>& numbers) {
    for (int stronger = 0; stronger <= static_cast<int>(Pattern::five); ++stronger) {
        for (int weaker = 0; weaker <= stronger; ++weaker) {
            const int pair = pair_index(stronger, weaker);
            const float worth = static_cast<float>(stronger * stronger + weaker * weaker) / 100;
            numbers[Layout::terms + pair * view_lanes] = worth / 8;
            for (const Stance stance : {Stance::free, Stance::defending}) {
                numbers[Layout::glance(stance) + pair] = worth / 2;
                numbers[Layout::glance(stance) + combination_features + pair] = worth / 3;
            }
        }
    }
    numbers[Layout::first] = 1;
    numbers[Layout::first + view_lanes * hidden_count] = -1;
    for (const Stance stance : {Stance::free, Stance::defending}) {
        float* biases = &numbers[Layout::policy(stance) + hidden_count * lane_count];
        biases[0] = 1;
        biases[view_lanes] = 0.7F;
    }
}

}  // namespace

Model untuned_model(Random& random) {
    Model model;
    const auto scatter = [&](int first, int count, double size) {
        for (int i = first; i < first + count; ++i)
            model.numbers[i] = static_cast<float>((2 * random.fraction() - 1) * size);
    };
    scatter(Layout::terms, term_count * view_lanes, 0.02);
    scatter(Layout::first, Layout::first_size, 0.15);
    scatter(Layout::second, Layout::second_size + hidden_count, 0.2);
    scatter(Layout::policies, 2 * Layout::policy_size, 0.03);
    rank_patterns(model.numbers);
    return model;
}

void fit(Model& model, std::span<const TrainingGame> games, const Course& course, Random& random) {
    Learner learner;
    Adam adam;
    Model gradient;
    std::vector<std::size_t> order(games.size());
    std::iota(order.begin(), order.end(), 0);
    std::vector<Sample> samples;
    const auto total = static_cast<float>(games.size() * course.passes);
    for (int pass = 0; pass < course.passes; ++pass) {
        random.shuffle(order);
        for (std::size_t next = 0; next < games.size();) {
            const float pace = 1 - static_cast<float>(pass * games.size() + next) / total;
            const std::size_t end = std::min(next + games_shuffled_together, games.size());
            samples.clear();
            while (next < end) add_samples(games[order[next++]], course.mover, samples);
            random.shuffle(samples);
            for (std::size_t first = 0; first < samples.size(); first += batch_size) {
                const auto batch = std::span{samples}.subspan(first, std::min(batch_size, samples.size() - first));
                std::ranges::sort(batch, {}, &Sample::rule);
                learner.begin(model);
                for (std::size_t i = 0; i < batch.size(); ++i) {
                    if (i + 1 < batch.size()) prefetch(batch[i + 1]);
                    learner.learn(batch[i]);
                }
                learner.finish(gradient);
                adam.step(model, gradient, pace);
            }
        }
    }
}

Model mean_of(std::span<const Model> models) {
    Model mean;
    for (const Model& model : models)
        std::ranges::transform(mean.numbers, model.numbers, mean.numbers.begin(), std::plus{});
    for (float& number : mean.numbers) number /= static_cast<float>(models.size());
    return mean;
}

}  // namespace gobang::engine::tune

#include "engine/tune/fit.hpp"

#include <algorithm>
#include <cmath>

namespace gobang::engine::tune {
namespace {

using Numbers = std::vector<float>;
using Lanes = std::array<float, lane_count>;

struct Schedule {
    /// It falls in a straight line to nothing over the run.
    float first_rate;
    /// Pulls weights towards zero, so that the rare features stay modest.
    float decay;
};
constexpr Schedule value_schedule{0.002F, 0.05F};
constexpr Schedule policy_schedule{0.01F, 0.005F};
constexpr std::size_t batch_size = 512;

/// A move less likely than this has no gradient worth the time.
constexpr float negligible_chance = 0.0005F;

/// Kingma and Ba's optimiser, with weight decay kept apart from the gradient.
class Adam {
public:
    explicit Adam(std::size_t count) : means_(count), squares_(count) {}

    /// Leaves the gradient zero.
    void step(Numbers& weights, Numbers& gradient, float rate, float decay) {
        constexpr float mean_memory = 0.9F;
        constexpr float square_memory = 0.999F;
        // Large enough that a feature seen once in a batch does not move as far as one seen throughout.
        constexpr float least_square = 0.01F;
        warmth_ += (1 - square_memory) * (1 - warmth_);
        for (std::size_t i = 0; i < weights.size(); ++i) {
            // The floor keeps the averages of unused weights out of the slow, subnormal range.
            const float slope = gradient[i] + 1e-12F;
            means_[i] += (1 - mean_memory) * (slope - means_[i]);
            squares_[i] += (1 - square_memory) * (slope * slope - squares_[i]);
            weights[i] -= rate * (means_[i] / std::sqrt(squares_[i] / warmth_ + least_square) + decay * weights[i]);
            gradient[i] = 0;
        }
    }

private:
    Numbers means_;
    Numbers squares_;
    float warmth_ = 0;
};

template <class Sample, class AddGradient>
void descend(Numbers& weights, std::vector<Sample>& samples, Schedule schedule, int passes, Random& random,
             AddGradient add_gradient) {
    Adam adam{weights.size()};
    Numbers gradient(weights.size());
    const auto total = static_cast<float>(samples.size() * passes);
    std::size_t seen = 0;
    for (int pass = 0; pass < passes; ++pass) {
        random.shuffle(samples);
        for (const Sample& sample : samples) {
            add_gradient(sample, gradient);
            if (++seen % batch_size != 0) continue;
            adam.step(weights, gradient, schedule.first_rate * (1 - static_cast<float>(seen) / total), schedule.decay);
        }
    }
}

float logistic(float logit) { return 1 / (1 + std::exp(-logit)); }

constexpr int output_weight(int lane) { return Model::output_row * lane_count + lane; }

Lanes lanes_of(const Model& model, const ValueSample& sample) {
    Lanes lanes{};
    for (const auto [row, count] : sample.terms) {
        const float* weights = &model.value[row * lane_count];
#pragma GCC unroll 16
        for (int lane = 0; lane < lane_count; ++lane) lanes[lane] += static_cast<float>(count) * weights[lane];
    }
    return lanes;
}

float logit_of(const Model& model, const Lanes& lanes) {
    float logit = lanes[0];
    for (int lane = 1; lane < lane_count; ++lane)
        logit += std::max(lanes[lane], 0.0F) * model.value[output_weight(lane)];
    return logit;
}

void add_value_gradient(const Model& model, const ValueSample& sample, Numbers& gradient) {
    const Lanes lanes = lanes_of(model, sample);
    const float error = logistic(logit_of(model, lanes)) - sample.share;
    Lanes slopes{error};
    for (int lane = 1; lane < lane_count; ++lane) {
        if (lanes[lane] <= 0) continue;
        slopes[lane] = error * model.value[output_weight(lane)];
        gradient[output_weight(lane)] += error * lanes[lane];
    }
    for (const auto [row, count] : sample.terms) {
        float* sums = &gradient[row * lane_count];
        for (int lane = 0; lane < lane_count; ++lane) sums[lane] += static_cast<float>(count) * slopes[lane];
    }
}

/// Calls `visit` with the index in `Model::policy` of each of a move's terms.
template <class Visit>
void for_each_term(Stance stance, const PolicySample::Option& option, Visit visit) {
    const int first = Model::first_term(stance);
    for (const int feature : features_of(option.own)) visit(first + Model::own_terms + feature);
    for (const int feature : features_of(option.enemy)) visit(first + Model::enemy_terms + feature);
    for (const int term : option.terms) visit(first + term);
}

Numbers chances_of(const Model& model, const PolicySample& sample) {
    Numbers chances(sample.options.size());
    for (std::size_t i = 0; i < chances.size(); ++i) {
        float logit = 0;
        for_each_term(sample.stance, sample.options[i], [&](int term) { logit += model.policy[term]; });
        chances[i] = logit;
    }
    const float highest = std::ranges::max(chances);
    float total = 0;
    for (float& chance : chances) total += chance = std::exp(chance - highest);
    for (float& chance : chances) chance /= total;
    return chances;
}

void add_policy_gradient(const Model& model, const PolicySample& sample, Numbers& gradient) {
    Numbers errors = chances_of(model, sample);
    errors[sample.best] -= 1;
    for (std::size_t i = 0; i < errors.size(); ++i) {
        if (std::abs(errors[i]) < negligible_chance) continue;
        for_each_term(sample.stance, sample.options[i], [&](int term) { gradient[term] += errors[i]; });
    }
}

}  // namespace

Model untuned_model(Random& random) {
    Model model;
    const auto up_to = [&](double size) { return static_cast<float>((2 * random.fraction() - 1) * size); };
    for (int row = 0; row < Model::row_count; ++row) {
        for (int lane = 1; lane < lane_count; ++lane) {
            model.value[row * lane_count + lane] = up_to(row == Model::output_row ? 0.3 : 0.01);
        }
    }
    for (int stronger = 0; stronger <= static_cast<int>(Pattern::five); ++stronger) {
        for (int weaker = 0; weaker <= stronger; ++weaker) {
            const int pair = unordered_pairs(stronger) + weaker;
            const float worth = static_cast<float>(stronger * stronger + weaker * weaker) / 100;
            model.value[(Model::own_rows + pair) * lane_count] = worth / 40;
            model.value[(Model::enemy_rows + pair) * lane_count] = -worth / 50;
            for (const Stance stance : {Stance::free, Stance::defending}) {
                model.policy[Model::first_term(stance) + Model::own_terms + pair] = worth;
                model.policy[Model::first_term(stance) + Model::enemy_terms + pair] = worth * 2 / 3;
            }
        }
    }
    return model;
}

float value_of(const Model& model, const ValueSample& sample) { return logit_of(model, lanes_of(model, sample)); }

Loss loss_of(const Model& model, const Samples& samples) {
    const auto surprise = [](double chance) { return -std::log(std::max(chance, 1e-9)); };
    Loss loss;
    for (const ValueSample& sample : samples.values) {
        const double share = logistic(value_of(model, sample));
        const double entropy = sample.share * surprise(share) + (1 - sample.share) * surprise(1 - share);
        loss.value += entropy / static_cast<double>(samples.values.size());
    }
    for (const PolicySample& sample : samples.policies) {
        loss.policy += surprise(chances_of(model, sample)[sample.best]) / static_cast<double>(samples.policies.size());
    }
    return loss;
}

void fit(Model& model, Samples& samples, int passes, Random& random) {
    descend(model.value, samples.values, value_schedule, passes, random,
            [&](const ValueSample& sample, Numbers& gradient) { add_value_gradient(model, sample, gradient); });
    // The policy has no hidden layer, and settles sooner.
    descend(model.policy, samples.policies, policy_schedule, (passes + 3) / 4, random,
            [&](const PolicySample& sample, Numbers& gradient) { add_policy_gradient(model, sample, gradient); });
}

}  // namespace gobang::engine::tune

#include "engine/opening_play.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>
#include <vector>

#include "common/symmetry.hpp"

namespace gobang::engine {
namespace {

/// How many points are searched for one decision. It covers the largest proposal.
constexpr int max_points_weighed = 24;
/// More fifth stones than this are seldom all playable.
constexpr int highest_count_named = 3;

struct WeighedPoint {
    Point point;
    /// For the colour of the stone.
    Score score;
};

class OpeningPlayer {
public:
    OpeningPlayer(Thinker& thinker, const Game& game, Limits limits, Random& random)
        : thinker_{thinker}, game_{game}, limits_{std::move(limits)}, random_{random} {
        limits_.needs_score = true;
    }

    std::optional<Action> act(const Expectation& next) {
        switch (next.step) {
            case StepKind::choose: return Choice{option_of(better_colour())};
            case StepKind::count:
                return Choice{Count{random_.between(*next.min, std::clamp(highest_count_named, *next.min, *next.max))}};
            case StepKind::propose: return Choice{proposal(*next.min)};
            case StepKind::keep: return Move{weigh(next.points).back().point};
            case StepKind::place: break;
        }
        return placement(next.min || next.max);
    }

private:
    Stone better_colour() {
        const bool mover_leads = thinker_.search(Position{game_}, limits_).score >= Score{};
        return mover_leads ? game_.next_stone() : opponent(game_.next_stone());
    }

    std::optional<Action> placement(bool in_region) {
        auto points = points_by_nearness();
        std::erase_if(points, [&](Point point) { return !game_.check(point); });
        Game after = game_;
        after.play(points.front());
        const auto then = after.expected();
        // Only the last of several stones placed in one turn needs thought.
        if (game_.ply() == 0 && game_.variant().opening != Opening::swap1) return Move{points.front()};
        if (then && then->step == StepKind::place && after.turn() == game_.turn()) return Move{points.front()};

        const bool swap_follows = then && (then->step == StepKind::choose || then->step == StepKind::count);
        if (!swap_follows && !in_region) return std::nullopt;
        // The points beside the stones favour whoever takes them, so an even one may lie anywhere.
        if (swap_follows) random_.shuffle(points);
        const auto weighed = weigh(std::move(points));
        if (!swap_follows) return Move{weighed.front().point};
        // The opponent will take the better colour, so the best stone is the one that favours neither.
        return Move{std::ranges::min(weighed, {}, [](const auto& one) { return std::abs(one.score.value); }).point};
    }

    Proposal proposal(int count) {
        std::vector<Point> distinct;
        for (const Point point : points_by_nearness()) {
            const auto same = [&](Point other) { return equivalent_points(game_.board(), point, other); };
            if (std::ssize(distinct) < max_points_weighed && std::ranges::none_of(distinct, same)) {
                distinct.push_back(point);
            }
        }
        Proposal best;
        for (const WeighedPoint& weighed : weigh(distinct)) {
            if (std::ssize(best.points) < count) best.points.push_back(weighed.point);
        }
        return best;
    }

    /// The empty points, those nearest to the stones and the centre first, and equals in any order.
    std::vector<Point> points_by_nearness() {
        std::vector<std::pair<int, Point>> ranked;
        for (const Point point : game_.board().points_holding(std::nullopt)) {
            int remoteness = distance(point, game_.board().centre());
            for (const Move move : game_.moves()) remoteness += distance(point, *move);
            ranked.emplace_back(remoteness * max_points + random_.below(max_points), point);
        }
        std::ranges::sort(ranked);
        std::vector<Point> points;
        points.reserve(ranked.size());
        for (const auto& entry : ranked) points.push_back(entry.second);
        return points;
    }

    /// Searches the first few points, and gives them best first.
    std::vector<WeighedPoint> weigh(std::vector<Point> points) {
        if (std::ssize(points) > max_points_weighed) points.resize(max_points_weighed);
        Limits share = limits_;
        share.nodes /= points.size();
        Position position{game_};
        std::vector<WeighedPoint> weighed;
        for (const Point point : points) {
            position.play(cell_of(point));
            weighed.push_back({point, -thinker_.search(position, share).score});
            position.undo();
        }
        std::ranges::sort(weighed, {}, [](const auto& one) { return std::pair{-one.score, one.point}; });
        return weighed;
    }

    Thinker& thinker_;
    const Game& game_;
    Limits limits_;
    Random& random_;
};

static_assert(max_points_weighed >= max_proposed_points);

}  // namespace

std::optional<Action> opening_action(Thinker& thinker, const Game& game, const Limits& limits, Random& random) {
    const auto next = game.expected();
    return next ? OpeningPlayer{thinker, game, limits, random}.act(*next) : std::nullopt;
}

}  // namespace gobang::engine

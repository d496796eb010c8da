#include "engine/study/solver.hpp"

#include <algorithm>

#include "engine/study/prover.hpp"

namespace gobang::engine {
namespace {

constexpr std::uint64_t largest_proof_table = 32 << 20;
constexpr std::uint64_t proof_bytes_per_node = 16;
/// Leaves room under `max_ply` for a first move that is given, and for the five.
constexpr int longest_win = max_ply - 5;
/// Up to this distance every move is tried, so that no shorter win is missed.
constexpr int exhaustive_plies = 5;
/// Shortening a win may take this many nodes, and so many times those of its proof.
constexpr std::uint64_t shortening_nodes = 300'000;
constexpr std::uint64_t shortening_factor = 2;
/// A proof in hand is worth going beyond the limits for: so far to compare defences, and so far to write any line at
/// all.
constexpr std::uint64_t comparing_nodes = 300'000;
constexpr std::uint64_t writing_nodes = 1'000'000;

/// Finds a proof, and then walks down it: the attacker by the shortest win that it can find, the defender by the
/// longest.
class Solver {
public:
    Solver(const Position& position, const Limits& limits)
        : prover_{position, std::min(limits.nodes, largest_proof_table / proof_bytes_per_node) * proof_bytes_per_node},
          limits_{limits} {}

    /// With `no_cell`, any first move will do.
    Solution solve(Cell first) {
        if (first != no_cell) prover_.play(first);
        prover_.set_limits(limits_);
        const Prover::Distance proved = prove_at_any_cost(longest_win, budget_);
        if (!proved) return {{}, prover_.nodes()};
        const int distance = shortened_at_start(*proved);
        const Line line = first == no_cell ? attack(distance) : preceded_by(first, defend(distance));
        return {{line.rbegin(), line.rend()}, prover_.nodes()};
    }

private:
    /// Moves from the five backwards. It is empty if the solver was stopped.
    using Line = std::vector<Move>;

    static Line preceded_by(Cell cell, Line line) {
        if (!line.empty()) line.push_back(cell == no_cell ? pass_move : point_of(cell));
        return line;
    }

    /// The limits, with so many more nodes and no deadline.
    Limits extended_by(std::uint64_t nodes) {
        if (limits_.interrupted()) limits_.nodes = std::min(limits_.nodes, prover_.nodes());
        return {.nodes = limits_.nodes + nodes, .stop = limits_.stop};
    }

    Prover::Distance prove_at_any_cost(int plies, int& budget) {
        for (budget = 0;; budget += Prover::budget_step) {
            const Prover::Distance distance = prover_.prove({budget, plies});
            if (distance || prover_.stopped() || budget >= Prover::max_budget) return distance;
        }
    }

    /// A win in so many plies, with little more budget than the proof took.
    Prover::Distance prove_briefly(int plies) {
        const bool exhaustive = plies <= exhaustive_plies;
        prover_.set_limits(exhaustive ? extended_by(comparing_nodes) : limits_);
        return prover_.prove({exhaustive ? Prover::max_budget : budget_ + Prover::budget_step, plies});
    }

    /// The shortest win is often not the most obvious, so half of the nodes for shortening go on larger budgets.
    int shortened_at_start(int distance) {
        const std::uint64_t used = prover_.nodes();
        limits_.nodes = std::clamp(limits_.nodes, used, (1 + shortening_factor) * used + shortening_nodes);
        Limits half = limits_;
        half.nodes = used + (limits_.nodes - used) / 2;
        prover_.set_limits(half);
        int budget = budget_;
        while (distance - 2 > exhaustive_plies && budget <= Prover::max_budget && !prover_.stopped()) {
            const Prover::Distance shorter = prover_.prove({budget, distance - 2});
            distance = shorter.value_or(distance);
            if (!shorter) budget += Prover::budget_step;
        }
        return distance;
    }

    // Each of these is given a position that is won within that distance.

    Line attack(int distance) {
        while (const Prover::Distance shorter = prove_briefly(distance - 2)) distance = *shorter;
        prover_.set_limits(extended_by(writing_nodes));
        Prover::Step step;
        for (int budget = 0; !step.distance; budget += Prover::budget_step) {
            if (budget > Prover::max_budget || prover_.stopped()) return {};
            step = prover_.winning_move({budget, distance});
        }
        if (step.distance == 1) return {point_of(step.move)};
        prover_.play(step.move);
        Line line = defend(*step.distance - 1);
        prover_.undo();
        return preceded_by(step.move, std::move(line));
    }

    Line defend(int distance) {
        Line longest;
        for (const Cell defence : prover_.defences()) {
            prover_.play(defence);
            Line line = preceded_by(defence, attack_if_longer(static_cast<int>(longest.size()) - 1, distance - 1));
            prover_.undo();
            if (line.size() > longest.size()) longest = std::move(line);
            const bool is_spent = prover_.nodes() >= extended_by(comparing_nodes).nodes;
            if (longest.empty() || std::ssize(longest) == distance || is_spent) break;
        }
        return longest;
    }

    /// Nothing where the attacker wins within `plies`.
    Line attack_if_longer(int plies, int distance) {
        if (prove_briefly(plies)) return {};
        prover_.set_limits(extended_by(writing_nodes));
        int budget = 0;
        const Prover::Distance known = prove_at_any_cost(distance, budget);
        return known > plies ? attack(*known) : Line{};
    }

    Prover prover_;
    Limits limits_;
    /// What the proof took.
    int budget_ = 0;
};

}  // namespace

Solution find_win(const Position& position, const Limits& limits) { return Solver{position, limits}.solve(no_cell); }

Solution find_win_with(const Position& position, Point first, const Limits& limits) {
    if (!Board{position.size()}.contains(first)) return {};
    const Cell cell = cell_of(first);
    if (!position.is_empty(cell) || position.forbidden(position.turn(), cell)) return {};
    if (position.marks(position.turn(), cell).has(Mark::five)) return {{first}};
    return Solver{position, limits}.solve(cell);
}

}  // namespace gobang::engine

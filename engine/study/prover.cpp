#include "engine/study/prover.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "engine/search/fours.hpp"
#include "engine/search/root_moves.hpp"

namespace gobang::engine {
namespace {

// What the attacker pays from its budget. Blocking a four is free.
constexpr int cost_of_four = 6;
constexpr int cost_of_three = 8;
constexpr int cost_of_quiet_move = 36;
constexpr int cost_per_logit_of_shortfall = 8;
/// The further the network's estimate lies below this, the more budget a line must have left to go on.
constexpr Score promising_estimate{800};
constexpr int cost_per_logit_of_doubt = 10;
/// After each defence the attack is first tried with budgets that rise by this step, up to that limit.
constexpr int trial_budget_step = 32;
constexpr int trial_budget_limit = 256;
/// A win keeps its place in the table against a failure that took this many doublings of its work.
constexpr int worth_of_a_win = 2;

constexpr std::uint64_t proof_nodes_between_checks = 256;

Prover::Distance within(int plies, std::optional<Score> win) {
    return win && win->plies_to_five() <= plies ? Prover::Distance{win->plies_to_five()} : std::nullopt;
}

bool is_known_win(const ProofTable::Entry& entry, Prover::Scope scope) {
    return entry.win_plies > 0 && entry.win_plies <= scope.plies;
}

bool is_known_failure(const ProofTable::Entry& entry, Prover::Scope scope) {
    return entry.failed_budget >= scope.budget && entry.failed_plies >= scope.plies;
}

}  // namespace

Prover::Prover(Position position, std::size_t table_bytes)
    : position_{std::move(position)},
      attacker_{position_.turn()},
      weights_{Weights::of(position_.rule())},
      evaluator_{weights_, position_},
      table_{table_bytes} {}

void Prover::set_limits(Limits limits) {
    limits_ = std::move(limits);
    next_check_ = 0;
    stopped_ = false;
}

bool Prover::must_stop() {
    if (nodes_ >= next_check_) {
        next_check_ = std::min(nodes_ + proof_nodes_between_checks, limits_.nodes);
        stopped_ = stopped_ || nodes_ >= limits_.nodes || limits_.interrupted();
    }
    return stopped_;
}

void Prover::play(Cell cell) {
    ++nodes_;
    table_.prefetch(position_.key_after(cell));
    cell == no_cell ? position_.pass() : position_.play(cell);
    evaluator_.follow(position_, ++ply_);
}

void Prover::undo() {
    position_.last_move() == no_cell ? position_.undo_pass() : position_.undo();
    --ply_;
}

Prover::Distance Prover::after(Cell move, Scope scope) {
    play(move);
    const Distance distance = prove(scope);
    undo();
    return distance ? Distance{*distance + 1} : std::nullopt;
}

void Prover::remember(ProofTable::Entry entry, Scope scope, Step step, std::uint64_t nodes_before) {
    if (!step.distance && stopped_) return;
    if (step.distance || !attacker_to_move()) entry.move = static_cast<std::int16_t>(step.move);
    if (step.distance) {
        entry.win_plies = static_cast<std::uint8_t>(*step.distance);
    } else {
        entry.failed_plies = static_cast<std::uint8_t>(scope.plies);
        entry.failed_budget = static_cast<std::int16_t>(scope.budget);
    }
    const auto work =
        static_cast<std::uint8_t>(std::bit_width(nodes_ - nodes_before + 1) + (step.distance ? worth_of_a_win : 0));
    entry.worth = std::max(entry.worth, work);
    table_.store(entry);
}

// The attacker.

Prover::Distance Prover::attack(Scope scope) {
    if (const Distance evident = within(scope.plies, evident_win(position_, 0))) return evident;
    if (scope.plies < 3) return std::nullopt;
    const ProofTable::Entry entry = table_.find(position_.key());
    if (is_known_win(entry, scope)) return entry.win_plies;
    if (must_stop()) return std::nullopt;

    const bool is_new = entry.failed_budget < 0 || entry.failed_plies < scope.plies;
    if (is_new && !position_.has(opponent(attacker_), Mark::five)) {
        // Its distance counts from the root, as its bound on the length of a line does.
        const auto by_fours = win_by_fours(position_, ply_, nodes_);
        if (by_fours && by_fours->plies_to_five() - ply_ <= scope.plies) return by_fours->plies_to_five() - ply_;
    }
    if (is_known_failure(entry, scope) && scope.twin == 0) return std::nullopt;
    const std::uint64_t nodes_before = nodes_;
    const Step step = try_attacks(scope);
    remember(entry, scope, step, nodes_before);
    return step.distance;
}

Prover::Step Prover::winning_move(Scope scope) {
    if (position_.has(attacker_, Mark::five)) return {position_.marked(attacker_, Mark::five)[0], 1};
    const ProofTable::Entry entry = table_.find(position_.key());
    return is_known_win(entry, scope) ? Step{entry.move, entry.win_plies} : try_attacks(scope);
}

int Prover::cost_of(Cell move) const {
    if (position_.marks(attacker_, move).has(Mark::four)) return cost_of_four;
    for (int line = 0; line < line_count; ++line) {
        if (is_open_three(position_.star(attacker_, move).on(line))) return cost_of_three;
    }
    return cost_of_quiet_move;
}

Prover::Step Prover::try_attacks(Scope scope) {
    if (position_.has(opponent(attacker_), Mark::five)) {
        for (const Cell block : blocks_of_five(position_)) {
            if (const Distance distance = after(block, scope.next())) return {block, distance};
        }
        return {};
    }
    if (scope.twin != 0) {
        const ProofTable::Entry twin = table_.find(position_.key() ^ scope.twin);
        if (twin.win_plies > 0 && position_.is_empty(twin.move) && !position_.forbidden(attacker_, twin.move)) {
            if (const Distance distance = after(twin.move, scope.next())) return {twin.move, distance};
        }
        scope.twin = 0;
    }
    const int doubt = std::max(promising_estimate.value - evaluator_.estimate(attacker_, ply_).value, 0);
    if (scope.budget < cost_of_four + doubt * cost_per_logit_of_doubt / Score::per_logit) return {};

    for (MoveOrder order = ranked(candidates_in(position_)); !order.done() && !stopped_;) {
        const RankedMove move = order.next();
        const int surcharge = move.shortfall * cost_per_logit_of_shortfall / Weights::priority_unit;
        if (cost_of_four + surcharge > scope.budget) break;
        const int cost = cost_of(move.cell) + surcharge;
        if (cost > scope.budget) continue;
        if (const Distance distance = after(move.cell, scope.next(cost))) return {move.cell, distance};
    }
    return {};
}

// The defender.

Prover::Distance Prover::defend(Scope scope) {
    if (scope.plies < 2 || position_.full() || position_.has(opponent(attacker_), Mark::five)) return std::nullopt;
    if (position_.has(attacker_, Mark::five)) {
        Distance longest = 2;
        for (const Cell block : blocks_of_five(position_)) {
            const Distance distance = after(block, scope.next());
            if (!distance) return std::nullopt;
            longest = std::max(longest, distance);
        }
        return longest;
    }
    if (scope.plies < 4 || evident_win(position_, 0)) return std::nullopt;
    const ProofTable::Entry entry = table_.find(position_.key());
    if (is_known_win(entry, scope)) return entry.win_plies;
    if (must_stop() || (is_known_failure(entry, scope) && scope.twin == 0)) return std::nullopt;
    const std::uint64_t nodes_before = nodes_;
    const Step step = try_defences(scope, entry.move);
    remember(entry, scope, step, nodes_before);
    return step.distance;
}

/// Where the attacker has no five to make.
Candidates Prover::defences_that_matter() const {
    // A white stone far away can make Black's open four a foul, by making a false three true.
    const Cells open_fours = position_.marked(attacker_, Mark::open_four);
    const auto may_turn_foul = [&](Cell cell) { return position_.marks(attacker_, cell).has(Mark::suspect); };
    if (std::ranges::none_of(open_fours, may_turn_foul)) {
        if (Candidates urgent = candidates_in(position_); urgent.stance == Stance::defending) return urgent;
    }
    return {position_.legal_moves(), Stance::free};
}

/// Most defences fail to something cheap, which a search with the whole budget would be slow to come upon.
Prover::Distance Prover::after_defence(Cell move, Scope scope) {
    play(move);
    Distance distance;
    Scope part = scope.next();
    const int limit = std::min(scope.budget, trial_budget_limit);
    for (part.budget = 0; !distance && part.budget < limit; part.budget += trial_budget_step) {
        distance = attack(part);
        part.twin = 0;
    }
    part.budget = scope.budget;
    if (!distance) distance = attack(part);
    undo();
    return distance ? Distance{*distance + 1} : std::nullopt;
}

Prover::Step Prover::try_defences(Scope scope, Cell held_before) {
    const Candidates candidates = defences_that_matter();
    const bool is_free = candidates.stance == Stance::free;
    // The moves that are left out lose to an open four, or else to a four-three.
    Step result{no_cell, is_free || !position_.marked(attacker_, Mark::open_four).empty() ? 4 : 6};
    if (*result.distance > scope.plies) return {};
    const auto holds = [&](Cell move, std::uint64_t twin) {
        const Distance distance = after_defence(move, {scope.budget, scope.plies, twin});
        result = distance ? Step{no_cell, std::max(result.distance, distance)} : Step{move};
        return !distance;
    };

    const bool has_favourite = std::ranges::find(candidates.cells, held_before) != candidates.cells.end();
    if (has_favourite && holds(held_before, scope.twin)) return result;
    bool passed = false;
    for (MoveOrder order = ranked(candidates); !order.done();) {
        const Cell move = order.next().cell;
        const std::uint64_t twin = passed ? position_.key_after(move) ^ position_.key_after_pass() : scope.twin;
        if (move != held_before && holds(move, twin)) return result;
        // Renju allows a pass. Under any rule, the win that follows one will do against most of the other moves.
        if (is_free && !std::exchange(passed, true) && holds(no_cell, scope.twin)) return result;
    }
    if (is_free && !passed) holds(no_cell, scope.twin);
    return result;
}

Cells Prover::defences() const {
    const Candidates urgent = root_candidates(position_);
    Candidates others{position_.legal_moves()};
    others.cells.keep_if([&](Cell cell) { return std::ranges::find(urgent.cells, cell) == urgent.cells.end(); });
    Cells cells;
    for (const Candidates& some : {urgent, others}) {
        for (MoveOrder order = ranked(some); !order.done();) cells.push_back(order.next().cell);
    }
    if (position_.rule() == Rule::renju) cells.push_back(no_cell);
    return cells;
}

}  // namespace gobang::engine

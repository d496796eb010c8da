#include "common/rules/opening_progress.hpp"

#include <algorithm>
#include <array>

#include "common/base/overloaded.hpp"
#include "common/rules/symmetry.hpp"
#include "common/text/translate.hpp"

namespace gobang {
namespace {

Expected<> check_region(const Step& step, Point point, const Board& board) {
    const int from_centre = distance(point, board.centre());
    if (step.max == 0 && from_centre > 0) {
        return refuse(Code::out_of_region, tr("This stone must go on the centre, {}.", to_string(board.centre())));
    }
    if (step.max && from_centre > *step.max) {
        return refuse(Code::out_of_region,
                      tr("This stone must go inside the central {0}x{0} square.", 2 * *step.max + 1));
    }
    if (step.min && from_centre < *step.min) {
        return refuse(Code::out_of_region,
                      tr("This stone must go outside the central {0}x{0} square.", 2 * *step.min - 1));
    }
    return {};
}

Expected<> check_distinct(Point one, Point other, const Board& board) {
    if (one == other) {
        return refuse(Code::bad_choice, tr("{} is proposed twice.", to_string(one)),
                      {.cause = Cause::repeated, .points = {one}});
    }
    if (!equivalent_points(board, one, other)) return {};
    return refuse(Code::bad_choice,
                  tr("{} and {} give the same position, turned or mirrored.", to_string(one), to_string(other)),
                  {.cause = Cause::mirrored, .points = {one, other}});
}

}  // namespace

const Step* OpeningProgress::step() const {
    if (opening_ == Opening::none) return nullptr;
    const OpeningScript script = script_of(opening_);
    const auto steps = on_longer_way_ ? script.longer_way : script.steps;
    return steps_taken_ < steps.size() ? &steps[steps_taken_] : nullptr;
}

Expectation OpeningProgress::expected(Stone next_stone) const {
    const Step& now = *step();
    switch (now.kind) {
        case StepKind::place: return {now.kind, next_stone, now.min, now.max};
        case StepKind::choose: return {.step = now.kind, .options = options()};
        case StepKind::count: return {now.kind, std::nullopt, now.min, now.max};
        case StepKind::propose: return {now.kind, next_stone, points_to_propose(), points_to_propose()};
        case StepKind::keep: return {.step = now.kind, .color = next_stone, .points = proposed_};
    }
    return {};
}

Expected<> OpeningProgress::check(const Action& action, const Board& board) const {
    if (const auto* move = std::get_if<Move>(&action)) return check_move(*move, board);
    return std::visit([&](const auto& choice) { return check_choice(choice, board); }, std::get<Choice>(action));
}

void OpeningProgress::advance(const Action& action) {
    const Step& taken = *step();
    ++steps_taken_;
    const auto* choice = std::get_if<Choice>(&action);
    if (!choice) return;
    std::visit(Overloaded{
                   [&](Option option) {
                       if (option == taken.extra) {
                           on_longer_way_ = true;
                           steps_taken_ = 0;
                       } else if (option != option_of(taken.by)) {
                           swapped_ = !swapped_;
                       }
                   },
                   [&](Count count) { named_count_ = count.value; },
                   [&](const Proposal& proposal) { proposed_ = proposal.points; },
               },
               *choice);
}

std::vector<Option> OpeningProgress::options() const {
    std::vector options{Option::black, Option::white};
    if (step()->extra) options.push_back(*step()->extra);
    return options;
}

tl::unexpected<Refusal> OpeningProgress::refuse_other_step() const {
    const std::array tasks{tr("place a stone"), tr("choose a colour"), tr("name the number of fifth stones"),
                           tr("propose the fifth stones"), tr("keep one of the proposed points")};
    static_assert(std::tuple_size_v<decltype(tasks)> == all_of<StepKind>().size());
    return refuse(Code::wrong_step, tr("{} must {} now.", translated(title_of(step()->by)),
                                       tasks[static_cast<std::size_t>(step()->kind)]));
}

Expected<> OpeningProgress::check_move(Move move, const Board& board) const {
    const Step& now = *step();
    if (now.kind != StepKind::place && now.kind != StepKind::keep) return refuse_other_step();
    if (!move) return refuse(Code::cannot_pass, tr("Nobody may pass during the opening."));
    if (auto vacant = check_vacant(board, *move); !vacant) return vacant;
    if (now.kind == StepKind::place) return check_region(now, *move, board);
    if (std::ranges::find(proposed_, *move) != proposed_.end()) return {};
    return refuse(Code::out_of_region, tr("{} is not one of the proposed points.", to_string(*move)));
}

Expected<> OpeningProgress::check_choice(Option option, const Board& /*board*/) const {
    if (step()->kind != StepKind::choose) return refuse_other_step();
    if (std::ranges::count(options(), option) > 0) return {};
    return refuse(Code::bad_choice, tr("'{}' is not an option now.", name_of(option)));
}

Expected<> OpeningProgress::check_choice(Count count, const Board& /*board*/) const {
    const Step& now = *step();
    if (now.kind != StepKind::count) return refuse_other_step();
    if (count.value >= *now.min && count.value <= *now.max) return {};
    return refuse(Code::bad_choice, tr("The number must be {} to {}.", *now.min, *now.max),
                  {Cause::count, "count", now.min, now.max});
}

Expected<> OpeningProgress::check_choice(const Proposal& proposal, const Board& board) const {
    if (step()->kind != StepKind::propose) return refuse_other_step();
    const auto& points = proposal.points;
    if (std::ssize(points) != points_to_propose()) {
        return refuse(Code::bad_choice,
                      tr("The number of proposed points must be {}, not {}.", points_to_propose(), points.size()),
                      {Cause::proposals, "points", points_to_propose(), points_to_propose()});
    }
    for (auto point = points.begin(); point != points.end(); ++point) {
        if (auto vacant = check_vacant(board, *point); !vacant) return vacant;
        for (auto earlier = points.begin(); earlier != point; ++earlier) {
            if (auto distinct = check_distinct(*earlier, *point, board); !distinct) return distinct;
        }
    }
    return {};
}

}  // namespace gobang

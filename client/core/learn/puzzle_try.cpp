#include "client/core/learn/puzzle_try.hpp"

#include <algorithm>

#include "client/core/view/calendar.hpp"
#include "client/core/view/phrases.hpp"
#include "common/text/translate.hpp"
#include "engine/teach/phrases.hpp"

namespace gobang::client {

PuzzleTry::PuzzleTry(Learner& learner, teach::Puzzle puzzle) : learner_{learner}, puzzle_{std::move(puzzle)} {}

const teach::Miss* PuzzleTry::miss() const {
    const std::vector<teach::Miss>& misses = learner_.progress().misses;
    const auto found = std::ranges::find(misses, line_, &teach::Miss::puzzle);
    return found == misses.end() ? nullptr : &*found;
}

bool PuzzleTry::follow(const Attempt& attempt) {
    if (is_recorded_ || !attempt.succeeded()) return false;
    learner_.change([&](teach::Progress& progress) {
        const int before = progress.rating;
        progress.record_try(puzzle_, *attempt.succeeded(), today());
        gain_ = progress.rating - before;
    });
    return is_recorded_ = true;
}

std::string PuzzleTry::heading() const {
    return is_own_ ? teach::describe_miss(puzzle_) : teach::describe_goal(puzzle_);
}

std::string PuzzleTry::details() const {
    std::string start = (is_own_ ? teach::describe_goal(puzzle_) + " · " : "") + title(puzzle_.rule);
    if (!is_recorded_) return start;
    return start + " · " + teach::title(puzzle_.theme) + " · " + tr("Difficulty {}", puzzle_.rating);
}

std::string PuzzleTry::standing() const {
    if (!is_own_) return learner_.describe_rating(gain_);
    if (!is_recorded_ || !miss()) return {};
    const long days = long{miss()->due} - static_cast<long>(today().time_since_epoch().count());
    return tr_count("It comes back in {} day.", "It comes back in {} days.", days);
}

}  // namespace gobang::client

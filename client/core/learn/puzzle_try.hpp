#pragma once

#include <string>

#include "client/core/learn/attempt.hpp"
#include "client/core/learn/learner.hpp"

namespace gobang::client {

/// One sitting at a puzzle, which goes into the progress once.
class PuzzleTry {
public:
    PuzzleTry(Learner& learner, teach::Puzzle puzzle);

    const teach::Puzzle& puzzle() const { return puzzle_; }
    /// Call it after each change of the attempt. Returns whether this call recorded it.
    bool follow(const Attempt& attempt);
    bool is_recorded() const { return is_recorded_; }

    /// "You had a win at move 23: find it", or the goal.
    std::string heading() const;
    /// The rule, and once it is recorded the theme and the difficulty.
    std::string details() const;
    /// The rating and its change, or when a missed win comes back.
    std::string standing() const;

private:
    const teach::Miss* miss() const;

    Learner& learner_;
    teach::Puzzle puzzle_;
    std::string line_ = teach::to_line(puzzle_);
    bool is_own_ = miss() != nullptr;
    bool is_recorded_ = false;
    int gain_ = 0;
};

}  // namespace gobang::client

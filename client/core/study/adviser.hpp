#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "client/core/tables/job.hpp"
#include "common/study/position.hpp"
#include "engine/study/analyst.hpp"

namespace gobang::client {

inline constexpr std::chrono::minutes max_analysis_time{5};
inline constexpr std::chrono::seconds max_win_search_time{30};
inline constexpr std::chrono::seconds outside_engine_time{2};

/// What to ask an engine about a position that is not over.
struct Question {
    study::Position position{};
    int lines = 1;
    /// A Gomocup engine to ask in place of ours.
    std::string program{};
    bool seeks_win = false;

    bool operator==(const Question&) const = default;
};

struct Advice {
    engine::Analysis analysis{};
    /// An outside engine names only this.
    std::optional<Point> move{};
    /// Set when a search for a win has ended, and empty if it found none.
    std::optional<std::vector<Move>> win{};
    std::string problem{};
};

/// Works on one question at a time, on a thread of its own.
class Adviser {
public:
    explicit Adviser(Wake wake) : reports_{std::move(wake)} {}

    /// Another question, or none, stops the work on the last and forgets its advice.
    void ask(const std::optional<Question>& question);
    /// The latest on the present question.
    const Advice& advice();

private:
    void work(const Question& question, const std::stop_token& stop);

    std::optional<Question> question_;
    Advice advice_;
    /// One for each depth at most.
    Mailbox<Advice> reports_;
    /// Its table is large, and is made only when it is needed.
    std::optional<engine::Analyst> analyst_;
    std::jthread thread_;
};

}  // namespace gobang::client

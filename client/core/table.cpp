#include "client/core/table.hpp"

#include <algorithm>

#include "client/core/phrases.hpp"

namespace gobang::client {

Millis Table::time_left(Stone stone, Instant now) const {
    const protocol::ClockFace& clock = state_.clock.value();
    const auto used = clock.running == stone ? std::chrono::duration_cast<Millis>(now - clock_read_at_) : Millis{};
    return std::max(clock.left[stone] - std::max(used, Millis{}), Millis{});
}

std::optional<Stone> Table::seat() const {
    if (plays(Stone::black) == plays(Stone::white)) return std::nullopt;
    return plays(Stone::black) ? Stone::black : Stone::white;
}

void Table::show(protocol::State state, Instant now) {
    if (state.clock != state_.clock || state.seq != state_.seq) clock_read_at_ = now;
    state_ = std::move(state);
}

void Table::remark_on(const protocol::Error& error) {
    remark(describe(error));
    if (error.foul) remark_->foul_lines = error.foul->lines;
}

}  // namespace gobang::client

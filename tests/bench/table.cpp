#include "tests/bench/table.hpp"

#include <stdexcept>
#include <utility>

#include <fmt/core.h>

#include "tests/bench/scripts.hpp"

namespace gobang::bench {

std::string checked(std::string message, const Wanted& wanted) {
    if (message.starts_with(wanted.start) && message.find(wanted.part) != std::string::npos) return message;
    throw std::runtime_error{fmt::format("wanted {:?} with {:?}, but got {:?}", wanted.start, wanted.part, message)};
}

Table::Table(Channels channels, std::size_t number)
    : channels_{std::move(channels)}, number_{number}, game_{&script(number)} {}

Table::Step Table::next_step() {
    awaits_move_ = !game_over();
    if (awaits_move_) {
        const int ply = ply_++;
        sender_ = static_cast<int>((games_ + ply) % 2);
        return move(to_string(game_->moves()[ply]), name_of(color_at_ply(ply)));
    }
    sender_ = rematch_offered_ ? 1 : 0;
    if (rematch_offered_) {
        game_ = &script(number_ + ++games_);
        ply_ = 0;
    }
    return rematch(std::exchange(rematch_offered_, !rematch_offered_));
}

void Table::begin_step() {
    const Step step = next_step();
    for (auto& wanted : wanted_) wanted.assign(step.events.begin(), step.events.end());
    wanted_[sender_].insert(wanted_[sender_].end(), step.replies.begin(), step.replies.end());
    channels_[sender_].send(step.request);
}

void Table::hear(int seat, std::string message) {
    auto& wanted = wanted_[seat];
    if (wanted.empty()) throw std::runtime_error{fmt::format("wanted nothing, but got {:?}", message)};
    checked(std::move(message), wanted.front());
    wanted.pop_front();
    if (seat != sender_) awaits_move_ = false;
}

std::string text_field(std::string_view json, const std::string& name) {
    const std::string key = fmt::format(R"("{}":")", name);
    checked(std::string{json}, {"", key});
    const std::string_view rest = json.substr(json.find(key) + key.size());
    return std::string{rest.substr(0, rest.find('"'))};
}

}  // namespace gobang::bench

#include "common/platform/console.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <iostream>

namespace gobang {

std::optional<std::string> Console::wait(std::optional<Instant> deadline, bool reading) {
    if (auto line = reading ? take_line() : std::nullopt) return line;
    std::optional<Millis> timeout;
    if (deadline) timeout = std::max(std::chrono::ceil<Millis>(*deadline - Instant::clock::now()), Millis{});
    const auto input = receive(timeout, reading && !at_end_);
    if (!input) return std::nullopt;
    at_end_ = !input->text;
    unread_ += input->text.value_or(unread_.empty() ? "" : "\n");
    return take_line();
}

std::optional<std::string> Console::take_line() {
    const auto end = unread_.find('\n');
    if (end == std::string::npos) {
        unread_.resize(std::min(unread_.size(), max_typed_bytes));
        return std::nullopt;
    }
    std::string line = unread_.substr(0, end);
    unread_.erase(0, end + 1);
    return line;
}

std::string Console::read_secret(std::string_view prompt) {
    return input_is_terminal() ? read_unseen(prompt) : read_line();
}

std::string Console::read_line() {
    std::array<char, max_typed_bytes> bytes{};
    std::cin.getline(bytes.data(), bytes.size());
    std::string line = bytes.data();
    if (line.ends_with('\r')) line.pop_back();
    return line;
}

bool Console::coloured() {
    const char* refusal = std::getenv("NO_COLOR");
    return output_is_terminal() && (!refusal || *refusal == '\0');
}

}  // namespace gobang

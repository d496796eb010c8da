#include "protocol/framing.hpp"

#include <fmt/core.h>

namespace gobang::protocol {

void LineSplitter::feed(std::string_view bytes) {
    discard_read_lines();
    buffer_ += bytes;
}

Expected<std::optional<std::string_view>> LineSplitter::next() {
    for (;;) {
        const std::size_t end = buffer_.find('\n', searched_);
        auto line = std::string_view{buffer_}.substr(0, end).substr(line_start_);
        if (line.ends_with('\r')) line.remove_suffix(1);
        if (line.size() > max_line_bytes) return refuse(line_too_large());
        if (end == std::string::npos) {
            searched_ = buffer_.size();
            discard_read_lines();
            return std::nullopt;
        }
        line_start_ = searched_ = end + 1;

        constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
        if (line.starts_with(byte_order_mark)) line.remove_prefix(byte_order_mark.size());
        if (line.find_first_not_of(" \t\r") != std::string_view::npos) return line;
    }
}

void LineSplitter::discard_read_lines() {
    buffer_.erase(0, line_start_);
    searched_ -= line_start_;
    line_start_ = 0;
    // An idle connection should not keep the memory of its one long line.
    constexpr std::size_t kept_bytes = 256;
    if (buffer_.empty() && buffer_.capacity() > kept_bytes) buffer_.shrink_to_fit();
}

Refusal line_too_large() { return {Code::too_large, fmt::format("A line may hold {} KiB.", max_line_bytes / 1024)}; }

}  // namespace gobang::protocol

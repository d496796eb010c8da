#pragma once

#include <charconv>
#include <optional>
#include <string_view>

namespace gobang::engine {

/// Nothing unless the whole text is a decimal number from `lowest` to `highest`.
template <class Number>
std::optional<Number> number_between(std::string_view text, Number lowest, Number highest) {
    Number number{};
    const char* const last = text.data() + text.size();
    const auto [end, error] = std::from_chars(text.data(), last, number);
    if (error != std::errc{} || end != last || number < lowest || number > highest) return std::nullopt;
    return number;
}

}  // namespace gobang::engine

#pragma once

#include <optional>
#include <string>
#include <string_view>

#include <fmt/core.h>

namespace gobang {

/// Gives the translation of a text, or null. The context may be null, and a count picks the plural form.
using Translator = const char* (*)(const char* context, const std::string& english, std::optional<long> count);

/// One holds for the whole program. Without one, every text stays English.
void set_translator(Translator translator);

std::string_view translated(std::string_view english, const char* context = nullptr);
std::string_view translated(std::string_view one, std::string_view many, long count);

/// Translates, then fills each `{}`. The text must be a literal, for `scripts/translations` to find it.
template <class... Values>
std::string tr(std::string_view english, const Values&... values) {
    return fmt::vformat(translated(english), fmt::make_format_args(values...));
}

/// As `tr`, for English that means different things in different places.
template <class... Values>
std::string tr_in(const char* context, std::string_view english, const Values&... values) {
    return fmt::vformat(translated(english, context), fmt::make_format_args(values...));
}

/// As `tr`, for a text whose form depends on a number. That is its first value.
template <class... Values>
std::string tr_count(std::string_view one, std::string_view many, long count, const Values&... values) {
    return fmt::vformat(translated(one, many, count), fmt::make_format_args(count, values...));
}

/// A number such as "2.5", with the language's decimal mark.
std::string decimal_text(std::string number);

}  // namespace gobang

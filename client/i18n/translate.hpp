#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include <fmt/core.h>

#include "common/names.hpp"

namespace gobang::client {

enum class Language : std::uint8_t { en, zh };
constexpr auto names_of(Language /*tag*/) { return name_list("en", "zh"); }

/// The language that LANGUAGE, LC_ALL, LC_MESSAGES or LANG asks for.
Language locale_language();

/// One language holds for the whole program. It begins as the locale's.
Language language();
void set_language(Language language);

/// The translation, or the text itself if there is none.
std::string_view translated(std::string_view english);

/// Translates, then fills each `{}`. The text must be a literal, for `scripts/translations` to find it.
template <class... Values>
std::string tr(std::string_view english, const Values&... values) {
    return fmt::vformat(translated(english), fmt::make_format_args(values...));
}

/// As `tr`, for a text whose English depends on the number that fills it.
std::string tr_count(std::string_view one, std::string_view many, long count);

}  // namespace gobang::client

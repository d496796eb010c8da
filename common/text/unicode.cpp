#include "common/text/unicode.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>

#include <utf8proc.h>

namespace gobang {
namespace {

constexpr char32_t replacement_character = U'\uFFFD';

const utf8proc_uint8_t* utf8_bytes(std::string_view text) {
    return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

/// Removes one character from the front, or one byte if no character begins there.
std::optional<char32_t> take_character(std::string_view& text) {
    utf8proc_int32_t character = 0;
    const auto length = utf8proc_iterate(utf8_bytes(text), std::ssize(text), &character);
    text.remove_prefix(length > 0 ? length : 1);
    if (length <= 0) return std::nullopt;
    return static_cast<char32_t>(character);
}

std::u32string printable_characters(std::string_view text) {
    std::u32string characters;
    while (!text.empty()) {
        const auto character = take_character(text);
        characters += character && !is_control(*character) ? *character : replacement_character;
    }
    return characters;
}

bool is_blank(char32_t character) {
    return utf8proc_category(static_cast<utf8proc_int32_t>(character)) == UTF8PROC_CATEGORY_ZS ||
           (character >= U'\t' && character <= U'\r');
}

}  // namespace

std::optional<std::u32string> decode_utf8(std::string_view text) {
    std::u32string characters;
    while (!text.empty()) {
        const auto character = take_character(text);
        if (!character) return std::nullopt;
        characters += *character;
    }
    return characters;
}

std::string encode_utf8(std::u32string_view text) {
    std::string bytes;
    for (const char32_t character : text) {
        std::array<utf8proc_uint8_t, 4> encoded{};
        const auto length = utf8proc_encode_char(static_cast<utf8proc_int32_t>(character), encoded.data());
        bytes.append(encoded.begin(), encoded.begin() + length);
    }
    return bytes;
}

bool is_control(char32_t character) {
    const auto category = utf8proc_category(static_cast<utf8proc_int32_t>(character));
    const bool embeds = character >= 0x202A && character <= 0x202E;
    const bool isolates = character >= 0x2066 && character <= 0x2069;
    return category == UTF8PROC_CATEGORY_CC || category == UTF8PROC_CATEGORY_ZL || category == UTF8PROC_CATEGORY_ZP ||
           embeds || isolates;
}

std::string printable(std::string_view text) {
    const bool is_plain = std::ranges::all_of(text, [](char byte) { return byte >= ' ' && byte <= '~'; });
    return is_plain ? std::string{text} : encode_utf8(printable_characters(text));
}

int display_width(std::string_view text) {
    int width = 0;
    for (const char32_t character : printable_characters(text)) {
        width += utf8proc_charwidth(static_cast<utf8proc_int32_t>(character));
    }
    return width;
}

std::u32string_view trimmed(std::u32string_view text) {
    while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
    while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
    return text;
}

std::string folded(std::string_view text) {
    constexpr int options = UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE;
    utf8proc_uint8_t* mapped = nullptr;
    const auto length =
        utf8proc_map(utf8_bytes(text), std::ssize(text), &mapped, static_cast<utf8proc_option_t>(options));
    const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner{mapped, std::free};
    if (length < 0) return std::string{text};
    return {mapped, mapped + length};
}

}  // namespace gobang

#include "common/records/encoding.hpp"

#include <algorithm>
#include <array>

#include <boost/endian/conversion.hpp>
#include <boost/locale/encoding.hpp>

#include "common/records/lines.hpp"
#include "common/text/unicode.hpp"

namespace gobang::records {
namespace {

namespace conv = boost::locale::conv;

/// Nothing if there is no such charset, or the bytes are not in it.
std::optional<std::string> convert_from(const std::string& charset, std::string_view bytes) try {
    return conv::to_utf<char>(bytes.data(), bytes.data() + bytes.size(), charset, conv::stop);
} catch (const std::runtime_error&) {
    return std::nullopt;
}

/// Windows converts neither UTF-16 nor UTF-32 by name.
template <class Unit, boost::endian::order Order>
std::optional<std::string> from_wide(std::string_view bytes) try {
    if (bytes.size() % sizeof(Unit) != 0) return std::nullopt;
    std::basic_string<Unit> units;
    for (std::size_t at = 0; at < bytes.size(); at += sizeof(Unit))
        units +=
            boost::endian::endian_load<Unit, sizeof(Unit), Order>(reinterpret_cast<const unsigned char*>(&bytes[at]));
    return conv::utf_to_utf<char>(units, conv::stop);
} catch (const conv::conversion_error&) {
    return std::nullopt;
}

/// Nothing unless the bytes are UTF-16 or UTF-32.
std::optional<std::string> wide_text(std::string_view bytes) {
    using namespace std::string_view_literals;
    constexpr auto big = boost::endian::order::big;
    constexpr auto little = boost::endian::order::little;
    if (bytes.starts_with("\xFF\xFE\0\0"sv)) return from_wide<char32_t, little>(bytes);
    if (bytes.starts_with("\0\0\xFE\xFF"sv)) return from_wide<char32_t, big>(bytes);
    if (bytes.starts_with("\xFF\xFE")) return from_wide<char16_t, little>(bytes);
    if (bytes.starts_with("\xFE\xFF")) return from_wide<char16_t, big>(bytes);
    // With no mark, UTF-16 shows in the zero half of each ASCII character.
    std::array<std::size_t, 2> zeros{};
    for (std::size_t i = 0; i < bytes.size(); ++i) zeros[i % 2] += bytes[i] == '\0' ? 1 : 0;
    if (zeros[1] > bytes.size() / 8 && zeros[1] > 2 * zeros[0]) return from_wide<char16_t, little>(bytes);
    if (zeros[0] > bytes.size() / 8 && zeros[0] > 2 * zeros[1]) return from_wide<char16_t, big>(bytes);
    return std::nullopt;
}

/// Only letters and digits reach the library, so that a file can name no path and no option.
std::string charset_meant_by(std::string_view declared) {
    std::string name = lower_case(declared);
    std::erase_if(name, [](char c) { return !is_letter(c) && !is_digit(c); });
    // Programs that declare these write the larger sets that grew from them.
    if (name.starts_with("gb")) return "GB18030";
    if (name.ends_with("jis")) return "CP932";
    if (name == "euckr") return "KS_C_5601-1987";
    return name.starts_with("iso88591") || name == "latin1" ? "CP1252" : name;
}

/// "Müller" is valid GB18030 too. But accents stand alone among letters, and most Chinese characters take two high
/// bytes.
bool looks_western(std::string_view bytes) {
    const auto both_high = [](char one, char next) { return !is_ascii(one) && !is_ascii(next); };
    const auto both_letters = [](char one, char next) { return is_letter(one) && is_letter(next); };
    return std::ranges::adjacent_find(bytes, both_high) == bytes.end() &&
           std::ranges::adjacent_find(bytes, both_letters) != bytes.end();
}

std::optional<char32_t> narrowed_character(char32_t character) {
    if (character >= U'！' && character <= U'～') return character - U'！' + U'!';
    if ((character >= U'\u2000' && character <= U'\u200A') || character == U'\u202F') return U' ';
    if ((character >= U'\u200B' && character <= U'\u200F') || character == U'\uFEFF') return std::nullopt;
    constexpr std::u32string_view wide = U"\u00A0\u3000、。–—−→“”‘’×\u2028\u0085";
    constexpr std::u32string_view plain = U"  ,.--->\"\"''x\n\n";
    static_assert(wide.size() == plain.size());
    const auto found = character < 0x80 ? std::u32string_view::npos : wide.find(character);
    return found == std::u32string_view::npos ? character : plain[found];
}

}  // namespace

std::string without_wide_encoding(std::string_view bytes) {
    const auto converted = wide_text(bytes);
    std::string_view text = converted ? *converted : bytes;
    take_word(text, "\xEF\xBB\xBF");
    // DOS ended a text with Ctrl-Z, and some programs pad with zeros.
    while (text.ends_with('\x1A') || text.ends_with('\0')) text.remove_suffix(1);
    return std::string{text};
}

bool is_utf8(std::string_view bytes) { return std::ranges::all_of(bytes, is_ascii) || decode_utf8(bytes); }

std::string to_utf8(std::string_view bytes, std::string_view declared_charset) {
    if (is_utf8(bytes)) return std::string{bytes};
    // The declaration was read as ASCII, so a charset that has no ASCII cannot be the file's.
    const std::string declared = charset_meant_by(declared_charset);
    auto text = !declared.empty() && convert_from(declared, "A") == "A" ? convert_from(declared, bytes) : std::nullopt;
    // Chinese Windows writes a euro sign that only its own GBK has.
    for (const char* chinese : {"GB18030", "CP936"}) {
        if (!text && !looks_western(bytes)) text = convert_from(chinese, bytes);
    }
    if (!text) text = convert_from("CP1252", bytes);
    return text ? *text : convert_from("ISO-8859-1", bytes).value();
}

std::string narrowed(std::string_view text) {
    if (std::ranges::all_of(text, is_ascii)) return std::string{text};
    const std::u32string characters = decode_utf8(text).value();
    std::u32string kept;
    for (const char32_t character : characters) {
        if (const auto narrow = narrowed_character(character)) kept += *narrow;
    }
    return encode_utf8(kept);
}

bool is_text(std::string_view bytes) {
    return std::ranges::all_of(bytes, [](char c) { return static_cast<unsigned char>(c) >= ' ' || is_space(c); });
}

}  // namespace gobang::records

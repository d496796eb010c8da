#include "common/records/encoding.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <utility>

#include <boost/endian/conversion.hpp>
#include <boost/locale/encoding.hpp>
#include <boost/locale/utf.hpp>

#include "common/records/draft.hpp"
#include "common/records/lines.hpp"

namespace gobang::records {
namespace {

namespace conv = boost::locale::conv;
using Utf8 = boost::locale::utf::utf_traits<char>;

constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";

bool is_all_ascii(std::string_view bytes) {
    return std::ranges::all_of(bytes, [](char c) { return is_ascii(c); });
}

/// Nothing if there is no such charset, or the bytes are not in it.
std::optional<std::string> convert_from(const std::string& charset, std::string_view bytes) try {
    // Boost drains iconv through a small buffer, and each time glibc converts thousands of characters again.
    constexpr std::size_t piece_bytes = 128;
    std::string text;
    while (!bytes.empty()) {
        const std::string_view piece = bytes.substr(0, bytes.find('\n', piece_bytes));
        text += conv::to_utf<char>(piece.data(), piece.data() + piece.size(), charset, conv::stop);
        bytes.remove_prefix(piece.size());
    }
    return text;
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
    if (name == "utf8") return "UTF-8";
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
    take_word(text, utf8_mark);
    // DOS ended a text with Ctrl-Z, and some programs pad with zeros.
    while (text.ends_with('\x1A') || text.ends_with('\0')) text.remove_suffix(1);
    return std::string{text};
}

bool announces_unicode(std::string_view bytes) { return bytes.starts_with(utf8_mark) || wide_text(bytes); }

bool is_utf8(std::string_view bytes) {
    for (const char *at = bytes.data(), *end = at + bytes.size(); at != end;) {
        if (!boost::locale::utf::is_valid_codepoint(Utf8::decode(at, end))) return false;
    }
    return true;
}

/// A file's structure is read as ASCII, so a charset that has no ASCII cannot be the file's.
bool is_known_encoding(std::string_view name) {
    const std::string charset = charset_meant_by(name);
    return !charset.empty() && convert_from(charset, "A") == "A";
}

Decoder::Decoder(std::string_view sample, std::string_view declared, std::string_view chosen)
    : declared_{declared}, misfit_bytes_allowed_{std::ssize(sample) / 2} {
    if (is_all_ascii(sample)) return;
    const auto try_out = [&](const std::string& charset) {
        if (encoding_.empty() && convert_from(charset, sample)) encoding_ = charset;
    };
    if (!chosen.empty()) {
        encoding_ = charset_meant_by(chosen);
    } else if (is_utf8(sample)) {
        encoding_ = "UTF-8";
    } else if (is_known_encoding(declared)) {
        try_out(charset_meant_by(declared));
    }
    if (!encoding_.empty()) return;

    if (!looks_western(sample)) {
        try_out("GB18030");
        // Chinese Windows writes a euro sign that only its own GBK has.
        try_out("CP936");
        piecemeal_ = encoding_.empty();
    }
    try_out("CP1252");
    if (encoding_.empty()) encoding_ = "ISO-8859-1";
    assumed_ = encoding_;
}

std::string Decoder::decode(std::string_view bytes) {
    if (is_all_ascii(bytes) || (encoding_ == "UTF-8" && is_utf8(bytes))) return std::string{bytes};
    if (piecemeal_) return decode_alone(bytes);
    if (auto text = convert_from(encoding_, bytes)) return std::move(*text);
    misfit_bytes_allowed_ -= std::ssize(bytes);
    if (misfit_bytes_allowed_ < 0) throw BadRecord{tr("The text is not in the encoding {}.", encoding_)};
    return decode_alone(bytes);
}

std::string Decoder::decode_alone(std::string_view bytes) {
    Decoder alone{bytes, declared_, ""};
    alone.piecemeal_ = false;
    // Any bytes pass for Western, so a single text that is Chinese says more.
    if (!alone.assumed_.empty() && assumed_ != "GB18030") assumed_ = alone.assumed_;
    if (piecemeal_) encoding_ = assumed_;
    return alone.decode(bytes);
}

std::string to_utf8(std::string_view bytes) { return Decoder{bytes, "", ""}.decode(bytes); }

std::optional<std::string> from_utf8(std::string_view text, const std::string& encoding) try {
    if (is_all_ascii(text) || encoding == "UTF-8") return std::string{text};
    return conv::from_utf(text.data(), text.data() + text.size(), encoding, conv::stop);
} catch (const std::runtime_error&) {
    return std::nullopt;
}

std::vector<std::string> values_beyond_ascii(const Tree& tree, bool (*is_wanted)(std::string_view name)) {
    std::vector<std::string> values;
    tree.walk([&](NodeId node) {
        if (!tree.has_properties(node)) return;
        for (auto& [name, value] : tree.properties(node)) {
            if (!is_all_ascii(value) && is_wanted(name)) values.push_back(std::move(value));
        }
    });
    return values;
}

std::string sample_of(const std::vector<std::string>& texts) {
    std::string sample;
    for (const std::string& text : texts) sample.append(text) += '\n';
    return sample;
}

Decoder decode_values(Tree& tree, std::string_view declared, std::string_view chosen) {
    const std::string sample = sample_of(values_beyond_ascii(tree, [](std::string_view /*name*/) { return true; }));
    Decoder decoder{sample, declared, chosen};
    if (!sample.empty()) tree.rewrite_values([&](std::string_view bytes) { return decoder.decode(bytes); });
    return decoder;
}

std::string narrowed(std::string_view text) {
    if (is_all_ascii(text)) return std::string{text};
    std::string kept;
    for (const char *at = text.data(), *end = at + text.size(); at != end;) {
        const auto character = Utf8::decode(at, end);
        if (!boost::locale::utf::is_valid_codepoint(character)) continue;
        if (const auto narrow = narrowed_character(character)) Utf8::encode(*narrow, std::back_inserter(kept));
    }
    return kept;
}

bool is_text(std::string_view bytes) {
    return std::ranges::all_of(bytes, [](char c) { return static_cast<unsigned char>(c) >= ' ' || is_space(c); });
}

}  // namespace gobang::records

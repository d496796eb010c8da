#include "protocol/json_writer.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "common/text/unicode.hpp"

namespace gobang::protocol {

JsonWriter::JsonWriter(std::string_view type) {
    put(R"({"type":)");
    write(type);
}

std::string JsonWriter::finish() && {
    put("}\n");
    text_.resize(length_);
    return std::move(text_);
}

void JsonWriter::write(bool value) { put(value ? "true" : "false"); }

void JsonWriter::write(std::int64_t value) {
    const fmt::format_int digits{value};
    put({digits.data(), digits.size()});
}

void JsonWriter::write(std::uint64_t value) { put(fmt::to_string(value)); }

// The only fractions are ratings, whose further digits mean nothing.
void JsonWriter::write(double value) { put(fmt::format("{:.1f}", value)); }

void JsonWriter::write(Points points) { put(fmt::format("{}", points.value)); }

void JsonWriter::write(std::string_view text) {
    const auto plain = [](unsigned char byte) { return byte >= 0x20 && byte < 0x80 && byte != '"' && byte != '\\'; };
    std::ranges::all_of(text, plain) ? write_plain(text) : write_escaped(text);
}

void JsonWriter::write_plain(std::string_view text) {
    put("\"");
    put(text);
    put("\"");
}

void JsonWriter::write_escaped(std::string_view text) {
    if (!decode_utf8(text)) return write(printable(text));
    put("\"");
    for (const char character : text) {
        if (static_cast<unsigned char>(character) < 0x20) {
            put(fmt::format("\\u{:04x}", static_cast<int>(character)));
            continue;
        }
        if (character == '"' || character == '\\') put("\\");
        put({&character, 1});
    }
    put("\"");
}

}  // namespace gobang::protocol

#include "protocol/json_writer.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include <fmt/format.h>

#include "common/text.hpp"

namespace gobang::protocol {

JsonWriter::JsonWriter(std::string_view type) {
    // Enough for a move, which then takes one allocation.
    text_.reserve(192);
    text_ += '{';
    (*this)("type", type);
}

std::string JsonWriter::finish() && {
    text_ += "}\n";
    return std::move(text_);
}

void JsonWriter::separate() {
    if (text_.back() != '{' && text_.back() != '[') text_ += ',';
}

void JsonWriter::key(std::string_view name) {
    separate();
    text_ += '"';
    text_ += name;
    text_ += "\":";
}

void JsonWriter::write(bool value) { text_ += value ? "true" : "false"; }

void JsonWriter::write(std::int64_t value) { text_ += fmt::format_int{value}.c_str(); }

void JsonWriter::write(std::uint64_t value) { text_ += fmt::format_int{value}.c_str(); }

// The only fractions are ratings, whose further digits mean nothing.
void JsonWriter::write(double value) { fmt::format_to(std::back_inserter(text_), "{:.1f}", value); }

void JsonWriter::write(std::string_view text) {
    const bool ascii = std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; });
    if (!ascii && !decode_utf8(text)) return write(printable(text));
    text_ += '"';
    for (const char character : text) {
        if (static_cast<unsigned char>(character) < 0x20) {
            fmt::format_to(std::back_inserter(text_), "\\u{:04x}", static_cast<int>(character));
            continue;
        }
        if (character == '"' || character == '\\') text_ += '\\';
        text_ += character;
    }
    text_ += '"';
}

}  // namespace gobang::protocol

#include "protocol/json_writer.hpp"

#include <fmt/format.h>

#include "common/text/unicode.hpp"

namespace gobang::protocol {

// The only fractions are ratings, whose further digits mean nothing.
void JsonWriter::write(double value) { put(fmt::format("{:.1f}", value)); }

void JsonWriter::write(Points points) { put(fmt::format("{}", points.value)); }

void JsonWriter::write_escaped(std::string_view text) {
    if (!decode_utf8(text)) return write(printable(text));
    put("\"");
    for (const char character : text) {
        if (static_cast<unsigned char>(character) < 0x20) {
            put(fmt::format("\\u{:04x}", static_cast<int>(character)));
            continue;
        }
        if (character == '"' || character == '\\') put("\\");
        text_.put(character);
    }
    put("\"");
}

}  // namespace gobang::protocol

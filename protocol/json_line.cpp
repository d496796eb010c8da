#include "protocol/json_line.hpp"

#include <fmt/core.h>

#include "protocol/framing.hpp"

namespace gobang::protocol {
namespace {

/// Checked before parsing, so that a line of brackets builds no tree.
bool nests_too_deep(std::string_view line) {
    int depth = 0;
    bool in_string = false;
    for (std::size_t i = 0; i < line.size(); ++i) {
        const char character = line[i];
        if (character == '"') {
            in_string = !in_string;
        } else if (in_string) {
            if (character == '\\') ++i;
        } else if (character == '[' || character == '{') {
            if (++depth > max_nesting) return true;
        } else if (character == ']' || character == '}') {
            --depth;
        }
    }
    return false;
}

tl::unexpected<Refusal> not_json(std::size_t byte) {
    return refuse(Code::bad_request, fmt::format("The line is not JSON in UTF-8; it goes wrong at byte {}.", byte));
}

}  // namespace

Expected<nlohmann::json> parse_line(std::string_view line) {
    if (nests_too_deep(line)) return refuse(Code::too_large, fmt::format("A message may nest {} deep.", max_nesting));
    // The parser would take a NUL for the end, and ignore what follows it.
    if (const auto nul = line.find('\0'); nul != std::string_view::npos) return not_json(nul + 1);
    try {
        auto value = nlohmann::json::parse(line);
        if (!value.is_object()) return refuse(Code::bad_request, "A message must be a JSON object.");
        return value;
    } catch (const nlohmann::json::parse_error& error) {
        return not_json(error.byte);
    } catch (const nlohmann::json::out_of_range&) {
        return refuse(Code::bad_request, "The line holds a number that is too large.");
    }
}

}  // namespace gobang::protocol

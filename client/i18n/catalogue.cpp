#include "client/i18n/catalogue.hpp"

#include <sstream>

namespace gobang::client {
namespace {

/// What stands between a line's quotes, with its escapes undone.
std::string quoted_part(std::string_view line) {
    std::string text;
    const auto close = line.rfind('"');
    for (auto i = line.find('"') + 1; i < close; ++i) {
        const bool escaped = line[i] == '\\';
        if (escaped) ++i;
        text += escaped && line[i] == 'n' ? '\n' : line[i];
    }
    return text;
}

}  // namespace

Catalogue parse_catalogue(std::string_view po) {
    Catalogue catalogue;
    std::string english;
    std::string* continued = nullptr;
    std::istringstream lines{std::string{po}};
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with("msgid ")) {
            english.clear();
            continued = &english;
        } else if (line.starts_with("msgstr ") || line.starts_with("msgstr[0] ")) {
            continued = &catalogue[english];
        } else if (!line.starts_with('"')) {
            continued = nullptr;
        }
        if (continued) *continued += quoted_part(line);
    }
    // The header has no English text, and an empty translation means none.
    std::erase_if(catalogue, [](const auto& entry) { return entry.first.empty() || entry.second.empty(); });
    return catalogue;
}

}  // namespace gobang::client

#include "protocol/csv.hpp"

#include "common/text/unicode.hpp"

namespace gobang::protocol {
namespace {

// These two take folded text, as a spreadsheet in Chinese also reads the wide forms.

bool begins_formula(std::string_view text) {
    const std::size_t first = text.find_first_not_of(" \"");
    return first != std::string_view::npos && std::string_view{"=+-@"}.find(text[first]) != std::string_view::npos;
}

bool reads_as_value(std::string_view text) {
    const bool is_number = text.find_first_not_of("0123456789 .,:/-+%$()e") == std::string_view::npos &&
                           text.find_first_of("0123456789") != std::string_view::npos;
    return is_number || text == "true" || text == "false";
}

}  // namespace

std::string text_cell(std::string_view given) {
    const std::string text = printable(given);
    std::string cell = reads_as_value(folded(text)) && !begins_formula(folded(text)) ? "\"'" : "\"";
    for (std::size_t i = 0; i < text.size(); ++i) {
        // Where the list separator is a semicolon, a cell begins after each.
        if ((i == 0 || text[i - 1] == ';') && begins_formula(folded(text.substr(i)))) cell += '\'';
        cell.append(text[i] == '"' ? 2 : 1, text[i]);
    }
    return cell + '"';
}

}  // namespace gobang::protocol

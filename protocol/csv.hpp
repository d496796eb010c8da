#pragma once

#include <string>
#include <string_view>

namespace gobang::protocol {

/// A spreadsheet reads a file as UTF-8 only if it begins with this.
inline constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

/// In quotes, and with an apostrophe before what a spreadsheet would take for a formula or a value.
std::string text_cell(std::string_view given);

}  // namespace gobang::protocol

#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace gobang::records {

/// Turns UTF-16 and UTF-32 into UTF-8, and drops a byte-order mark. Other bytes stay as they are.
std::string without_wide_encoding(std::string_view bytes);

bool is_utf8(std::string_view bytes);

/// Takes the first encoding that fits: UTF-8, the charset that the file declares, GB18030, Windows Western.
std::string to_utf8(std::string_view bytes, std::string_view declared_charset = {});

/// UTF-8 with full-width characters and typographic punctuation as ASCII, and invisible characters gone.
std::string narrowed(std::string_view text);

/// Whether it has no control bytes but white space.
bool is_text(std::string_view bytes);

}  // namespace gobang::records

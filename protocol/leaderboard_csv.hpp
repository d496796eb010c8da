#pragma once

#include <string>

#include "protocol/archive.hpp"

namespace gobang::protocol {

/// The most lines that an export holds.
inline constexpr int max_csv_rows = 10'000;

/// As a spreadsheet opens it: UTF-8 with a byte-order mark, and an apostrophe before a name that it would take for a
/// formula or a value.
std::string csv_of(const Standings& standings);
std::string csv_of(const FastestWins& wins);

}  // namespace gobang::protocol

#pragma once

#include <optional>

#include "common/records/record.hpp"
#include "protocol/archive.hpp"

namespace gobang::protocol {

/// A server's game as a file keeps it, dated in UTC.
/// Nothing if it is not a legal game under the rules and openings that this version knows.
std::optional<records::Record> record_of(const GameRecord& game);

}  // namespace gobang::protocol

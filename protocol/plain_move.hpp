#pragma once

#include <optional>
#include <string_view>

#include "protocol/codec.hpp"

namespace gobang::protocol {

/// Reads a valid `move` or `offer` as clients usually write it, for a tenth of what building a JSON tree costs. It
/// refuses nothing: for any other line it has no answer, and the full parser decides.
std::optional<DecodedRequest> read_plain_move(std::string_view line);

}  // namespace gobang::protocol

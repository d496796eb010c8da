#pragma once

#include <string>

#include "common/records/read.hpp"

namespace gobang::terminal {

/// The players, the last position, the moves and how the game stands.
std::string record_text(const records::Record& record);

/// One line, with the field names of the protocol's State where it has them.
std::string record_json(const records::Reading& reading);

}  // namespace gobang::terminal

#pragma once

// What a user types or pastes, with full-width characters taken as ASCII.

#include <optional>
#include <string>
#include <string_view>

#include <tl/expected.hpp>

#include "common/match/clock.hpp"

namespace gobang::client {

/// Trimmed, and in lower case.
std::string plain_text(std::string_view text);

/// Minutes, and then seconds for each move: "15+5", "0.5+1" or "10". The failure is a sentence for the user.
tl::expected<TimeControl, std::string> parse_clock(std::string_view text);

/// The days for each move of a slow game: "3", "3d", "3 days" or "3天". The failure is a sentence for the user.
tl::expected<Millis, std::string> parse_days(std::string_view text);

/// The code of a room, given as itself or in a link, whatever follows it there.
std::string room_code_in(std::string_view text);

/// The id in a link to a tournament's page.
std::optional<std::string> tournament_in_link(std::string_view text);
/// That, or else the text itself.
std::string tournament_id_in(std::string_view text);

}  // namespace gobang::client

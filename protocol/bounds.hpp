#pragma once

#include <cstddef>
#include <cstdint>

#include "protocol/fields.hpp"

namespace gobang::protocol {

inline constexpr int version = 1;
inline constexpr std::uint16_t default_port = 5515;

/// Both directions. The longest that the server writes, a page of 100 games with the longest names, stays below it.
inline constexpr std::size_t max_line_bytes = 64 * 1024;
inline constexpr int max_nesting = 32;
inline constexpr int max_id_length = 1024;

inline constexpr Range name_length{1, 20};
inline constexpr Range password_length{8, 256};
inline constexpr Range token_length{32, 128};
inline constexpr Range chat_length{1, 500};
inline constexpr Range reason_length{0, 200};
inline constexpr Range club_name_length{0, 40};
inline constexpr Range welcome_length{0, 1000};
inline constexpr Range announcement_length{0, 300};
inline constexpr Range tournament_name_length{1, 60};
/// Of an entrant with no account, who goes by their full name.
inline constexpr Range entrant_name_length{1, 40};
/// For lists whose lines hold a reason.
inline constexpr Range short_page_size{1, 30};
inline constexpr Range computer_levels{1, 8};
inline constexpr Range page_size{1, 100};
inline constexpr int default_page_size = 20;
inline constexpr Range page_offset{0, 1'000'000'000};
/// Room codes, game ids, tokens and the like. Real ones are far shorter.
inline constexpr Range key_length{0, 256};
/// Whole numbers that JavaScript holds exactly.
inline constexpr Range counter{0, (std::int64_t{1} << 53) - 1};

}  // namespace gobang::protocol

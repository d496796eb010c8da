#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>

#include <tl/expected.hpp>

#include "common/base/names.hpp"
#include "common/base/time.hpp"
#include "common/rules/foul.hpp"

namespace gobang {

/// protocol/README.md says when each is given.
enum class Code : std::uint8_t {
    // Any request.
    bad_request,
    unknown_type,
    too_large,
    rate_limited,
    too_many,
    unavailable,
    tls_required,
    server_locked,
    // Players.
    unsupported_protocol,
    not_signed_in,
    already_signed_in,
    bad_name,
    name_taken,
    bad_credentials,
    banned,
    no_such_player,
    // Rooms.
    no_such_room,
    no_such_game,
    room_full,
    not_in_room,
    not_a_player,
    // Play.
    not_playing,
    stale,
    not_your_turn,
    off_board,
    occupied,
    forbidden,
    cannot_pass,
    wrong_step,
    out_of_region,
    bad_choice,
    nothing_to_undo,
    offer_open,
    own_offer,
    too_early,
    // The club.
    not_accepting,
    not_allowed,
    not_approved,
    muted,
    // Tournaments.
    no_such_tournament,
    round_open,
    no_pairing,
};
constexpr auto names_of(Code /*tag*/) {
    return name_list(
        "bad_request", "unknown_type", "too_large", "rate_limited", "too_many", "unavailable", "tls_required",
        "server_locked", "unsupported_protocol", "not_signed_in", "already_signed_in", "bad_name", "name_taken",
        "bad_credentials", "banned", "no_such_player", "no_such_room", "no_such_game", "room_full", "not_in_room",
        "not_a_player", "not_playing", "stale", "not_your_turn", "off_board", "occupied", "forbidden", "cannot_pass",
        "wrong_step", "out_of_region", "bad_choice", "nothing_to_undo", "offer_open", "own_offer", "too_early",
        "not_accepting", "not_allowed", "not_approved", "muted", "no_such_tournament", "round_open", "no_pairing");
}
static_assert(name_of(Code::no_pairing) == "no_pairing");

/// The causes that a code alone does not tell apart, where a player could meet them.
enum class Cause : std::uint8_t {
    length,
    characters,
    mixed_scripts,
    reserved,
    blank,
    old_password,
    server_password,
    signed_out,
    a_person,
    opening_size,
    mirrored,
    count,
    games,
    opponents_games,
    rooms,
    offers,
    connections,
    slow_games,
    open_slow_games,
    challenges,
    blocks,
    reports,
    kept_seat,
    yourself,
    moderator,
    ticket,
    password,
    range,
    start_position,
    repeated,
    proposals,
    last_offer,
    offer_kind,
    period,
    stopping,
    server_full,
    organiser,
    tournament_over,
    begun,
    entries_closed,
    system,
    too_few,
    played,
    entered,
    not_entered,
    entrants,
    tournaments,
};
constexpr auto names_of(Cause /*tag*/) {
    return name_list("length", "characters", "mixed_scripts", "reserved", "blank", "old_password", "server_password",
                     "signed_out", "a_person", "opening_size", "mirrored", "count", "games", "opponents_games", "rooms",
                     "offers", "connections", "slow_games", "open_slow_games", "challenges", "blocks", "reports",
                     "kept_seat", "yourself", "moderator", "ticket", "password", "range", "start_position", "repeated",
                     "proposals", "last_offer", "offer_kind", "period", "stopping", "server_full", "organiser",
                     "tournament_over", "begun", "entries_closed", "system", "too_few", "played", "entered",
                     "not_entered", "entrants", "tournaments");
}
static_assert(name_of(Cause::tournaments) == "tournaments");

/// What a client needs to say a refusal in its own words.
struct Details {
    std::optional<Cause> cause{};
    /// Of the request.
    std::optional<std::string> field{};
    /// The bounds that were not kept.
    std::optional<int> min{};
    std::optional<int> max{};
    std::vector<Point> points{};

    bool operator==(const Details&) const = default;
};

/// Why something was not done. Nothing has changed.
struct Refusal {
    Code code = Code::bad_request;
    /// An English sentence that names the cause.
    std::string message{};
    std::optional<Millis> retry_after{};
    std::optional<Foul> foul{};
    Details details{};

    bool operator==(const Refusal&) const = default;
};

template <class T = void>
using Expected = tl::expected<T, Refusal>;

inline tl::unexpected<Refusal> refuse(Refusal refusal) { return tl::unexpected<Refusal>{std::move(refusal)}; }
inline tl::unexpected<Refusal> refuse(Code code, std::string message, Details details = {}) {
    return refuse({.code = code, .message = std::move(message), .details = std::move(details)});
}

}  // namespace gobang

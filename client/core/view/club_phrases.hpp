#pragma once

// What the clients say of a club and its members, in the user's language.

#include <string>

#include "protocol/archive.hpp"
#include "protocol/meeting.hpp"

namespace gobang::client {

/// Such as "15×15 · Renju · 3 days a move · Rated".
std::string describe_terms(const protocol::RoomSummary& room);
std::string describe_terms(const protocol::OfferedTerms& terms);
/// Such as "ada challenges you · 15×15 · Renju · 5+3 · Rated · You have White".
std::string describe(const protocol::Challenge& challenge);
/// Such as "ada against bob · 15×15 · Renju · 5+3 · Rated".
std::string describe(const protocol::LiveBoard& board);
/// Such as "3 players are here".
std::string describe_presence(int total);
/// Empty if there is none.
std::string describe_announcement(const protocol::About& about);
/// That the player is pending or muted. Empty if they may do what any player may.
std::string describe_limits(const protocol::Rights& rights);
/// The viewer's score against that player. Empty in their own profile, and for a visitor.
std::string describe_score(const protocol::Profile& profile);
/// That provisional ratings are left out, if they are. The client should then offer to show all.
std::string describe_filter(const protocol::Standings& standings);

}  // namespace gobang::client

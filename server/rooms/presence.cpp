#include "server/rooms/presence.hpp"

#include <algorithm>

namespace gobang::server {

void Presence::add(Session& session, std::optional<Seat> seat) {
    const int watching = spectators();
    std::optional<Seat>& place = members_[&session];
    if (seat && !place) {
        place = seat;
        seats_[*seat].has_come = true;
        if (++seats_[*seat].connections == 1) seat_news_ = true;
    }
    if (seat) seats_[*seat].excused = false;
    if (spectators() != watching) count_news_ = true;
}

std::optional<Seat> Presence::remove(Session& session, Instant now) {
    const auto member = members_.extract(&session);
    if (!member) return std::nullopt;
    const std::optional<Seat> seat = member.mapped();
    if (!seat) count_news_ = true;
    if (!seat || --seats_[*seat].connections > 0) return std::nullopt;
    seats_[*seat].away_since = now;
    seat_news_ = true;
    return seat;
}

std::optional<Instant> Presence::deserted_at() const {
    if (online(Seat::first) || online(Seat::second)) return std::nullopt;
    return std::max(seats_.first.away_since, seats_.second.away_since);
}

void Presence::game_began(Instant now) {
    for (const Seat seat : all_of<Seat>()) seats_[seat] = {seats_[seat].connections, now};
}

// Telling everyone of each spectator would make a crowd's arrival cost its square.
std::optional<Instant> Presence::news_due() const {
    if (seat_news_) return Instant::min();
    return count_news_ ? std::optional{next_count_at_} : std::nullopt;
}

void Presence::announced(Instant now) {
    if (count_news_) next_count_at_ = now + limits::refresh_interval;
    shown();
}

}  // namespace gobang::server

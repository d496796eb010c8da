#pragma once

#include <optional>
#include <ranges>
#include <unordered_map>

#include "server/rooms/description.hpp"

namespace gobang::server {

/// Who is in one room: the connections that follow it, from a seat or as spectators, and since when a seat is empty.
class Presence {
public:
    explicit Presence(Instant now) { game_began(now); }

    /// A spectator who takes a seat changes places. A seated connection stays seated.
    void add(Session& session, std::optional<Seat> seat);
    /// The seat that this leaves empty, if any.
    std::optional<Seat> remove(Session& session, Instant now);

    bool has(Session& session) const { return members_.contains(&session); }
    bool watches(Session& session) const { return has(session) && !members_.at(&session); }
    /// Each connection, with its seat unless it watches.
    const std::unordered_map<Session*, std::optional<Seat>>& members() const { return members_; }
    auto sessions() const { return std::views::keys(members_); }
    int spectators() const {
        return static_cast<int>(members_.size()) - seats_.first.connections - seats_.second.connections;
    }

    bool online(Seat seat) const { return seats_[seat].connections > 0; }
    /// Whether a connection has ever taken the seat. It is forgotten as a game begins.
    bool has_come(Seat seat) const { return seats_[seat].has_come; }
    Instant away_since(Seat seat) const { return seats_[seat].away_since; }
    /// Nothing while a person is in a seat.
    std::optional<Instant> deserted_at() const;
    /// Whoever is away as a game begins has the whole grace.
    void game_began(Instant now);

    /// The server's trouble may have cost the players their connections. Each is excused until they come back or act.
    void excuse_all() { seats_.first.excused = seats_.second.excused = true; }
    void excuse(Seat seat) { seats_[seat].excused = true; }
    void acted(Seat seat) { seats_[seat].excused = seats_[seat].excused && !online(seat); }
    bool excuses_anyone() const { return seats_.first.excused || seats_.second.excused; }
    bool excused(Seat seat) const { return seats_[seat].excused && !online(seat); }

    /// When the audience should hear who is there, unless it knows.
    std::optional<Instant> news_due() const;
    void announced(Instant now);
    /// An event with the whole state has told it.
    void shown() { seat_news_ = count_news_ = false; }

private:
    struct Place {
        int connections = 0;
        Instant away_since{};
        bool excused = false;
        bool has_come = false;
    };

    std::unordered_map<Session*, std::optional<Seat>> members_;
    BySeat<Place> seats_;
    bool seat_news_ = false;
    bool count_news_ = false;
    Instant next_count_at_{};
};

}  // namespace gobang::server

#pragma once

// The lines that lead to a room from elsewhere in a client.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "protocol/tournaments.hpp"

namespace gobang::client {

struct YourGame {
    /// The most pressing comes first. A room is `unseen` until the client has its state. Only a slow game is
    /// listed as `ended`. `paired` is a tournament's board to which the player has yet to come.
    enum class Kind : std::uint8_t { paired, your_turn, offer, ended, their_turn, unseen, searching, waiting };

    std::string room{};
    Kind kind = Kind::unseen;
    /// Such as "Your turn against ada · ada offers a draw."
    std::string text{};
    bool slow = false;
    /// Of a slow game: for the move, or for an opponent to come.
    std::optional<Timestamp> deadline{};

    /// The text, and then the time to the deadline, such as "Your turn against ada · 2 d 23 h left".
    std::string text_at(Timestamp now) const;
    bool needs_you() const { return kind <= Kind::offer; }
    bool is_running() const { return kind == Kind::your_turn || kind == Kind::offer || kind == Kind::their_turn; }
    bool operator==(const YourGame&) const = default;
};

/// The room must be waiting or playing.
YourGame your_game(const protocol::State& state, Stone seat);
YourGame your_game(const protocol::SlowGame& game);
YourGame your_game(const protocol::Paired& paired);
YourGame unseen_game(const std::string& room);

/// Someone who waits for a quick match. Joining their room starts the game, and ends the user's own search.
struct Seeker {
    std::string room{};
    /// Such as "ada · 15×15 · Renju · 5+3 · Rated".
    std::string text{};
};

/// Those in the lobby but the player with that id. Their terms differ from the player's, or they would have met.
std::vector<Seeker> other_seekers(const protocol::RoomList& lobby, const std::string& player);

}  // namespace gobang::client

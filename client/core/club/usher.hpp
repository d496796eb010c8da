#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "client/core/tables/your_games.hpp"

namespace gobang::client {

/// Leads a player through their tournaments: to each board when it is ready, and with word of what else concerns them.
class Usher {
public:
    /// A board that had to wait for another game waits this much longer, so that the player sees how that one ended.
    static constexpr Millis time_for_result = std::chrono::seconds{2};

    /// Both must outlive it.
    Usher(const Session& session, const YourGames& games) : session_{session}, games_{games} {}

    /// The board to show now, once for each. It waits while the player is in the game that is `shown`, or in any
    /// against a person, and `YourGames` lists the board meanwhile. A slow game needs nobody at once, and holds nobody
    /// back. Call it after `YourGames::poll`, and at the deadline.
    std::optional<protocol::Paired> take_summons(const Table* shown, Instant now);
    std::optional<Instant> deadline() const { return free_at_; }

    /// Sentences to show once: an announcement, a bye, a board that has no room, and the end of the player's part.
    /// A reconnection repeats nothing.
    std::vector<std::string> take_news();

private:
    const Session& session_;
    const YourGames& games_;
    bool busy_ = false;
    std::optional<Instant> free_at_;
    /// By tournament, the last room that the player was led to, and how it stood at the last news.
    std::map<std::string, std::string> led_to_;
    std::map<std::string, protocol::YourTournament> told_;
};

}  // namespace gobang::client

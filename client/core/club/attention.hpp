#pragma once

#include <deque>
#include <map>
#include <string>
#include <vector>

#include "client/core/tables/your_games.hpp"

namespace gobang::client {

/// Something that wants the user, who may be looking elsewhere.
struct Call {
    /// `game` is a turn, an offer, an opponent who has come, or the end of a slow game. `board` is a tournament's.
    enum class Kind : std::uint8_t { game, board, challenge, announcement };

    Kind kind = Kind::game;
    /// Empty for an announcement.
    std::string room{};
    std::string text{};
};

/// The one signal to flash a window or ring a bell by.
class Attention {
public:
    /// Both must outlive it.
    Attention(const Session& session, const YourGames& games) : session_{session}, games_{games} {}

    /// What is new since the last time, also at the table that is on the screen. At first that is all that waits.
    /// A reconnection repeats nothing. Call it after `YourGames::poll`.
    std::vector<Call> take_calls();

private:
    const Session& session_;
    const YourGames& games_;
    /// By room.
    std::map<std::string, YourGame::Kind> kinds_;
    /// The latest challenges' rooms, up to `Affairs::max_kept`.
    std::deque<std::string> challenges_;
    std::string announcement_;
};

}  // namespace gobang::client

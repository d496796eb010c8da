#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "client/core/club/attention.hpp"
#include "client/core/club/club.hpp"
#include "client/core/club/usher.hpp"

namespace gobang::desktop {

class Shell;
class Ui;

/// Asks for another pass when the time left until then reads differently.
void count_down(Ui& ui, std::optional<Timestamp> until);

/// What the window follows on a server, whichever screen is on top: the user's games, the rooms and the club.
class Connection {
public:
    explicit Connection(client::Login login);

    /// Polls, and tells the user what has happened out of sight.
    void tick(Shell& shell, Ui& ui, bool club_shows);

    client::Session& session() { return session_; }
    client::YourGames& games() { return games_; }
    client::Club& club() { return club_; }
    client::Usher& usher() { return usher_; }
    /// Nothing until the server has answered.
    const std::optional<client::Answer<protocol::RoomList>>& rooms() const { return rooms_; }
    /// The reports and names that wait for a moderator.
    int to_moderate() const { return to_moderate_; }

    bool signed_in() const { return !session_.me().player.empty(); }
    bool may_play() const { return signed_in() && !session_.me().rights.pending; }
    /// Whether a game, a challenge or a tournament is a reason to stay connected.
    bool has_business() const;
    /// What has called for the user since the window lost the focus, and still stands. The latest is last.
    const std::vector<client::Call>& missed_calls() const { return missed_calls_; }

    /// The user's running games as a screen last showed them, by room.
    std::map<std::string, protocol::State> last_seen;

private:
    void hear(const protocol::Notice& notice);
    void follow_lobby();
    void take_calls(Shell& shell, Ui& ui);

    client::Session session_;
    client::YourGames games_{session_};
    client::Club club_{session_};
    client::Attention attention_{session_, games_};
    client::Usher usher_{session_, games_};
    std::optional<client::Answer<protocol::RoomList>> rooms_;
    int to_moderate_ = 0;
    bool was_online_ = false;
    /// At most one for each room.
    std::vector<client::Call> missed_calls_;
    client::Lifetime lifetime_;
};

}  // namespace gobang::desktop

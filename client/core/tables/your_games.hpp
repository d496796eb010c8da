#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "client/core/tables/online_table.hpp"
#include "client/core/view/your_game.hpp"

namespace gobang::client {

/// The player's running games and waiting rooms on one server, which stay live whatever the client shows. Every room is
/// entered through it. A screen holds a table while it shows it, and simply lets go: only `OnlineTable::close_room`
/// ends a wait. A slow game is entered only while a screen holds it.
class YourGames {
public:
    /// A connection can be in few rooms. Further ones are listed as `unseen`, and entered when they are opened.
    static constexpr std::size_t max_followed = 16;

    /// The session must outlive it, and every table that it gives.
    explicit YourGames(Session& session);

    /// `entry` is a `Create`, `QuickMatch`, `Join` or `Watch`. A room that is followed already gives its table, with
    /// its chat. A quick match takes the place of an earlier one. A `Create` with an `opponent` is a challenge.
    std::shared_ptr<OnlineTable> open(protocol::Request entry);

    /// Call it after the session's own.
    void poll();

    /// The most pressing first, and without the table that is on the screen. Slow games go by their deadlines, and
    /// after the others of their kind. One that has ended stays until it is opened or dismissed.
    std::vector<YourGame> all(const OnlineTable* shown = nullptr) const;
    /// For the bar: as `all`, but of the slow games only those that need the player.
    std::vector<YourGame> list(const OnlineTable* shown = nullptr) const;
    /// Where to go after a move: the most pressing other game that needs the player.
    std::optional<YourGame> next(const OnlineTable* shown = nullptr) const;
    /// Whether the player sits in that room, or is on the way in.
    bool attends(const std::string& room) const;
    /// Whether a game against a person, and not a slow one, is in play in another room, or the player waits at
    /// another tournament's board.
    bool is_busy_beside(const std::string& room) const;
    /// Takes a slow game that has ended off the list, on every device.
    void dismiss(const std::string& room);

    /// Those that wait for the player's answer, the oldest first. Opening a `Join` of its room accepts one.
    const std::vector<protocol::Challenge>& challenges() const { return session_.affairs().challenges(); }
    void decline(const std::string& room);

    /// Sentences on the games that have begun or ended, and the challenges that have failed, while no screen held them.
    std::vector<std::string> take_news() { return std::exchange(news_, {}); }
    /// What signing out or leaving the server would mean. Empty if no game is running.
    std::string leave_warning() const;

private:
    struct Followed {
        std::shared_ptr<OnlineTable> table;
        /// Set if this client asked for it as a quick match.
        std::optional<protocol::Terms> sought{};
        /// As of the last poll.
        std::optional<Status> status{};

        bool held() const { return table.use_count() > 1; }
    };

    std::shared_ptr<OnlineTable> find(const std::string& room) const;
    std::shared_ptr<OnlineTable> seek(const protocol::Terms& terms);
    void hear(const protocol::Notice& notice);
    void hear_closed(const protocol::Closed& closed);
    void add_news(std::string news);
    void follow_own_rooms();
    void keep_one_search();
    void gather_news(Followed& followed);
    void forget_seen_endings();
    bool is_needed(const Followed& followed) const;

    Session& session_;
    /// The oldest first.
    std::vector<Followed> followed_;
    /// Whether the session may know of rooms that are not followed.
    bool rooms_are_new_ = true;
    std::vector<std::string> news_;
    Lifetime lifetime_;
};

}  // namespace gobang::client

#pragma once

#include <atomic>
#include <map>
#include <string>
#include <vector>

#include "tests/server/wire/client.hpp"

namespace gobang::test {

/// Holds one tournament after another as fast as it can, and remembers what the server has acknowledged. Each page that
/// it hears must follow from the one before. A step may be cut off at any point, by `Disconnected`.
class BusyTournaments {
public:
    /// The plan's name must be the only one of its kind on the server, as the players are named after it.
    BusyTournaments(const TestServer& server, Json plan, int entrants);

    /// Makes an entry, begins a round, or brings one board to its result.
    void step(std::atomic<int>& moves);
    /// On new connections.
    void expect_nothing_lost(const TestServer& server);
    /// Plays the present one to its end.
    void finish(std::atomic<int>& moves);
    /// After `finish`: each tournament reads as it ended, and each of its games is rated once.
    void expect_all_on_record();

    int tournaments() const { return static_cast<int>(finished_.size()); }
    int games() const;

private:
    Client& organiser() { return players_.begin()->second; }
    bool is_over_the_board() const { return plan_.value("over_the_board", false); }
    /// Sends a request about the present tournament, and hears the page in its reply.
    void ask(Client& client, const std::string& type, Json fields = Json::object());
    void hear(Json page);
    void expect_results_of_the_games(const Json& page);
    void enter_next();
    void play(const Json& board, std::atomic<int>& moves);

    Json plan_;
    int entrants_;
    std::map<std::string, Client> players_;
    /// Null between two tournaments.
    Json page_;
    /// How many moves are acknowledged in each room.
    std::map<std::string, std::size_t> plies_;
    std::vector<Json> finished_;
};

}  // namespace gobang::test

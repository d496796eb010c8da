#pragma once

#include <string>
#include <vector>

#include "protocol/events.hpp"
#include "protocol/requests.hpp"

namespace gobang::client {

/// What a server tells a player of the rooms that they are not in, of their tournaments and of the club. The session
/// keeps it up to date.
class Affairs {
public:
    /// Of each list. A server's own limits are lower.
    static constexpr std::size_t max_kept = 256;

    /// The unfinished ones, and those whose end or rematch offer the player has yet to see.
    const std::vector<protocol::SlowGame>& slow_games() const { return slow_games_; }
    /// Those that wait for the player's answer, the oldest first.
    const std::vector<protocol::Challenge>& challenges() const { return challenges_; }
    /// The tournament boards that are the player's and lack a result, at most one for each tournament.
    const std::vector<protocol::Paired>& pairings() const { return pairings_; }
    /// Those that the player has entered, with those that have ended since this connection began.
    const std::vector<protocol::YourTournament>& tournaments() const { return tournaments_; }
    /// Null unless it is among those.
    const protocol::YourTournament* tournament(const std::string& id) const;
    /// Null unless the player has a board in that tournament.
    const protocol::Paired* pairing_in(const std::string& id) const;
    /// Unless the club's page has been followed, it is known only while there is an announcement.
    const protocol::About& about() const { return about_; }

    /// A new connection is told again of all that stands.
    void begin(std::vector<protocol::SlowGame> slow_games);
    void hear(const protocol::Notice& notice);
    void hear(const protocol::Reply& reply);
    void forget(const std::string& room);

private:
    void forget_challenge(const std::string& room);
    void forget_pairing(const std::string& room);
    void hear_standing(const protocol::YourTournament& yours);

    std::vector<protocol::SlowGame> slow_games_;
    std::vector<protocol::Challenge> challenges_;
    std::vector<protocol::Paired> pairings_;
    std::vector<protocol::YourTournament> tournaments_;
    protocol::About about_;
};

}  // namespace gobang::client

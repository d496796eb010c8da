#pragma once

#include <map>
#include <set>
#include <string>

#include "tests/bench/meter.hpp"
#include "tests/bench/table.hpp"

namespace gobang::bench {

/// What the bots of a tournament note together.
struct Tally {
    Instant last_pairing{};
    int games = 0;
    /// Those who have heard that the tournament is over.
    int finishers = 0;
    Timings delays;
    /// By room, when its latest move was sent.
    std::map<std::string, Instant> sent;
};

/// A bot in a tournament. It goes where it is paired, plays its side of a scripted game at once, and throws if it
/// meets someone twice or ends with other points than it has won.
class Contestant {
public:
    Contestant(int port, std::string name, const std::string& tournament, Tally& tally);

    test::Channel& channel() { return channel_; }
    void hear(const std::string& message);

private:
    void come_to_board(const std::string& paired);
    void begin_game(const std::string& with_state);
    void move_if_due();

    test::Channel channel_;
    std::string name_;
    Tally& tally_;
    std::set<std::string> met_;
    int points_ = 0;
    bool finished_ = false;
    std::string room_;
    /// Null between games.
    const Game* game_ = nullptr;
    Stone stone_ = Stone::black;
    int ply_ = 0;
};

}  // namespace gobang::bench

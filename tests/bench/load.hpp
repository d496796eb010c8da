#pragma once

#include <functional>
#include <span>
#include <utility>
#include <vector>

#include <sys/epoll.h>

#include "tests/bench/meter.hpp"
#include "tests/bench/table.hpp"

namespace gobang::bench {

/// Waits on many sockets, each known by a number.
class Poller {
public:
    Poller();
    Poller(const Poller&) = delete;
    Poller& operator=(const Poller&) = delete;
    ~Poller();

    void add(const test::Socket& socket, std::uint32_t number) const;
    /// Those with something to read, or none if that time comes first.
    std::span<const epoll_event> wait(Instant until);

private:
    int descriptor_;
    std::array<epoll_event, 256> ready_{};
};

/// Plays at many tables from one thread.
class Load {
public:
    explicit Load(Tables tables);

    /// Whether a table takes the step that is due at that time.
    using GoesOn = std::function<bool(const Table&, Instant)>;

    /// Each table moves once each `pace`, or with none as soon as both players have heard of its last move. Returns
    /// for each move how long it took to reach the opponent.
    Timings play(Seconds pace, const GoesOn& goes_on);
    Timings play(Seconds pace, Seconds time);
    void finish_games(Seconds pace = {});
    /// Only answers pings.
    void rest(Seconds time);
    /// Brings each table to another point of its game, as on a server that has been running for a while.
    void stagger();
    /// Plays as fast as the server allows, and returns its processor time for a move.
    Seconds cost_of_a_move(int server_pid, Seconds time);

private:
    struct Turn {
        Instant due{};
        Instant sent{};
    };

    /// Whether that finished the table's step.
    bool listen(std::size_t index, int seat, Timings& delays);

    Tables tables_;
    std::vector<Turn> turns_;
    Poller poller_;
};

}  // namespace gobang::bench

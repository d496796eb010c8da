#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "server/base/fair_queue.hpp"
#include "server/hub/context.hpp"
#include "server/rooms/journal_writer.hpp"

namespace gobang::server {

class Room;

/// What rooms announce. Whatever a listener writes shares a transaction with the event that it was told of.
class RoomListener {
public:
    virtual ~RoomListener() = default;

    /// Its line in a list may read differently now.
    virtual void room_changed(Room& /*room*/) {}
    virtual void game_began(Room& /*room*/) {}
    virtual void game_ended(const Room& /*room*/, const store::FinishedGame& /*game*/) {}
    virtual void room_closed(Room& /*room*/) {}
    /// It has come into memory, or is about to leave it.
    virtual void room_came_or_went(Room& /*room*/) {}
};

/// What all rooms share, and what they ask of their owner.
class Hall {
public:
    explicit Hall(Context& shared) : context{shared} {}
    virtual ~Hall() = default;

    /// Counts a game that the player asks for.
    virtual Expected<> take_new_game(const Player& player) = 0;
    virtual Expected<> check_can_sit(const Player& player, const Settings& settings) const = 0;
    virtual void close(Room& room, std::optional<protocol::Closing> why) = 0;

    Context& context;
    JournalWriter journal{context.ledger};
    FairQueue searches{context.runtime, Lane::engine};
    std::vector<RoomListener*> listeners;
    std::uint64_t moves = 0;
};

}  // namespace gobang::server

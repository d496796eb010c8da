#pragma once

// All that can happen to a tournament. It is stored as these.

#include <variant>

#include "common/tournament/board.hpp"
#include "common/tournament/plan.hpp"

namespace gobang::tournament {

/// What the server knows a player by.
using AccountId = std::int64_t;

namespace event {

struct Planned {
    Plan plan{};
};

struct OrganiserSet {
    AccountId account = 0;
    bool organises = true;
};

struct Announced {
    std::string text{};
};

struct Entered {
    std::optional<AccountId> account{};
    std::optional<int> rating{};
    /// Only of someone with no account. A player's name can change, and must go when they are deleted.
    std::string name{};
};

struct AttendanceSet {
    Number entrant = 0;
    bool withdrawn = false;
};

struct ByeBooked {
    Number entrant = 0;
    int round = 0;
    std::optional<Bye> bye{};
};

struct KeptApart {
    Number one = 0;
    Number another = 0;
    bool apart = true;
};

/// The next round, in place of any earlier draft of it.
struct Drafted {
    std::vector<Opponents> boards{};
};

struct DraftBegan {};

/// To the latest round.
struct BoardAdded {
    Opponents opponents{};
};

struct BoardStruck {
    BoardId at{};
};

/// In the draft, or else at the latest round's boards that have no result.
struct Exchanged {
    Number one = 0;
    Number another = 0;
};

struct RoomOpened {
    BoardId at{};
    std::string room{};
};

/// It replaces any earlier result.
struct Decided {
    BoardId at{};
    Verdict verdict = Verdict::draw;
    std::optional<std::string> game{};
    bool brief = false;
};

struct Reopened {
    BoardId at{};
};

/// By an organiser or the clock. One that has played all its rounds is finished without this.
struct Ended {};

}  // namespace event

using Event = std::variant<event::Planned, event::OrganiserSet, event::Announced, event::Entered, event::AttendanceSet,
                           event::ByeBooked, event::KeptApart, event::Drafted, event::DraftBegan, event::BoardAdded,
                           event::BoardStruck, event::Exchanged, event::RoomOpened, event::Decided, event::Reopened,
                           event::Ended>;
using Events = std::vector<Event>;

}  // namespace gobang::tournament

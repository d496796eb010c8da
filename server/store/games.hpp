#pragma once

#include <cstdint>
#include <limits>
#include <string>
#include <string_view>
#include <vector>

#include "common/match/settings.hpp"
#include "common/rules/outcome.hpp"
#include "protocol/archive.hpp"
#include "server/store/players.hpp"

namespace gobang::server::store {

struct FinishedGame {
    std::string id{};
    ByStone<PlayerId> players{};
    Settings settings{};
    bool is_private = false;
    std::vector<Action> actions{};
    int plies = 0;
    Outcome outcome{};
    Timestamp started_at{};
    Timestamp ended_at{};
};

/// Over all rules, for a game that counts.
struct RatingChanges {
    ByStone<std::optional<double>> before{};
    ByStone<std::optional<double>> after{};

    bool operator==(const RatingChanges&) const = default;
};

/// The moves of `settings.start` are only among its `actions`, and in a list it has none.
struct StoredGame : FinishedGame {
    ByStone<std::string> names{};
    RatingChanges ratings{};
    bool annulled = false;
};

/// From the one time, and before the other.
struct Period {
    Timestamp from{};
    Timestamp to = Timestamp::max();
};

/// A game's place in the order in which all ended. It counts the private ones too, so it stays on the server.
using GameSerial = std::int64_t;

/// Skipping takes time in line with `offset`, and `before` takes none.
struct GamePage {
    int limit = 0;
    int offset = 0;
    GameSerial before = std::numeric_limits<GameSerial>::max();
};

/// Lists leave out aborted and annulled games, and private ones unless they are asked for.
class Games {
public:
    virtual ~Games() = default;

    /// Stores the game and rates it.
    virtual void record(const FinishedGame& game) = 0;
    /// Strikes a game from the lists. Until `Store::catch_up` has rated all as if it had never been played, the same
    /// game can be annulled again.
    virtual Expected<> annul(std::string_view id) = 0;

    virtual std::optional<StoredGame> find(std::string_view id) = 0;
    /// Also of a game that is in no list.
    virtual std::optional<GameSerial> serial_of(std::string_view id) = 0;
    /// These two have the newest first.
    virtual std::vector<StoredGame> latest(GamePage page) = 0;
    virtual std::vector<StoredGame> of_player(PlayerId player, bool with_private, GamePage page) = 0;
    /// The rated wins by five of that kind of player: the fewest moves first, and then the oldest.
    virtual std::vector<StoredGame> fastest_wins(PlayerKind kind, std::optional<Rule> rule, Page page,
                                                 std::optional<Period> period) = 0;
    /// How many rated games ended in it, counting no further than `most`.
    virtual int rated_in(Period period, int most) = 0;
    /// For the first of the two, with their private games.
    virtual protocol::HeadToHead score(PlayerId player, PlayerId other) = 0;
};

}  // namespace gobang::server::store

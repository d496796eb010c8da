#pragma once

#include <optional>

#include "client/bridge/bot_player.hpp"
#include "client/core/club/entrant.hpp"

namespace gobang::bridge {

struct BotSetup {
    EngineSetup engine{};
    /// A `Create` or `QuickMatch`, which is repeated for each new opponent, or a `Join`, which is not. With a
    /// `JoinTournament` the bot plays where it is paired, to the end.
    protocol::Request entry{};
    /// What the engine is tried on before the bot enters a room.
    Variant variant{};
    /// With none, it plays until it is stopped.
    std::optional<int> games{};
};

/// Keeps an outside engine seated on a server, game after game.
class Bot {
public:
    /// How long a finished game's opponent has to ask for a rematch.
    static constexpr Millis rematch_patience = std::chrono::seconds{30};
    /// The wait after a request is refused, unless the server names a longer one.
    static constexpr Millis retry_pause = std::chrono::seconds{1};
    /// An engine that fails in so many games running is not going to work.
    static constexpr int max_games_given_up = 3;

    /// The session must outlive the bot. This and `poll` throw `std::runtime_error` with a sentence for the user.
    Bot(client::Session& session, BotSetup setup, const Say& say, client::Wake wake);

    /// Call it after polling the session, and at least once a second. False once its games are played.
    bool poll(Instant now);

private:
    void heed_refusal(Instant now);
    void attend(Instant now);
    void enter();
    void follow_game(Instant now);
    bool table_is_spent(Instant now) const;
    void require_playable(const protocol::Tournament& event);
    void require_engine(const Variant& variant);

    client::Session& session_;
    BotSetup setup_;
    Say say_;
    BotPlayer player_;
    std::optional<client::Entrant> entrant_;
    std::optional<client::OnlineTable> table_;
    std::string announced_room_;
    std::optional<std::string> last_finished_game_;
    Instant finished_at_{};
    Instant resume_at_{};
    int games_played_ = 0;
    int games_given_up_ = 0;
};

}  // namespace gobang::bridge

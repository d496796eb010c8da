#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "client/core/table.hpp"
#include "common/files.hpp"
#include "protocol/requests.hpp"

namespace gobang::client {

/// All that it takes to begin a match at one screen, or to go on with one.
struct LocalGame {
    static constexpr std::string_view type = "local_game";
    Variant variant{};
    std::optional<TimeControl> time_control{};
    std::vector<Move> moves{};
    std::vector<protocol::MadeChoice> choices{};
    std::optional<protocol::ClockFace> clock{};
    /// Who holds Black now.
    Seat black = Seat::first;
    Score score{};

    static LocalGame from(const Game& game);
    /// Refuses what is not a legal, unfinished game.
    Expected<> check() const;

    static void fields(auto& field, auto& self) {
        field("size", self.variant.size);
        field("rule", self.variant.rule);
        field("opening", self.variant.opening);
        field("time_control", self.time_control);
        field("moves", self.moves);
        field("choices", self.choices);
        field("clock", self.clock);
        field("black", self.black);
        field("score", self.score);
    }
};

/// Where the game in progress is kept between runs.
std::filesystem::path unfinished_game_path();

/// Two players at one screen. They agree by word of mouth, so every offer is accepted as it is made.
class LocalTable : public Table {
public:
    /// The game must pass its check. With a path, an unfinished game is saved there after every change.
    explicit LocalTable(const LocalGame& game, std::filesystem::path autosave = {});
    ~LocalTable() override;

    bool plays(Stone /*stone*/) const override { return true; }
    void submit(const Command& command) override;

    /// Ends the game if a flag has fallen.
    void poll(Instant now);
    std::optional<Instant> deadline() const { return match_.deadline(); }

private:
    Stone actor_of(const Command& command) const;
    void refresh(Instant now);
    void autosave(Instant now);

    Match match_;
    std::filesystem::path autosave_;
    /// Until a stone is played, the file still holds an earlier match.
    bool owns_autosave_ = false;
};

}  // namespace gobang::client

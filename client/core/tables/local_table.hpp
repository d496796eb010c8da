#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "client/core/tables/table.hpp"
#include "client/i18n/language.hpp"
#include "engine/play/engine.hpp"
#include "protocol/requests.hpp"

namespace gobang::client {

/// Where someone who has not played the computer begins.
inline constexpr int first_level = 1;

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
    /// Its level, if the computer has the second seat.
    std::optional<int> computer{};
    /// Who plays the computer.
    std::string name{};
    /// Whether an undo, a hint, a threat that was shown or a given position has had a part in the game.
    bool assisted = false;

    static LocalGame from(const Game& game);
    /// Seats the computer, and the user at the colour that they wish.
    void against_computer(int level, protocol::ColorWish wish);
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
        field("computer", self.computer, protocol::Range{engine::min_level, engine::max_level});
        field.or_default("name", self.name);
        field.or_default("assisted", self.assisted);
    }
};

/// Where the game in progress is kept between runs. The terminal has its own, or a script would take the window's.
std::filesystem::path unfinished_game_path();
std::filesystem::path unfinished_terminal_game_path();

/// With an empty path, that is not kept.
struct LocalFiles {
    /// Holds an unfinished game after every change.
    std::filesystem::path autosave{};
    std::filesystem::path wins{};
    /// The folder of the games that have ended, or were given up for another.
    std::filesystem::path history{};
};

/// Two players at one screen, or one and the computer. Nobody is asked to agree: an offer is settled as it is made.
class LocalTable : public Table {
public:
    using Files = LocalFiles;

    /// The game must pass its check.
    explicit LocalTable(const LocalGame& game, Wake wake = {}, Files files = {});
    ~LocalTable() override;

    bool plays(Stone stone) const override { return !game_.computer || match_.seat_of(stone) == Seat::first; }
    void submit(const Command& command) override;
    void ask_for_hint(Wake wake) override;
    /// Once it has shown one, the game counts as assisted.
    const std::vector<teach::Formation>& threats() override;

    /// A new game on the same terms, against that level of the computer.
    LocalGame against_level(int level) const;

    /// Call it when woken, and at the deadline: the computer acts, and a flag falls.
    void poll(Instant now);
    std::optional<Instant> deadline() const;

private:
    Stone actor_of(const Command& command) const;
    Expected<> settle(const Command& command, Instant now);
    /// Shows and keeps what has happened.
    void advance(Instant now);
    void refresh(Instant now);
    void show_match(Instant now);
    void set_computer_thinking(Instant now);
    void autosave(Instant now);
    /// Adds the game that shows to the history.
    void keep();
    void keep_replaced_game();

    /// As it was last saved, for the match knows nothing of who plays.
    LocalGame game_;
    Match match_;
    Wake wake_;
    Files files_;
    /// The language of the names that the seats were given.
    Language named_in_ = Language::en;
    /// Until a stone is played, the file still holds an earlier match.
    bool owns_autosave_ = false;
    std::optional<Job<Action>> thinking_;
    std::optional<Action> decided_;
    Instant acts_at_;
};

}  // namespace gobang::client

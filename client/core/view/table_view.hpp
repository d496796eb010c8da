#pragma once

// All that a client shows beside a board, as plain data in the user's language. client/web/room/view.js is its twin,
// and both pass the fixtures in tests/view.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "protocol/archive.hpp"

namespace gobang::client {

/// How the viewer stands with the place where the game is played.
enum class Reach : std::uint8_t { local, online, offline, gone };
constexpr auto names_of(Reach /*tag*/) { return name_list("local", "online", "offline", "gone"); }

struct Viewer {
    /// Neither colour for a spectator, and both for two players at one screen.
    ByStone<bool> plays{};
    Reach reach = Reach::online;
    /// A sentence on why the table is offline or gone, if there is one.
    std::string trouble{};
    /// The points marked so far for a proposal of fifth stones.
    std::vector<Point> marked{};
    /// Whether this client has an engine to ask.
    bool has_hints = false;
    /// From the record of the game that has ended.
    ByStone<std::optional<protocol::RatingChange>> ratings{};
    bool annulled = false;
    /// Empty for a visitor. It tells whether a challenge is for the viewer.
    std::string name{};

    /// The viewer's colour, if they have exactly one.
    std::optional<Stone> seat() const;
};

/// How long ago the state's clock and seats were read, and the date by which its deadlines are judged.
struct Age {
    Millis clock{};
    Millis seats{};
    Timestamp now{};
};

/// A button ignores presses for this long after it was pressed, and after it appeared, moved or became enabled.
inline constexpr Millis button_settling_time{500};

struct TableView {
    enum class Tone : std::uint8_t { plain, good, bad, gold };
    enum class Look : std::uint8_t { plain, primary };
    /// The rows of buttons, from the top:
    ///
    ///     answers   0 accept, take_seat, next_level   1 decline, withdraw, tournament
    ///               2 rematch, claim, close_room, lobby
    ///     step      0 black, propose_points   1 white   2 add_stones, propose   or count_1, count_2, ... from 0 on
    ///     actions   0 undo   1 draw   2 restart   3 resign, replay   4 pass   5 hint
    ///
    /// A button never changes its slot, and what follows a press never lies in the slot that was pressed. So draw an
    /// empty slot as a gap, and keep `answers` and `actions` where they are when the prompt's text changes.
    enum class Row : std::uint8_t { answers, step, actions };

    struct Prompt {
        std::string heading{};
        Tone tone = Tone::plain;
        /// Sentences: what has just happened, and then what to do.
        std::vector<std::string> lines{};
        /// The open offer, if there is one.
        std::string offer{};
        /// The opponent's absence, or when a waiting room closes. It changes with the time, so keep it from a screen
        /// reader.
        std::string countdown{};
        /// The client should add its ways to invite a friend: the link and the code.
        bool invites = false;
    };

    struct Card {
        std::string name{};
        /// Whether `name` is that of a player with a profile.
        bool has_profile = false;
        /// Such as "Black, you · +1 −0 =0". The next two stand beside it, and are empty when they do not apply.
        std::string note{};
        std::string away{};
        std::string rating{};
        Tone rating_tone = Tone::plain;
        bool to_act = false;
        /// Empty in a game with no clock. In a slow game, the time for the move, such as "2 d 23 h".
        std::string clock{};
        bool short_of_time = false;
    };

    struct Button {
        std::string id{};
        Row row = Row::actions;
        int slot = 0;
        std::string label{};
        /// Nothing where the client acts itself: take_seat, close_room, lobby, tournament, next_level, replay and hint.
        std::optional<Command> command{};
        bool enabled = true;
        Look look = Look::plain;
        /// Unless it is empty, ask it first, with "Yes" away from the button that was pressed.
        std::string question{};
    };

    /// Such as "K7QX · 15×15 · Renju · 5+3 · Rated · Private".
    std::string heading{};
    Prompt prompt{};
    ByStone<Card> cards{};
    /// In the order of their rows and slots.
    std::vector<Button> buttons{};
    /// The level that the button next_level starts a game at, on the same terms.
    std::optional<int> next_level{};
    /// What leaving the server would mean for this game. Empty if nothing is at stake.
    std::string leave_warning{};
    /// Who will read the viewer's lines of chat, unless everybody will.
    std::string chat_note{};

    const Button* button(std::string_view id) const;
};

constexpr auto names_of(TableView::Tone /*tag*/) { return name_list("plain", "good", "bad", "gold"); }
constexpr auto names_of(TableView::Row /*tag*/) { return name_list("answers", "step", "actions"); }

TableView view_of(const protocol::State& state, const Viewer& viewer, Age age);

/// Not where a rating or a tournament is at stake.
bool allows_hints(const protocol::State& state);

/// The game must have a clock.
Millis time_left(const protocol::State& state, Stone stone, Age age);

}  // namespace gobang::client

#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <string>

#include "client/core/net/session.hpp"
#include "client/core/tables/table.hpp"

namespace gobang::client {

/// A room on a server, as a player or a spectator. After a break it enters again and takes a fresh state.
class OnlineTable : public Table {
public:
    enum class Stage : std::uint8_t { entering, present, gone };

    static constexpr std::size_t max_chat_lines = 200;

    /// `entry` is a `Create`, `QuickMatch`, `Join` or `Watch`. The session must outlive the table.
    OnlineTable(Session& session, protocol::Request entry);
    ~OnlineTable() override;

    Stage stage() const { return stage_; }
    /// Its code. While the table is entering, that is known only for a `Join` or a `Watch`.
    const std::string& room() const { return state().room.empty() ? asked_room_ : state().room; }
    /// Why the room could not be entered, or is no more.
    const std::string& farewell() const { return farewell_; }
    /// Set if the way in was refused only for now.
    std::optional<Millis> may_enter_after() const { return may_enter_after_; }

    /// A spectator takes the free seat, or else there is a remark.
    void take_seat();
    /// Ends the wait for an opponent, and the table is then gone. If one has just come, the game is on instead.
    void close_room();
    bool closing() const { return closing_; }
    /// The table's end leaves the room, and closes it as `way_out_of` says. These prevent both, or only the second.
    void let_stand() { leaves_ = false; }
    void let_stand_while_waiting() { closes_ = false; }
    /// A new game on the same terms, against that level of the computer.
    protocol::Create against_level(int level) const;

    bool plays(Stone stone) const override;
    bool is_against_computer() const;
    void submit(const Command& command) override;
    /// The user's move, until the server has answered it.
    std::optional<Point> unconfirmed_move() const { return unconfirmed_move_; }
    /// For a player who is away: how long until the game can be claimed.
    std::optional<Millis> claimable_in(Stone stone, Instant now) const;

    void say(std::string text);
    /// The latest lines, also those said while the link was down. Their times rise.
    const std::deque<protocol::Said>& chat() const { return chat_; }
    /// Counts every line, also those that are no longer kept.
    std::size_t lines_heard() const { return lines_heard_; }

private:
    Viewer viewer() const override;
    void enter(protocol::Request entry);
    void close_unwanted(const std::string& room);
    void enter_again();
    void come_in(const protocol::Entered& entered);
    void go(std::string farewell);
    void forget(const std::string& room);
    void adopt(protocol::State state);
    protocol::Request request_for(const Command& command) const;

    void hear(const protocol::Moved& moved);
    void hear(const protocol::Changed& changed);
    void hear(const protocol::Presence& presence);
    void hear(protocol::Said said);
    void hear(const protocol::Closed& closed);

    Session& session_;
    bool watching_;
    bool sought_;
    std::string asked_room_;
    bool closing_ = false;
    bool leaves_ = true;
    bool closes_ = true;
    Stage stage_ = Stage::entering;
    /// Requests to enter that are not answered yet.
    int entries_pending_ = 0;
    std::string farewell_;
    std::optional<Millis> may_enter_after_;
    std::optional<Point> unconfirmed_move_;
    bool annulled_ = false;
    /// What the game that has just ended did to the ratings.
    ByStone<std::optional<protocol::RatingChange>> rating_changes_;
    std::deque<protocol::Said> chat_;
    std::size_t lines_heard_ = 0;
    Lifetime lifetime_;
};

}  // namespace gobang::client

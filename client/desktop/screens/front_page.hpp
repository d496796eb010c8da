#pragma once

#include "client/core/club/programme.hpp"
#include "client/desktop/board/chat_box.hpp"
#include "client/desktop/shell.hpp"

namespace gobang::desktop {

/// The lobby's live parts: the rooms, the user's games, who is here and the chat.
class FrontPage {
public:
    FrontPage(Shell& shell, const client::Programme& programme)
        : shell_{shell}, connection_{*shell.connection()}, programme_{programme} {}

    /// With the welcome text, the next tournaments and the best games' boards.
    View rooms();
    View your_games();
    /// Who is here, and the chat. Empty if the server is too old to have them.
    View company();
    Callback invites() const;

private:
    Callback enters(protocol::Request entry) const;
    bool sits_in(const protocol::RoomSummary& room) const;
    /// The user's own game is returned to instead.
    Callback watches(const protocol::RoomSummary& room) const;
    View tournaments() const;
    View things_to_do() const;
    View room_row(const protocol::RoomSummary& room) const;
    View live_boards() const;
    View person(const protocol::Present& present) const;
    View chat();

    Shell& shell_;
    Connection& connection_;
    const client::Programme& programme_;
    Scroller rooms_;
    Scroller your_games_;
    Scroller people_;
    ChatBox chat_;
};

}  // namespace gobang::desktop

#pragma once

#include <functional>
#include <string>

#include "client/desktop/connection.hpp"
#include "client/desktop/ui/widgets.hpp"

namespace gobang::desktop {

/// What stands above every screen while there is a server: its announcement, challenges, and the user's games and
/// tournaments.
class ServerBar {
public:
    using Enter = std::function<void(const std::string& subject)>;

    /// Until the user closes it.
    View announcement(Connection& connection);
    View challenges(Connection& connection, const Enter& enter);
    /// With the tournaments in which the user waits for a game, and without the room or tournament that shows.
    View games(Connection& connection, const std::string& shown, const Enter& enter, const Enter& open_tournament);

private:
    std::string closed_announcement_;
    Scroller challenges_;
    Scroller games_;
};

}  // namespace gobang::desktop

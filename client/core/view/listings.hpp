#pragma once

// Lists as rows of text, which the window and the terminal each lay out in their own way.

#include <string>
#include <vector>

#include "client/core/storage/local_wins.hpp"
#include "client/core/view/your_game.hpp"
#include "protocol/archive.hpp"
#include "protocol/meeting.hpp"

namespace gobang::client {

struct Listing {
    struct Column {
        std::string heading;
        bool numeric = false;
    };

    std::vector<Column> columns;
    std::vector<std::vector<std::string>> rows;
    /// What to say when there are no rows.
    std::string if_empty;
    /// The rows that are about the user.
    std::vector<int> own{};
};

Listing listing_of(const protocol::RoomList& list);
/// For a period, it ends with the change of each rating.
Listing listing_of(const protocol::Standings& standings);
Listing listing_of(const protocol::FastestWins& wins);
Listing listing_of(const protocol::GameList& list);
Listing listing_of(const LocalWins& list);
/// The player's ratings.
Listing listing_of(const protocol::Profile& profile);
Listing listing_of(const protocol::Online& online);
Listing listing_of(const protocol::BlockList& list);
Listing listing_of(const std::vector<protocol::Challenge>& challenges, Timestamp now);
Listing listing_of(const std::vector<YourGame>& games, Timestamp now);

}  // namespace gobang::client

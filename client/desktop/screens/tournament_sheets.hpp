#pragma once

#include "client/core/club/tournament_feed.hpp"
#include "client/desktop/shell.hpp"
#include "client/desktop/ui/listing_view.hpp"

namespace gobang::desktop {

/// A tournament's standings and pairings: side by side in a wide window, and otherwise behind tabs.
class TournamentSheets {
public:
    TournamentSheets(Shell& shell, client::TournamentFeed& feed) : shell_{shell}, feed_{feed} {}

    /// `own` is the user's number in it, or 0.
    View view(const protocol::Tournament& event, int own);

private:
    View standings(const protocol::Tournament& event, int own);
    View pairings(const protocol::Tournament& event, int own);
    MenuItem way_to(const protocol::TournamentPairing& pairing, int own);
    void turn_to(int round, int latest);

    Shell& shell_;
    client::TournamentFeed& feed_;
    bool shows_pairings_ = false;
    ListingView standings_;
    ListingView pairings_;
    client::Lifetime replay_request_;
};

}  // namespace gobang::desktop

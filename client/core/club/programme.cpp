#include "client/core/club/programme.hpp"

#include "client/core/view/tournament_progress.hpp"

namespace gobang::client {

Programme::Programme(Session& session) : session_{session} {
    const auto hear = [this](const protocol::Notice& notice) {
        if (std::holds_alternative<protocol::TournamentsChanged>(notice)) stale_ = true;
    };
    session_.listen(lifetime_, {[this] { stale_ = true; }, hear});
}

// NOLINTNEXTLINE(bugprone-exception-escape): only a lack of memory can throw here.
Programme::~Programme() { stop_following(); }

void Programme::poll(bool shown) {
    if (!shown) return stop_following();
    if (!session_.online() || asking_ || !std::exchange(stale_, false)) return;
    following_ = asking_ = true;
    const protocol::ListTournaments request{{page_length, page_ * page_length}, true};
    session_.ask<protocol::TournamentList>(request, lifetime_, [this](const auto& answer) {
        asking_ = false;
        if (answer || (session_.online() && !list_)) list_ = answer;
    });
}

std::vector<protocol::TournamentSummary> Programme::unfinished() const {
    if (!list_ || !*list_) return {};
    return unfinished_in(**list_);
}

void Programme::turn_to(int page) {
    page_ = page;
    stale_ = true;
}

void Programme::stop_following() {
    stale_ = true;
    if (std::exchange(following_, false)) session_.tell(protocol::ListTournaments{{1, 0}, false});
}

}  // namespace gobang::client

#include "client/core/club/whole_page.hpp"

#include <algorithm>
#include <memory>

#include "client/core/view/tournament_progress.hpp"

namespace gobang::client {
namespace {

bool lacks_standings(const protocol::Tournament& page) {
    return page.cut && std::ssize(page.standings) < page.entrants;
}

bool lacks_pairings(const protocol::Tournament& page, std::optional<int> round) {
    if (page.system == tournament::System::arena && !round) return false;
    const protocol::TournamentRound* wanted = round_in(page, round);
    return page.cut && wanted && std::ssize(wanted->pairings) < wanted->boards;
}

/// It lives as long as one of its requests is unanswered.
class Gathering : public std::enable_shared_from_this<Gathering> {
public:
    Gathering(Session& session, protocol::Tournament page, const Lifetime& lifetime, PageAnswered answered)
        : session_{session}, page_{std::move(page)}, lifetime_{lifetime}, answered_{std::move(answered)} {}

    void begin(std::optional<int> round) {
        wants_standings_ = lacks_standings(page_);
        if (lacks_pairings(page_, round)) {
            round_ =
                &*std::ranges::find(page_.rounds, round_in(page_, round)->round, &protocol::TournamentRound::round);
            // An arena's page has its latest, and the parts begin with the first.
            round_->pairings.clear();
        }
        go_on();
    }

private:
    void go_on() {
        if (!wants_standings_ && !round_) return answered_(page_);
        protocol::GetTournament request{page_.id};
        if (!wants_standings_) request.round = round_->round;
        request.offset = static_cast<int>(wants_standings_ ? page_.standings.size() : round_->pairings.size());
        session_.ask<protocol::TournamentPage>(request, lifetime_, [self = shared_from_this()](const auto& part) {
            if (!part) return self->answered_(tl::make_unexpected(part.error()));
            self->wants_standings_ ? self->add_standings(part->tournament) : self->add_pairings(part->tournament);
            self->go_on();
        });
    }

    void add_standings(const protocol::Tournament& part) {
        page_.standings.insert(page_.standings.end(), part.standings.begin(), part.standings.end());
        wants_standings_ = !part.standings.empty() && lacks_standings(page_);
    }

    void add_pairings(const protocol::Tournament& part) {
        const protocol::TournamentRound* more = round_in(part, round_->round);
        if (more) round_->pairings.insert(round_->pairings.end(), more->pairings.begin(), more->pairings.end());
        if (!more || more->pairings.empty() || std::ssize(round_->pairings) >= round_->boards) round_ = nullptr;
    }

    Session& session_;
    protocol::Tournament page_;
    const Lifetime& lifetime_;
    PageAnswered answered_;
    bool wants_standings_ = false;
    /// The page's round whose pairings are still coming.
    protocol::TournamentRound* round_ = nullptr;
};

}  // namespace

bool is_whole(const protocol::Tournament& page, std::optional<int> round) {
    return !lacks_standings(page) && !lacks_pairings(page, round);
}

void make_whole(Session& session, protocol::Tournament page, std::optional<int> round, const Lifetime& lifetime,
                PageAnswered answered) {
    std::make_shared<Gathering>(session, std::move(page), lifetime, std::move(answered))->begin(round);
}

void ask_for_whole_page(Session& session, const std::string& id, std::optional<int> round, const Lifetime& lifetime,
                        PageAnswered answered) {
    session.ask<protocol::TournamentPage>(
        protocol::GetTournament{id}, lifetime,
        [&session, round, &lifetime, answered = std::move(answered)](const auto& page) {
            if (!page) return answered(tl::make_unexpected(page.error()));
            make_whole(session, page->tournament, round, lifetime, answered);
        });
}

}  // namespace gobang::client

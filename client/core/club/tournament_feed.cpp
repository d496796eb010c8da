#include "client/core/club/tournament_feed.hpp"

#include "client/core/club/whole_page.hpp"
#include "client/core/view/phrases.hpp"

namespace gobang::client {

TournamentFeed::TournamentFeed(Session& session, std::string id) : session_{session}, id_{std::move(id)} {
    const auto hear_if_ours = [this](const protocol::Notice& notice) {
        const auto* page = std::get_if<protocol::TournamentPage>(&notice);
        if (page && page->tournament.id == id_) hear(page->tournament);
    };
    session_.listen(lifetime_, {[this] { following_ = false; }, hear_if_ours});
}

// NOLINTNEXTLINE(bugprone-exception-escape): only a lack of memory can throw here.
TournamentFeed::~TournamentFeed() {
    if (following_) session_.tell(protocol::GetTournament{id_, false});
}

void TournamentFeed::poll(Instant now, bool shown) {
    if (!session_.online()) return;
    if (std::exchange(following_, shown) != shown)
        shown ? follow() : session_.tell(protocol::GetTournament{id_, false});
    if (const auto due = deadline(); !due || now < *due) return;
    next_gathering_ = now + between_gatherings;
    gather();
}

std::optional<Instant> TournamentFeed::deadline() const {
    return wants_gathering_ && !gathers_ && following_ && session_.online() ? std::optional{next_gathering_}
                                                                            : std::nullopt;
}

void TournamentFeed::turn_to(std::optional<int> round) {
    round_ = round;
    wants_gathering_ = wants_gathering_ || latest_.cut;
    next_gathering_ = {};
}

void TournamentFeed::follow() {
    session_.ask<protocol::TournamentPage>(protocol::GetTournament{id_, true}, lifetime_, [this](const auto& answer) {
        if (answer) return hear(answer->tournament);
        // Otherwise the link broke, and the next one asks again.
        if (session_.online()) page_ = tl::make_unexpected(answer.error());
    });
}

void TournamentFeed::change(protocol::Request request) {
    if (std::exchange(changing_, true)) return;
    session_.ask<protocol::TournamentPage>(std::move(request), lifetime_, [this](const auto& answer) {
        changing_ = false;
        next_gathering_ = {};
        if (answer) return hear(answer->tournament);
        refusal_ = describe(answer.error());
    });
}

void TournamentFeed::hear(const protocol::Tournament& page) {
    latest_ = page;
    wants_gathering_ = !is_whole(page, round_);
    // A part is better than nothing, but would make a whole page flicker.
    if (wants_gathering_ && page_ && *page_) return;
    gathering_.renew();
    gathers_ = false;
    page_ = page;
}

void TournamentFeed::gather() {
    wants_gathering_ = false;
    gathers_ = true;
    make_whole(session_, latest_, round_, gathering_, [this](const auto& whole) {
        gathers_ = false;
        if (whole) page_ = whole;
        wants_gathering_ = wants_gathering_ || !whole;
    });
}

}  // namespace gobang::client

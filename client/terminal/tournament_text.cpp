#include "client/terminal/tournament_text.hpp"

#include <fmt/ranges.h>

#include "client/core/view/calendar.hpp"
#include "client/core/view/tournament_listings.hpp"
#include "client/core/view/tournament_phrases.hpp"
#include "client/core/view/tournament_progress.hpp"
#include "client/terminal/club_text.hpp"
#include "client/terminal/table_text.hpp"
#include "common/text/translate.hpp"

namespace gobang::terminal {
namespace {

// A terminal cannot be clicked, so it needs the codes and ids by which other commands know the games.
std::string round_text(const protocol::Tournament& event, const protocol::TournamentRound& round, int own) {
    client::Listing listing = client::listing_of(round.pairings, own);
    if (!event.over_the_board) {
        listing.columns.insert(listing.columns.end(), {{tr("Room")}, {tr("ID")}});
        for (std::size_t i = 0; const protocol::TournamentPairing& pairing : round.pairings) {
            auto& row = listing.rows[i++];
            row.insert(row.end(), {pairing.result ? "" : pairing.room.value_or(""), pairing.game.value_or("")});
        }
    }
    return '\n' + line_of(client::round_title(event, round)) + tabulate(listing);
}

}  // namespace

std::string tournaments_text(const protocol::TournamentList& list) {
    return tabulate(client::listing_of(list, client::calendar_now()));
}

std::string tournament_text(const protocol::Tournament& event, std::optional<int> round, const std::string& player) {
    const protocol::YourTournament yours = client::as_seen_by(event, player);
    std::string text = line_of(event.name + " · " + event.id) + line_of(client::describe(event)) +
                       line_of(client::describe_organisers(event)) + '\n' +
                       tabulate(client::standings_listing(event, yours.number)) +
                       tie_breaks_text(client::tie_breaks_of(event));
    if (const protocol::TournamentRound* shown = client::round_in(event, round)) {
        text += round_text(event, *shown, yours.number);
    } else if (round) {
        text += '\n' + line_of(tr("Round {} has not been paired.", *round));
    }
    if (!event.announcement.empty()) text += '\n' + line_of(tr("Announcement: {}", event.announcement));
    return text + '\n' + progress_text(yours) + line_of(client::describe_duty(yours));
}

std::string progress_text(const protocol::YourTournament& yours) {
    return line_of(yours.name + " · " + client::describe_progress(yours, client::calendar_now())) +
           line_of(client::describe_standing(yours));
}

std::string tie_breaks_text(const std::vector<tournament::TieBreak>& order) {
    return order.empty() ? "" : fmt::format("\n{}\n", fmt::join(client::explain(order), "\n  "));
}

}  // namespace gobang::terminal

#include "client/desktop/screens/tournament_sheets.hpp"

#include <fmt/ranges.h>

#include "client/core/view/tournament_listings.hpp"
#include "client/core/view/tournament_phrases.hpp"
#include "client/core/view/tournament_progress.hpp"
#include "client/desktop/screens/record_actions.hpp"
#include "client/desktop/screens/screens.hpp"

namespace gobang::desktop {

View TournamentSheets::view(const protocol::Tournament& event, int own) {
    constexpr float side_by_side_width = 1000;
    const View ranks = standings(event, own);
    if (event.rounds.empty()) return panel(ranks, 12).grown();
    const View boards = pairings(event, own);
    const View tabs = row({tab(tr("Standings"), !shows_pairings_, [this] { shows_pairings_ = false; }),
                           tab(tr("Pairings"), shows_pairings_, [this] { shows_pairings_ = true; })},
                          2);
    const View either = panel(column({tabs, shows_pairings_ ? boards : ranks}, 4), 12);
    const float share_of_ranks = 0.65F + 0.1F * event.tie_breaks.size();
    const View both = row({panel(ranks, 12).grown(share_of_ranks), panel(boards, 12).grown()});
    return drawing({}, [=](Ui& ui, Rect area) { (area.w >= side_by_side_width ? both : either).show(ui, area); })
        .grown();
}

View TournamentSheets::standings(const protocol::Tournament& event, int own) {
    const auto profile = [this, &event](int index) {
        const auto& player = event.standings[index].player;
        if (!player) return MenuItem{};
        return MenuItem{tr("Profile"), [this, id = *player] { shell_.open(profile_screen(shell_, id)); }, Look::quiet,
                        *player};
    };
    const std::string tie_breaks = fmt::to_string(fmt::join(client::explain(client::tie_breaks_of(event)), " "));
    return column({standings_.view(client::standings_listing(event, own), profile).grown(),
                   paragraph(tie_breaks, {12, theme::muted}).padded(10, 0)})
        .grown();
}

View TournamentSheets::pairings(const protocol::Tournament& event, int own) {
    const protocol::TournamentRound* chosen = client::round_in(event, feed_.round());
    const protocol::TournamentRound& round = chosen ? *chosen : event.rounds.back();
    const int number = round.round;
    const int latest = event.rounds.back().round;
    const View pages =
        pager(client::round_title(event, round), only_if(number > 1, [=, this] { turn_to(number - 1, latest); }),
              only_if(number < latest, [=, this] { turn_to(number + 1, latest); }));
    auto boards = round.pairings;
    // An arena's games that are still on are its last.
    if (event.system == tournament::System::arena) std::ranges::reverse(boards);
    client::Listing listing = client::listing_of(boards, own);
    if (boards.empty() && round.boards > 0) listing.if_empty = tr("Loading…");
    std::function<MenuItem(int)> action;
    if (!event.over_the_board)
        action = [this, boards = std::move(boards), own](int index) { return way_to(boards[index], own); };
    return column({pages, pairings_.view(std::move(listing), action).grown()}, 4).grown();
}

MenuItem TournamentSheets::way_to(const protocol::TournamentPairing& pairing, int own) {
    if (pairing.game) {
        const auto replay = [this, game = *pairing.game] {
            replay_request_.renew();
            open_server_game(shell_, game, replay_request_);
        };
        return {tr("Replay"), replay, Look::quiet, *pairing.game};
    }
    if (!pairing.room || pairing.result) return {};
    const bool plays = client::is_at(pairing, own);
    const auto enter = [this, plays, room = *pairing.room] {
        shell_.open(plays ? online_game_screen(shell_, protocol::Join{room})
                          : online_game_screen(shell_, protocol::Watch{room}));
    };
    return {plays ? tr("Your board") : tr("Watch"), enter, Look::quiet, *pairing.room};
}

// From the latest round the view moves on by itself.
void TournamentSheets::turn_to(int round, int latest) {
    feed_.turn_to(round < latest ? std::optional{round} : std::nullopt);
    pairings_ = {};
}

}  // namespace gobang::desktop

#include "client/core/club/programme.hpp"
#include "client/core/view/calendar.hpp"
#include "client/core/view/phrases.hpp"
#include "client/core/view/tournament_phrases.hpp"
#include "client/desktop/screens/screens.hpp"
#include "client/desktop/screens/web_page.hpp"

namespace gobang::desktop {
namespace {

class TournamentsScreen : public Screen {
public:
    using Screen::Screen;

    bool needs_server() const override { return true; }
    std::string title() const override { return tr("Tournaments"); }
    void tick(Ui& /*ui*/) override { programme_.poll(is_on_top()); }

    View view(Ui& /*ui*/) override {
        const auto organise = [this] {
            web_page_.open("tournaments", tr("The organisers' page opens in your browser"));
        };
        const View top =
            row({spacer(), button(tr("Hold a tournament"), organise, enabled_if(connection().may_play()))});
        return panel(column({top, list().grown()}), 12).grown().centred(820);
    }

private:
    View list() {
        const auto& answer = programme_.list();
        if (!answer || !*answer) return placeholder(answer ? client::describe(answer->error()) : tr("Loading…"));
        const int page = programme_.page();
        if ((*answer)->tournaments.empty() && page == 0) return placeholder(tr("There is no tournament yet."));
        Views cards;
        for (const protocol::TournamentSummary& event : (*answer)->tournaments)
            cards.push_back(tournament_card(shell(), event));
        const View pages = pager(std::to_string(page + 1), only_if(page > 0, [this, page] { turn_to(page - 1); }),
                                 only_if(programme_.has_more(), [this, page] { turn_to(page + 1); }));
        return column(
            {scroller_.view(column(cards, theme::small_gap)).grown(), when(page > 0 || programme_.has_more(), pages)});
    }

    void turn_to(int page) {
        programme_.turn_to(page);
        scroller_ = {};
    }

    client::Programme programme_{session()};
    WebPage web_page_{shell()};
    Scroller scroller_;
};

}  // namespace

std::unique_ptr<Screen> tournaments_screen(Shell& shell) { return std::make_unique<TournamentsScreen>(shell); }

View tournament_card(Shell& shell, const protocol::TournamentSummary& event) {
    const bool over = event.status == tournament::Stage::finished;
    const View schedule =
        label(client::describe_schedule(event, client::calendar_now()), over ? note_style : note_style.in(theme::gold));
    const View heading = row({paragraph(event.name).grown(), schedule})
                             .over([next = event.status == tournament::Stage::open ? event.starts_at : event.ends_at](
                                       Ui& ui, Rect /*rect*/) { count_down(ui, next); });
    const auto open = [&shell, id = event.id] { shell.open(tournament_screen(shell, id)); };
    return entry_card(heading, client::describe(event),
                      {{tr("Open"), open, over ? Look::plain : Look::chosen, event.id}});
}

}  // namespace gobang::desktop

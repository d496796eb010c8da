#include "client/core/net/room_link.hpp"
#include "client/core/view/calendar.hpp"
#include "client/core/view/phrases.hpp"
#include "client/core/view/tournament_phrases.hpp"
#include "client/core/view/tournament_progress.hpp"
#include "client/desktop/screens/screens.hpp"
#include "client/desktop/screens/tournament_sheets.hpp"
#include "client/desktop/screens/web_page.hpp"

namespace gobang::desktop {
namespace {

class TournamentScreen : public Screen {
public:
    TournamentScreen(Shell& shell, std::string id) : Screen{shell}, feed_{session(), std::move(id)} {}

    bool needs_server() const override { return true; }
    std::string title() const override { return tr("Tournament"); }
    std::string subject() const override { return feed_.id(); }

    void tick(Ui& ui) override {
        feed_.poll(ui.now(), is_on_top());
        if (const auto due = feed_.deadline()) ui.wake_at(*due);
        if (const auto refusal = feed_.take_refusal()) shell().toast(*refusal);
    }

    View view(Ui& ui) override {
        const auto& page = feed_.page();
        if (!page || !*page) return placeholder(page ? client::describe(page->error()) : tr("Loading…"));
        const protocol::Tournament& event = **page;
        const protocol::YourTournament yours = client::as_seen_by(event, session().me().player);
        count_down(ui, event.next_round_at ? event.next_round_at : event.ends_at);
        return column(
                   {panel(column({masthead(event, yours), progress(event, yours)}, theme::small_gap).padded(4, 0), 12),
                    sheets_.view(event, yours.number)})
            .grown()
            .centred(1240);
    }

private:
    View masthead(const protocol::Tournament& event, const protocol::YourTournament& yours) {
        const std::string link =
            client::tournament_link(session().server(), session().me(), session().certified(), event.id);
        const auto organise = [this] {
            web_page_.open("t/" + feed_.id(), tr("The organisers' page opens in your browser"));
        };
        const bool organises =
            std::ranges::count(event.organisers, session().me().player, &protocol::Someone::player) > 0;
        const std::string organisers = client::describe_organisers(event);
        return column({row({paragraph(event.name, {22}).centred_in_height().grown(),
                            row({when(organises, button(tr("Organise"), organise, Look::quiet)),
                                 button(tr("Invite"), opens(invite_screen, link), Look::quiet),
                                 way_in_or_out(event, yours).at_least({96, 0})})
                                .centred_in_height()}),
                       paragraph(client::describe(event) + (organisers.empty() ? "" : " · " + organisers), note_style)},
                      2);
    }

    View way_in_or_out(const protocol::Tournament& event, const protocol::YourTournament& yours) {
        const bool able = connection().may_play() && session().online() && !feed_.changing();
        if (client::takes_part(yours)) {
            return button(
                tr("Leave the tournament"), [this, warning = client::withdrawal_warning(yours)] { withdraw(warning); },
                enabled_if(able));
        }
        return when(client::may_join(event, yours), button(
                                                        yours.withdrawn ? tr("Join again") : tr("Join the tournament"),
                                                        [this] { feed_.join(); }, enabled_if(able, Look::primary)));
    }

    void withdraw(const std::string& warning) {
        if (warning.empty()) return feed_.withdraw();
        shell().ask(
            {tr("Leave the tournament?"), warning, {{tr("Leave"), [this] { feed_.withdraw(); }, Look::danger}}});
    }

    View progress(const protocol::Tournament& event, const protocol::YourTournament& yours) const {
        const std::string standing = client::describe_standing(yours);
        const std::string duty = client::describe_duty(yours);
        const bool invites = yours.number == 0 && client::may_join(event, yours);
        const std::string advice =
            connection().signed_in() ? client::explain(event.system) : tr("Go back and enter a name to play");
        return column({paragraph(client::describe_progress(yours, client::calendar_now()), {17, theme::good}),
                       paragraph(duty.empty() ? standing : standing + " " + duty), when(invites, paragraph(advice)),
                       paragraph(event.announcement, {14, theme::gold})},
                      2);
    }

    client::TournamentFeed feed_;
    TournamentSheets sheets_{shell(), feed_};
    WebPage web_page_{shell()};
};

}  // namespace

std::unique_ptr<Screen> tournament_screen(Shell& shell, std::string id) {
    return std::make_unique<TournamentScreen>(shell, std::move(id));
}

}  // namespace gobang::desktop

#include "client/core/view/club_phrases.hpp"
#include "client/core/view/typed_values.hpp"
#include "client/desktop/screens/front_page.hpp"
#include "client/desktop/screens/leaderboard_tab.hpp"
#include "client/desktop/screens/record_actions.hpp"
#include "client/desktop/screens/screens.hpp"
#include "client/desktop/screens/web_page.hpp"

namespace gobang::desktop {
namespace {

std::string with_count(const std::string& text, std::ptrdiff_t count) {
    return count > 0 ? fmt::format("{} ({})", text, count) : text;
}

class LobbyScreen : public Screen {
public:
    LobbyScreen(Shell& shell, bool at_leaderboard) : Screen{shell} {
        session().listen(lifetime_, {[this] { reload(); }, [](const auto& /*notice*/) {}});
        turn_to(at_leaderboard ? Tab::leaderboard : Tab::rooms);
    }

    bool needs_server() const override { return true; }
    bool shows_club() const override { return true; }
    std::string title() const override {
        const std::string server = to_string(session().server());
        return session().server().tls ? server : tr("{} (not encrypted)", server);
    }

    std::string subject() const override { return "lobby"; }
    void uncovered() override { reload(); }

    void tick(Ui& ui) override {
        leaderboard_.tick(ui);
        programme_.poll(is_on_top());
    }

    View view(Ui& /*ui*/) override {
        const View company = when(tab_ == Tab::rooms || tab_ == Tab::your_games, front_page_.company());
        const View lists =
            row({panel(column({tabs(), open_tab().grown()}), 12).grown(2), panel(company, 10).grown(1.1F)});
        return column({panel(column({masthead(), ways_in()}), 12), lists.grown()}).grown().centred(1040);
    }

private:
    enum class Tab : std::uint8_t { rooms, your_games, leaderboard, bots, games };

    bool ranks() const { return tab_ == Tab::leaderboard || tab_ == Tab::bots; }
    void enter(protocol::Request entry) { shell().open(online_game_screen(shell(), std::move(entry))); }

    void reload() {
        if (tab_ == Tab::games) games_.reload();
        if (ranks()) leaderboard_.reload();
    }

    void turn_to(Tab which) {
        tab_ = which;
        if (tab_ == Tab::games) games_.load([](auto page) { return protocol::ListGames{std::nullopt, page}; });
        if (ranks()) leaderboard_.load(tab_ == Tab::bots);
    }

    View masthead() {
        const protocol::About& about = connection().club().about();
        const protocol::Welcome& me = session().me();
        const int waiting = connection().to_moderate();
        const View moderate = button(
            with_count(tr("Moderate"), waiting),
            [this] { web_page_.open("moderate", tr("The moderators' page opens in your browser")); },
            waiting > 0 ? Look::chosen : Look::quiet);
        const View tournaments = button(with_count(tr("Tournaments"), std::ssize(programme_.unfinished())),
                                        opens(tournaments_screen), Look::quiet);
        const View account = connection().signed_in() ? button(me.name, opens(profile_screen, me.player, std::nullopt))
                                                      : label(tr("Go back and enter a name to play"), note_style);
        return column({row({label(about.name.empty() ? tr("Lobby") : about.name, {22}).padded(2, 0).grown(),
                            when(me.rights.moderator, moderate), tournaments,
                            button(tr("Invite"), front_page_.invites(), Look::quiet), account}),
                       paragraph(client::describe_announcement(about), {14, theme::gold}),
                       when(me.rights.pending, paragraph(client::describe_limits(me.rights), problem_style))},
                      4);
    }

    View ways_in() {
        const bool may_play = connection().may_play();
        const std::string code = code_.trimmed_text();
        const auto tournament = client::tournament_in_link(code);
        const auto watch = [=, this] {
            shell().open(tournament ? tournament_screen(shell(), *tournament)
                                    : online_game_screen(shell(), protocol::Watch{code}));
        };
        const auto join = [=, this] {
            if (!code.empty()) may_play && !tournament ? enter(protocol::Join{code}) : watch();
        };

        return row({button(tr("Quick match"), opens(quick_match_setup_screen), enabled_if(may_play, Look::primary)),
                    button(tr("Create a room"), opens(room_setup_screen, protocol::Create{}), enabled_if(may_play)),
                    button(tr("Challenge a player"), opens(challenge_screen, ""), enabled_if(may_play)), spacer(),
                    code_.view(tr("Room code"), tr("Room code"), join),
                    button(tr("Join"), join, enabled_if(!code.empty() && may_play)),
                    button(tr("Watch"), watch, enabled_if(!code.empty()))});
    }

    View tabs() {
        const auto to = [this](Tab which, const std::string& name) {
            return tab(name, tab_ == which, [this, which] { turn_to(which); });
        };
        const std::string yours = with_count(tr("Your games"), std::ssize(connection().games().all()));
        return row({to(Tab::rooms, tr("Rooms")), when(connection().signed_in(), to(Tab::your_games, yours)),
                    to(Tab::leaderboard, tr("Leaderboard")), to(Tab::bots, tr("Bots")), to(Tab::games, tr("Games"))},
                   2);
    }

    View open_tab() {
        if (tab_ == Tab::rooms) return front_page_.rooms();
        if (tab_ == Tab::your_games) return front_page_.your_games();
        if (ranks()) return leaderboard_.view();
        return games_.view(tr("Replay"), [this](const auto& list, int index) {
            replay_request_.renew();
            open_server_game(shell(), list.games[index].game, replay_request_);
        });
    }

    Tab tab_ = Tab::rooms;
    /// It takes a whole link too.
    TextField code_{300};
    client::Programme programme_{session()};
    FrontPage front_page_{shell(), programme_};
    LeaderboardTab leaderboard_{shell()};
    PagedList<protocol::GameList> games_{session()};
    WebPage web_page_{shell()};
    client::Lifetime replay_request_;
    client::Lifetime lifetime_;
};

}  // namespace

std::unique_ptr<Screen> lobby_screen(Shell& shell, bool at_leaderboard) {
    return std::make_unique<LobbyScreen>(shell, at_leaderboard);
}

}  // namespace gobang::desktop

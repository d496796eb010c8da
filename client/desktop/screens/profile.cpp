#include <cmath>

#include "client/core/view/club_phrases.hpp"
#include "client/core/view/tournament_listings.hpp"
#include "client/desktop/screens/paged_list.hpp"
#include "client/desktop/screens/record_actions.hpp"
#include "client/desktop/screens/screens.hpp"

namespace gobang::desktop {
namespace {

void draw_rating_graph(Ui& ui, Rect area, const std::vector<protocol::RatingPoint>& history) {
    if (history.size() < 2) return;
    const auto [lowest, highest] = std::ranges::minmax(history, {}, &protocol::RatingPoint::rating);
    Rect axis = area.cut_right(38, 8);
    draw_text(ui.canvas(), axis.cut_top(14), std::to_string(std::lround(highest.rating)), note_style);
    draw_text(ui.canvas(), axis.cut_bottom(14), std::to_string(std::lround(lowest.rating)), note_style);
    area = area.inset(0, 7);
    ui.canvas().fill({area.x, area.y, area.w, 1}, theme::raised);
    ui.canvas().fill({area.x, area.bottom(), area.w, 1}, theme::raised);

    const double floor = lowest.rating;
    const double range = std::max(highest.rating - floor, 1.0);
    const auto place = [&](std::size_t i) {
        const auto height = static_cast<float>((history[i].rating - floor) / range);
        return Vec{area.x + area.w * i / (history.size() - 1), area.bottom() - area.h * height};
    };
    for (std::size_t i = 1; i < history.size(); ++i) draw_line(ui.canvas(), place(i - 1), place(i), 2, theme::gold);
}

class ProfileScreen : public Screen {
public:
    ProfileScreen(Shell& shell, std::string player, std::optional<std::string> room)
        : Screen{shell}, player_{std::move(player)}, room_{std::move(room)} {
        load();
        games_.load([this](auto page) { return protocol::ListGames{player_, page}; });
    }

    bool needs_server() const override { return true; }
    std::string title() const override { return tr("Profile"); }
    void uncovered() override { load(); }

    View view(Ui& /*ui*/) override {
        return when_answered(profile_, [&](const protocol::Profile& profile) {
            return column({panel(column({heading(profile).padded(10, 4), actions(profile).padded(10, 0),
                                         ratings_.view(client::listing_of(profile))}),
                                 12),
                           panel(past(profile), 12).grown()})
                .grown()
                .centred(1000);
        });
    }

private:
    void load() { profile_.ask(session(), protocol::GetProfile{player_}); }
    bool is_own(const protocol::Profile& profile) const { return profile.player == session().me().player; }

    View heading(const protocol::Profile& profile) {
        const View note = profile.banned ? label(tr("This player has been banned."), note_style.in(theme::bad))
                                         : label(tr("Joined {}", client::date_text(profile.joined_at)), note_style);
        const View name = row({label(is_own(profile) ? session().me().name : profile.name, {28}),
                               when(profile.moderator, label(tr("Moderator"), note_style.in(theme::gold)))},
                              12);
        return row(
            {column({name, note}, 0).grown(3),
             drawing({}, [&profile](Ui& ui, Rect area) { draw_rating_graph(ui, area, profile.history); }).grown(2)},
            theme::padding);
    }

    View actions(const protocol::Profile& profile) {
        if (is_own(profile)) {
            return row({spacer(), button(tr("Blocked players"), opens(blocked_screen)),
                        button(session().me().has_password ? tr("Change password") : tr("Set a password"),
                               [this] { open_password(); }),
                        button(tr("Sign out"), [this] { ask_to_sign_out(); })});
        }
        const auto switch_block = [this, name = profile.name, block = !profile.blocked] {
            connection().club().block(name, block);
            load();
        };
        return when(
            connection().may_play(),
            row({profile.score ? paragraph(client::describe_score(profile)).centred_in_height().grown() : spacer(),
                 button(tr("Challenge"), opens(challenge_screen, profile.name),
                        enabled_if(!profile.banned && !profile.blocked, Look::primary)),
                 button(profile.blocked ? tr("Unblock") : tr("Block"), switch_block),
                 button(tr("Report"), opens(report_screen, protocol::Someone{profile.player, profile.name}, room_))}));
    }

    View past(const protocol::Profile& profile) {
        const auto replay = [this](const auto& list, int index) {
            replay_request_.renew();
            open_server_game(shell(), list.games[index].game, replay_request_);
        };
        const auto open = [this, &profile](int index) {
            return MenuItem{tr("Open"), opens(tournament_screen, profile.places[index].tournament)};
        };
        const View tabs = row({tab(tr("Games"), !shows_places_, [this] { shows_places_ = false; }),
                               tab(tr("Tournaments"), shows_places_, [this] { shows_places_ = true; })},
                              2);
        const View list =
            shows_places_ ? places_.view(client::listing_of(profile.places), open) : games_.view(tr("Replay"), replay);
        return column({when(shows_places_ || !profile.places.empty(), tabs), list.grown()});
    }

    void open_password() { shell().open(password_screen(shell())); }

    void ask_to_sign_out() {
        const auto sign_out = [this] {
            session().ask<protocol::Done>(protocol::SignOut{}, sign_out_request_, [this](const auto& answer) {
                if (!answer) shell().tell(tr("You are still signed in"), client::describe(answer.error()));
            });
        };
        const std::string at_stake = connection().games().leave_warning();
        Dialog dialog{tr("Sign out?"),
                      at_stake + (at_stake.empty() ? "" : " ") + client::sign_out_warning(session().me()),
                      {{tr("Sign out"), sign_out, Look::danger}}};
        if (!session().me().has_password) {
            dialog.actions.push_back({tr("Set a password"), [this] { open_password(); }, Look::primary});
        }
        shell().ask(std::move(dialog));
    }

    std::string player_;
    std::optional<std::string> room_;
    client::Query<protocol::Profile> profile_;
    ListingView ratings_;
    bool shows_places_ = false;
    ListingView places_;
    PagedList<protocol::GameList> games_{session()};
    client::Lifetime replay_request_;
    client::Lifetime sign_out_request_;
};

}  // namespace

std::unique_ptr<Screen> profile_screen(Shell& shell, std::string player, std::optional<std::string> room) {
    return std::make_unique<ProfileScreen>(shell, std::move(player), std::move(room));
}

}  // namespace gobang::desktop

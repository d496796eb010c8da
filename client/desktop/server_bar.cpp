#include "client/desktop/server_bar.hpp"

#include "client/core/view/calendar.hpp"
#include "client/core/view/club_phrases.hpp"
#include "client/core/view/phrases.hpp"
#include "client/core/view/tournament_progress.hpp"
#include "common/text/translate.hpp"

namespace gobang::desktop {
namespace {

constexpr Color notice_ground = theme::panel.toward(theme::gold, 0.1F);

/// The first row shows and the rest are scrolled to, so that the bar never takes the board's room.
View one_at_a_time(Scroller& scroller, const Views& rows, float height) {
    const View all = scroller.list(std::ssize(rows), height, [rows](int index) { return rows[index]; });
    return when(!rows.empty(), drawing({0, height}, all.show));
}

}  // namespace

View ServerBar::announcement(Connection& connection) {
    const protocol::About& about = connection.club().about();
    if (about.announcement.empty() || about.announcement == closed_announcement_) return {};
    const View close =
        icon_button(Icon::cross, tr("Hide"), [this, &about] { closed_announcement_ = about.announcement; });
    const View lines = paragraph(client::describe_announcement(about), note_style.in(theme::gold)).padded(8, 0);
    return panel(row({lines.centred_in_height().grown(), close}), 2, notice_ground);
}

View ServerBar::challenges(Connection& connection, const Enter& enter) {
    const auto& all = connection.games().challenges();
    Views rows;
    for (const protocol::Challenge& each : all) {
        const std::string left = tr("{} left", client::duration_text(each.expires_at - client::calendar_now()));
        const std::string terms =
            client::describe_terms(each.terms) + " · " + tr("You have {}", client::title(each.color));
        const auto decline = [&connection, room = each.room] { connection.games().decline(room); };
        const View about =
            column({row({label(tr("{} challenges you", each.from), {14, theme::gold}), label(left, note_style)}),
                    label(terms, note_style.in(theme::text))},
                   0);
        rows.push_back(
            panel(row({about.padded(8, 0).grown(),
                       when(all.size() > 1, label(fmt::format("{}/{}", rows.size() + 1, all.size()), note_style)),
                       button({tr("Accept"), [enter, room = each.room] { enter(room); }, Look::primary, each.room}),
                       button({tr("Decline"), decline, Look::plain, each.room})}),
                  3, notice_ground));
    }
    return one_at_a_time(challenges_, rows, 45);
}

View ServerBar::games(Connection& connection, const std::string& shown, const Enter& enter,
                      const Enter& open_tournament) {
    constexpr std::size_t per_row = 3;
    Views rows;
    Views cells;
    const auto add = [&](const View& cell) {
        cells.push_back(cell.grown());
        if (cells.size() == per_row) rows.push_back(row(std::exchange(cells, {})));
    };
    for (const client::YourGame& game : connection.games().all()) {
        const bool rests = game.slow && !game.needs_you() && game.kind != client::YourGame::Kind::ended;
        if (game.room == shown || rests) continue;
        const Look look = game.needs_you() ? Look::primary : Look::chosen;
        const MenuItem item{game.text, [enter, room = game.room] { enter(room); }, look, game.room};
        add(button(item, game.text_at(client::calendar_now())));
    }
    for (const protocol::YourTournament& yours : connection.session().affairs().tournaments()) {
        if (yours.tournament == shown || !client::takes_part(yours) || yours.room) continue;
        const auto open = [open_tournament, id = yours.tournament] { open_tournament(id); };
        add(button({yours.name, open, Look::chosen, yours.tournament},
                   client::describe_wait(yours, client::calendar_now())));
    }
    if (!cells.empty()) rows.push_back(row(cells));
    return one_at_a_time(games_, rows, 38);
}

}  // namespace gobang::desktop

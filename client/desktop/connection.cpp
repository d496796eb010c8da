#include "client/desktop/connection.hpp"

#include "client/core/view/calendar.hpp"
#include "client/core/view/tournament_progress.hpp"
#include "client/desktop/shell.hpp"

namespace gobang::desktop {

void count_down(Ui& ui, std::optional<Timestamp> until) {
    const Millis left = until ? *until - client::calendar_now() : Millis{};
    const Millis step = std::chrono::seconds{left > std::chrono::minutes{1} ? 60 : 1};
    if (left > Millis{}) ui.wake_at(ui.now() + left % step + Millis{1});
}

Connection::Connection(client::Login login) : session_{std::move(login), client::Keyring{}, Window::wake} {
    session_.listen(lifetime_, {[this] { follow_lobby(); }, [this](const auto& notice) { hear(notice); }});
}

void Connection::hear(const protocol::Notice& notice) {
    if (const auto* changed = std::get_if<protocol::LobbyChanged>(&notice)) rooms_ = changed->list;
    if (const auto* work = std::get_if<protocol::ToModerate>(&notice)) to_moderate_ = work->reports + work->names;
}

void Connection::follow_lobby() {
    session_.ask<protocol::RoomList>(protocol::FollowLobby{}, lifetime_,
                                     [this](const auto& answer) { rooms_ = answer; });
}

void Connection::tick(Shell& shell, Ui& ui, bool club_shows) {
    session_.poll(ui.now());
    if (session_.online() && !std::exchange(was_online_, true)) follow_lobby();
    games_.poll();
    club_.poll(club_shows);
    // It comes at least as often as a ping, which also keeps the time to each deadline fresh.
    if (const auto due = session_.deadline()) ui.wake_at(*due);
    if (auto warning = session_.take_warning()) shell.tell(tr("Take note"), *warning);
    if (session_.phase() == client::Session::Phase::reconnecting) shell.alert(tr("Offline. Reconnecting…"));
    for (std::string& news : club_.take_news()) shell.toast(std::move(news));
    if (!session_.online()) return;

    for (const auto& lines : {games_.take_news(), usher_.take_news()}) {
        for (const std::string& news : lines) {
            shell.toast(news);
            shell.play(Effect::offer);
            ui.window().ask_for_attention();
        }
    }
    for (const protocol::YourTournament& yours : session_.affairs().tournaments())
        count_down(ui, yours.next_round_at ? yours.next_round_at : yours.ends_at);
    take_calls(shell, ui);
    const bool busy = has_business();
    shell.preferences().playing_on = busy ? to_string(session_.server()) : "";
    shell.preferences().playing_as = busy ? session_.login_name() : "";
}

bool Connection::has_business() const {
    return !games_.all().empty() || !games_.challenges().empty() ||
           std::ranges::any_of(session_.affairs().tournaments(), client::takes_part);
}

void Connection::take_calls(Shell& shell, Ui& ui) {
    for (client::Call& call : attention_.take_calls()) {
        ui.window().ask_for_attention();
        if (call.kind == client::Call::Kind::challenge || call.kind == client::Call::Kind::board)
            shell.play(Effect::offer);
        std::erase_if(missed_calls_, [&](const client::Call& earlier) { return earlier.room == call.room; });
        missed_calls_.push_back(std::move(call));
    }
    if (ui.window().has_focus()) missed_calls_.clear();
    std::erase_if(missed_calls_, [this, games = games_.all()](const client::Call& call) {
        if (call.kind == client::Call::Kind::challenge)
            return std::ranges::count(games_.challenges(), call.room, &protocol::Challenge::room) == 0;
        const auto game = std::ranges::find(games, call.room, &client::YourGame::room);
        return game == games.end() || game->text != call.text;
    });
}

}  // namespace gobang::desktop

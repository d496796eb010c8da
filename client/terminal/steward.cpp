#include "client/terminal/steward.hpp"

#include <algorithm>
#include <tuple>

#include "client/core/club/whole_page.hpp"
#include "client/core/view/phrases.hpp"
#include "client/core/view/tournament_phrases.hpp"
#include "client/core/view/tournament_progress.hpp"
#include "client/core/view/typed_values.hpp"
#include "client/terminal/table_text.hpp"
#include "client/terminal/tournament_text.hpp"
#include "common/text/numbers.hpp"
#include "common/text/translate.hpp"

namespace gobang::terminal {
namespace {

/// Neither another board's result nor the passing of time is worth a line.
auto milestones_of(const protocol::YourTournament& yours) {
    return std::tuple{yours.number,        yours.round,        yours.open > 0,
                      yours.next_round_at, yours.points.value, yours.withdrawn};
}

}  // namespace

Steward::Steward(Console& console, Narrator& narrator, client::Session& session, const client::YourGames& games)
    : console_{console}, narrator_{narrator}, session_{session}, usher_{session, games} {}

void Steward::attend(const std::string& id) {
    last_named_ = id;
    entrant_.emplace(session_, id);
}

bool Steward::awaits_game() const {
    return entrant_ && !entrant_->farewell() && !(entrant_->pairing() && entrant_->pairing()->slow);
}

void Steward::report(const client::OnlineTable* shown) {
    if (entrant_) follow_entry();
    for (const std::string& news : usher_.take_news()) console_.print(line_of(news));
    tell_progress(shown);
}

void Steward::follow_entry() {
    entrant_->poll(Instant::clock::now());
    if (const auto event = entrant_->take_welcome()) {
        narrator_.say(event->name + " · " + client::describe(*event));
        narrator_.say(tr("You are taken to your board when it is ready. Type tournament for the standings."));
    }
    if (!entrant_->farewell()) return;
    // The usher has no news of one that ended before this connection began.
    if (!session_.affairs().tournament(entrant_->tournament())) narrator_.say(*entrant_->farewell());
    entrant_.reset();
}

void Steward::tell_progress(const client::OnlineTable* shown) {
    const bool plays = shown && shown->seat() && !shown->state().result;
    for (const protocol::YourTournament& yours : session_.affairs().tournaments()) {
        // It waits for the game's end, unless the player has just joined.
        if (plays && client::takes_part(told_[yours.tournament])) continue;
        const auto before = std::exchange(told_[yours.tournament], yours);
        if (client::takes_part(yours) && !yours.room && milestones_of(yours) != milestones_of(before))
            console_.print(progress_text(yours));
    }
}

std::optional<std::string> Steward::take_summons(const client::OnlineTable* shown) {
    const auto paired = usher_.take_summons(shown, Instant::clock::now());
    if (!paired || (!console_.interactive() && (!entrant_ || paired->tournament != entrant_->tournament())))
        return std::nullopt;
    narrator_.say(client::describe(*paired));
    if (console_.interactive()) console_.print("\a");
    return paired->room;
}

bool Steward::obey(const TypedLine& line, const client::OnlineTable* shown) {
    const bool is_round = line.word == "round";
    if (!is_round && line.word != "tournaments" && line.word != "tournament" && line.word != "join" &&
        line.word != "withdraw")
        return false;
    const std::string id = is_round || line.rest.empty() ? meant(shown) : client::tournament_id_in(line.rest);
    if (line.word == "tournaments") {
        list();
    } else if (id.empty()) {
        list();
        narrator_.say(tr("Type {} and a tournament's ID.", is_round ? "tournament" : line.word));
    } else if (line.word == "join") {
        take_part(id, true);
    } else if (line.word == "withdraw") {
        withdraw(id);
    } else {
        show(id, is_round ? number_between(client::plain_text(line.rest), 1, static_cast<int>(tournament::max_rounds))
                          : std::nullopt);
    }
    return true;
}

std::string Steward::meant(const client::OnlineTable* shown) const {
    if (shown && shown->state().tournament) return shown->state().tournament->id;
    if (!last_named_.empty()) return last_named_;
    const auto& entered = session_.affairs().tournaments();
    return entered.size() == 1 ? entered.front().tournament : "";
}

void Steward::list() {
    session_.ask<protocol::TournamentList>(protocol::ListTournaments{}, lifetime_, [this](const auto& answer) {
        console_.print(answer ? tournaments_text(*answer) : line_of(client::describe(answer.error())));
    });
}

void Steward::show(const std::string& id, std::optional<int> round) {
    client::ask_for_whole_page(session_, id, round, lifetime_, [this, round](const auto& page) {
        if (!page) return narrator_.say(client::describe(page.error()));
        last_named_ = page->id;
        const std::string& me = session_.me().player;
        console_.print(tournament_text(*page, round, me));
        if (!me.empty() && client::may_join(*page, client::as_seen_by(*page, me)))
            narrator_.say(tr("To take part, type join {}", page->id));
    });
}

void Steward::withdraw(const std::string& id) {
    const protocol::YourTournament* yours = session_.affairs().tournament(id);
    const std::string warning = yours && client::takes_part(*yours) ? client::withdrawal_warning(*yours) : "";
    narrator_.ask(warning, [this, id] { take_part(id, false); });
}

// A change is told when the server says how the player now stands. It says nothing if there was none.
void Steward::take_part(const std::string& id, bool joins) {
    const protocol::YourTournament* before = session_.affairs().tournament(id);
    const bool is_no_change = joins == (before && client::takes_part(*before));
    const protocol::Request request =
        joins ? protocol::Request{protocol::JoinTournament{{{id}}}} : protocol::Withdraw{{{id}}};
    session_.ask<protocol::TournamentPage>(request, lifetime_, [this, is_no_change](const auto& answer) {
        if (!answer) return narrator_.say(client::describe(answer.error()));
        last_named_ = answer->tournament.id;
        const protocol::YourTournament* yours = session_.affairs().tournament(last_named_);
        if (yours && is_no_change) narrator_.say(client::describe_standing(*yours));
    });
}

}  // namespace gobang::terminal

#include "client/core/club/entrant.hpp"

#include <stdexcept>

#include "client/core/view/phrases.hpp"
#include "client/core/view/tournament_progress.hpp"

namespace gobang::client {

Entrant::Entrant(Session& session, std::string tournament, Trial trial)
    : session_{session}, tournament_{std::move(tournament)}, trial_{std::move(trial)} {
    // A tournament that ended during the break sends no word of it.
    const auto look_again = [this] {
        step_ = Step::look;
        query_.take();
    };
    const auto hear_if_ours = [this](const protocol::Notice& notice) {
        const auto* yours = std::get_if<protocol::YourTournament>(&notice);
        if (yours && yours->tournament == tournament_) hear(*yours);
    };
    session_.listen(lifetime_, {look_again, hear_if_ours});
}

void Entrant::poll(Instant now) {
    if (!session_.online() || farewell_) return;
    if (const auto answer = query_.take(); answer && *answer) {
        step_ == Step::look ? look_at((*answer)->tournament) : take_place((*answer)->tournament);
    } else if (answer) {
        const protocol::Error& error = answer->error();
        if (!error.retry_after) throw std::runtime_error{describe(error)};
        resume_at_ = now + *error.retry_after;
    }
    if (query_.waiting() || now < resume_at_) return;
    if (step_ == Step::look) query_.ask(session_, protocol::GetTournament{tournament_});
    if (step_ == Step::join) query_.ask(session_, protocol::JoinTournament{{{tournament_}}});
}

void Entrant::hear(const protocol::YourTournament& yours) {
    if (yours.status == tournament::Stage::finished || (yours.withdrawn && step_ == Step::play)) end(yours);
}

void Entrant::look_at(const protocol::Tournament& event) {
    step_ = Step::play;
    if (event.status == tournament::Stage::finished) return end(as_seen_by(event, session_.me().player));
    if (const Trial trial = std::exchange(trial_, {})) trial(event);
    const protocol::YourTournament* yours = session_.affairs().tournament(tournament_);
    if (yours && !yours->withdrawn) return take_place(event);
    step_ = Step::join;
}

void Entrant::take_place(const protocol::Tournament& event) {
    step_ = Step::play;
    if (!std::exchange(welcomed_, true)) welcome_ = static_cast<const protocol::TournamentSummary&>(event);
}

void Entrant::end(const protocol::YourTournament& yours) { farewell_ = describe_end(yours); }

}  // namespace gobang::client

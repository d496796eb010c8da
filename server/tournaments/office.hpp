#pragma once

#include "server/tournaments/arbiter.hpp"

namespace gobang::server {

/// The requests that change tournaments, and who may make them. A moderator counts as an organiser of each.
class Office {
public:
    Office(Hub& hub, Queries& queries, Meets& meets, Arbiter& arbiter);

private:
    using Page = Expected<protocol::TournamentPage>;
    using Decision = Expected<tournament::Events>;

    Page create(Session& session, const protocol::CreateTournament& request);
    Async<Page> join(Session& session, const protocol::JoinTournament& request);
    Async<Page> begin_round(Session& session, const protocol::BeginRound& request);
    Async<Page> set_organiser(Session& session, const protocol::SetOrganiser& request);
    /// For the requests that need nothing but the tournament.
    template <class Message>
    Async<Page> handle(Session& session, const Message& request);

    Decision decide(const Meet& meet, const Player& by, const protocol::EditTournament& request) const;
    Decision decide(const Meet& meet, const Player& by, const protocol::Withdraw& request) const;
    Decision decide(const Meet& meet, const Player& by, const protocol::AddEntrants& request) const;
    Decision decide(const Meet& meet, const Player& by, const protocol::Exchange& request) const;
    Decision admit(const Meet& meet, const Player& player, std::optional<int> rating) const;

    /// The tournament, if this connection may make the request now.
    template <class Message>
    Async<Expected<Meet*>> reach(Session& session, const Message& request);
    Page carry_out(Meet& meet, const Decision& decision);
    Expected<> check_fewer(const Player& player, int most, const std::function<bool(const Meet&)>& counts) const;

    Context& context_;
    Queries& queries_;
    Meets& meets_;
    Arbiter& arbiter_;
    RateLimiter new_tournaments_;
    RateLimiter entrants_changes_;
    RateLimiter organisers_changes_;
    RateLimiter pairings_;
};

}  // namespace gobang::server

#include "server/tournaments/office.hpp"

#include <cmath>

#include <fmt/core.h>

#include "common/tournament/changes.hpp"
#include "common/tournament/rounds.hpp"
#include "server/tournaments/plans.hpp"

namespace gobang::server {
namespace {

using Decided = Expected<tournament::Events>;

bool organises(const tournament::Tournament& state, const Player& player) {
    return player.rights.moderator || std::ranges::count(state.organisers(), player.id) > 0;
}

Refusal organisers_only() {
    return {.code = Code::not_allowed, .message = "Only an organiser may do that.", .details = {Cause::organiser}};
}

/// Whether a player asks for themselves, as they may without being an organiser.
template <class Message>
bool is_own_affair(const Message& request) {
    if constexpr (std::is_base_of_v<protocol::EntrantChange, Message>) return !request.entrant;
    return false;
}

Expected<> check_may_write(const Player& player) {
    return player.rights.muted ? refuse(Code::muted, "A moderator has muted you.") : Expected<>{};
}

Refusal too_many_tournaments(int most) {
    return {.code = Code::too_many,
            .message = fmt::format("The limit of {} unfinished tournaments is reached.", most),
            .details = {.cause = Cause::tournaments, .max = most}};
}

Expected<tournament::Number> entrant_meant(const Meet& meet, const Player& by, const protocol::EntrantChange& request) {
    const auto number = request.entrant ? request.entrant : meet.state().number_of(by.id);
    return number ? Expected<tournament::Number>{*number} : refuse(tournament::not_entered());
}

/// Over all rules, for a player who has one.
std::optional<int> rating_of(store::Store& store, store::PlayerId id) {
    const auto careers = store.ratings->of_player(store.players->get(id));
    if (careers.empty()) return std::nullopt;
    return std::clamp(static_cast<int>(std::lround(careers.front().rating.value)), 0, 9999);
}

Decided decision_on(const Meet& meet, const Player& by, const protocol::BookBye& request) {
    const bool is_modest =
        request.bye.value_or(tournament::Bye::zero) == tournament::Bye::zero && request.round > meet.state().round();
    if (!is_modest && !organises(meet.state(), by)) return refuse(organisers_only());
    return entrant_meant(meet, by, request).and_then([&](tournament::Number entrant) {
        return book_bye(meet.state(), {entrant, request.round, request.bye});
    });
}

Decided decision_on(const Meet& meet, const Player& /*by*/, const protocol::KeepApart& request) {
    return keep_apart(meet.state(), {request.one, request.another, request.apart});
}

Decided decision_on(const Meet& meet, const Player& /*by*/, const protocol::EnterResult& request) {
    return enter_result(meet.state(), {request.round, request.board}, request.result);
}

Decided decision_on(const Meet& meet, const Player& /*by*/, const protocol::Replay& request) {
    return reopen(meet.state(), {request.round, request.board});
}

Decided decision_on(const Meet& meet, const Player& by, const protocol::Announce& request) {
    if (request.text == meet.state().announcement()) return {};
    return check_may_write(by).and_then([&] { return check_text("text", request.text); }).map([&] {
        return tournament::Events{tournament::event::Announced{request.text}};
    });
}

Decided decision_on(const Meet& meet, const Player& /*by*/, const protocol::EndTournament& /*request*/) {
    return meet.is_finished() ? tournament::Events{} : tournament::Events{tournament::event::Ended{}};
}

}  // namespace

Office::Office(Hub& hub, Queries& queries, Meets& meets, Arbiter& arbiter)
    : context_{hub.context()},
      queries_{queries},
      meets_{meets},
      arbiter_{arbiter},
      new_tournaments_{limits::new_tournaments, "new tournaments", context_.policy.rate_limits},
      entrants_changes_{limits::entrants_changes, "changes to tournaments", context_.policy.rate_limits},
      organisers_changes_{limits::organisers_changes, "changes to tournaments", context_.policy.rate_limits},
      pairings_{limits::pairings, "pairings", context_.policy.rate_limits} {
    using namespace protocol;
    hub.serve<CreateTournament>(std::bind_front(&Office::create, this));
    hub.serve<JoinTournament>(std::bind_front(&Office::join, this));
    hub.serve<BeginRound>(std::bind_front(&Office::begin_round, this));
    hub.serve<SetOrganiser>(std::bind_front(&Office::set_organiser, this));
    boost::mp11::mp_for_each<boost::mp11::mp_list<EditTournament, Withdraw, BookBye, AddEntrants, KeepApart, Exchange,
                                                  EnterResult, Replay, Announce, EndTournament>>(
        [&]<class Message>(const Message& /*kind*/) {
            hub.serve<Message>(std::bind_front(&Office::handle<Message>, this));
        });
}

template <class Message>
Async<Expected<Meet*>> Office::reach(Session& session, const Message& request) {
    const bool is_own = is_own_affair(request);
    const Meets::Check may_ask = [&](const tournament::Tournament& state) -> Expected<> {
        if (!session.player) return refuse(closing());
        if (!is_own) return organises(state, *session.player) ? Expected<>{} : refuse(organisers_only());
        return state.stage() == tournament::Stage::finished ? refuse(tournament::tournament_over()) : Expected<>{};
    };
    const auto meet = co_await meets_.fetch(queries_, session, request.tournament, may_ask);
    if (!meet) co_return meet;
    const tournament::Tournament& state = (*meet)->state();
    if (state.events() >= limits::tournament_events && !std::is_same_v<Message, protocol::EndTournament>)
        co_return refuse(Code::too_many, "This tournament has had too many changes, and can only be ended.");
    co_return may_ask(state)
        .and_then([&] {
            return (is_own ? entrants_changes_ : organisers_changes_).take(session.player->public_id, context_.now());
        })
        .map([&] { return *meet; });
}

template <class Message>
Async<Office::Page> Office::handle(Session& session, const Message& request) {
    const auto meet = co_await reach(session, request);
    if (!meet) co_return refuse(meet.error());
    if constexpr (requires { decision_on(**meet, *session.player, request); }) {
        co_return carry_out(**meet, decision_on(**meet, *session.player, request));
    } else {
        co_return carry_out(**meet, decide(**meet, *session.player, request));
    }
}

Office::Page Office::carry_out(Meet& meet, const Decision& decision) {
    return decision.map([&](const tournament::Events& events) {
        arbiter_.change(meet, events);
        return page_of(meet, directory_of(context_.roster));
    });
}

Expected<> Office::check_fewer(const Player& player, int most, const std::function<bool(const Meet&)>& counts) const {
    const auto count = std::ranges::count_if(meets_.of(player),
                                             [&](const Meet* each) { return !each->is_finished() && counts(*each); });
    return count < most || !context_.policy.rate_limits ? Expected<>{} : refuse(too_many_tournaments(most));
}

// Plans.

Office::Page Office::create(Session& session, const protocol::CreateTournament& request) {
    const Player& creator = *session.player;
    const tournament::Tournament blank;
    const auto plan = check_may_write(creator).and_then([&] { return plan_of(request.plan, blank, context_); });
    if (!plan) return refuse(plan.error());
    const auto is_theirs = [&](const Meet& each) { return each.state().organisers().front() == creator.id; };
    for (Meet* each : meets_.of(creator)) {
        if (is_theirs(*each) && each->state().stage() == tournament::Stage::open && each->state().plan() == *plan)
            return carry_out(*each, {});
    }
    if (context_.policy.rate_limits &&
        std::ranges::count(meets_.all(), false, &Meet::is_finished) >= limits::tournaments)
        return refuse(too_many_tournaments(limits::tournaments));
    return check_fewer(creator, limits::tournaments_per_creator, is_theirs)
        .and_then([&] { return replan(blank, *plan); })
        .and_then([&](tournament::Events events) {
            events.emplace_back(tournament::event::OrganiserSet{creator.id});
            return new_tournaments_.take(creator.public_id, context_.now()).and_then([&] {
                return carry_out(meets_.add(), events);
            });
        });
}

Office::Decision Office::decide(const Meet& meet, const Player& by, const protocol::EditTournament& request) const {
    return plan_of(request.plan, meet.state(), context_).and_then([&](const tournament::Plan& plan) {
        const auto allowed = plan.name == meet.state().plan().name ? Expected<>{} : check_may_write(by);
        return allowed.and_then([&] { return replan(meet.state(), plan); });
    });
}

Async<Office::Page> Office::set_organiser(Session& session, const protocol::SetOrganiser& request) {
    const auto reached = co_await reach(session, request);
    if (!reached) co_return refuse(reached.error());
    const auto arrival = co_await context_.ledger.transact([&](store::Store& store) {
        const auto account = store.players->find(request.player);
        return account ? std::optional{Arrival::of(store, *account)} : std::nullopt;
    });
    Meet* meet = meets_.find(request.tournament);
    if (!meet) co_return refuse(tournament::tournament_over());
    if (!arrival || arrival->account.kind == store::PlayerKind::computer ||
        (arrival->account.banned && request.organises))
        co_return refuse(no_such_player());
    const Player& player = context_.roster.admit(*arrival);
    const Page page = carry_out(*meet, tournament::set_organiser(meet->state(), player.id, request.organises));
    context_.roster.forget_if_idle(player);
    co_return page;
}

// Entries.

Async<Office::Page> Office::join(Session& session, const protocol::JoinTournament& request) {
    const store::PlayerId id = session.player->id;
    const auto rating = co_await queries_.run(
        session, [&](store::Store& store) { return Expected<std::optional<int>>{rating_of(store, id)}; });
    if (!rating) co_return refuse(rating.error());
    const auto meet = co_await reach(session, request);
    co_return meet.and_then([&](Meet* reached) {
        return carry_out(*reached, request.entrant ? bring_back(reached->state(), *request.entrant)
                                                   : admit(*reached, *session.player, *rating));
    });
}

Office::Decision Office::admit(const Meet& meet, const Player& player, std::optional<int> rating) const {
    const auto has_entered = [&](const Meet& each) {
        const auto number = each.state().number_of(player.id);
        return number && !each.state().entrant(*number).withdrawn;
    };
    if (has_entered(meet)) return {};
    const tournament::Tournament& state = meet.state();
    const auto bars = [&](store::PlayerId organiser) { return blocks(context_.roster.find(organiser), player.id); };
    if (std::ranges::any_of(state.organisers(), bars))
        return refuse(Code::not_allowed, "The organisers take no entry from you.");
    return check_fewer(player, limits::tournaments_per_entrant, has_entered).and_then([&]() -> Decision {
        if (const auto number = state.number_of(player.id)) return bring_back(state, *number);
        // Accounts differ in their names already.
        const auto distinct = state.plan().over_the_board
                                  ? check_names_are_new(state, directory_of(context_.roster), {player.name})
                                  : Expected<>{};
        return distinct.and_then([&] { return enter(state, {{player.id, rating}}); });
    });
}

Office::Decision Office::decide(const Meet& meet, const Player& by, const protocol::Withdraw& request) const {
    return entrant_meant(meet, by, request).and_then([&](tournament::Number entrant) {
        return withdraw(meet.state(), entrant).map([&](tournament::Events events) {
            std::ranges::move(arbiter_.forfeit_of(meet, entrant), std::back_inserter(events));
            return events;
        });
    });
}

Office::Decision Office::decide(const Meet& meet, const Player& by, const protocol::AddEntrants& request) const {
    const auto newcomers = check_may_write(by).and_then([&] { return newcomers_of(request); });
    if (!newcomers) return refuse(newcomers.error());
    std::vector<std::string> names;
    std::ranges::transform(*newcomers, std::back_inserter(names), &tournament::event::Entered::name);
    return check_names_are_new(meet.state(), directory_of(context_.roster), names).and_then([&] {
        return enter(meet.state(), *newcomers);
    });
}

// Rounds.

Async<Office::Page> Office::begin_round(Session& session, const protocol::BeginRound& request) {
    const std::string owner = session.player->public_id;
    const auto reached = co_await reach(session, request);
    const auto allowed = reached.and_then([&](Meet* /*meet*/) { return pairings_.take(owner, context_.now()); });
    if (!allowed) co_return refuse(allowed.error());
    auto pairing =
        arbiter_.next_round(request.tournament, owner, {request.relax.begin(), request.relax.end()}, request.draft);
    const auto done = co_await pairing;
    co_return done.and_then([&] { return carry_out(*meets_.find(request.tournament), {}); });
}

Office::Decision Office::decide(const Meet& meet, const Player& /*by*/, const protocol::Exchange& request) const {
    if (arbiter_.is_playing(meet, request.one) || arbiter_.is_playing(meet, request.another))
        return refuse(Code::not_allowed, "One of the two has begun their game.", {Cause::played});
    return exchange(meet.state(), {request.one, request.another});
}

}  // namespace gobang::server

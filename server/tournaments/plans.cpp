#include "server/tournaments/plans.hpp"

#include <fmt/core.h>

#include "common/text/unicode.hpp"
#include "common/tournament/standings.hpp"
#include "server/rooms/chat_log.hpp"

namespace gobang::server {
namespace {

Expected<std::string> tidy_name(std::string_view typed) {
    const std::u32string characters = decode_utf8(typed).value();
    std::string name = encode_utf8(trimmed(characters));
    if (!name.empty()) return check_text("name", name).map([&] { return name; });
    return refuse(Code::bad_request, "The field \"name\" must not be blank.", {.cause = Cause::blank, .field = "name"});
}

Expected<std::vector<tournament::TieBreak>> tie_breaks_of(const protocol::WantedPlan& wanted) {
    using tournament::System;
    if (wanted.system == System::arena) return std::vector{tournament::TieBreak::games_won};
    if (wanted.system == System::knockout) return {};
    auto order = wanted.tie_breaks.value_or(usual_tie_breaks(wanted.system));
    if (std::set(order.begin(), order.end()).size() == order.size()) return order;
    return refuse(Code::bad_request, "The field \"tie_breaks\" names one twice.", {.field = "tie_breaks"});
}

Expected<> check_start(std::optional<Timestamp> start, const tournament::Tournament& before, Timestamp now) {
    if (!start || start == before.plan().starts_at || before.round() > 0) return {};
    if (*start >= now - limits::earliest_start && *start <= now + limits::latest_start) return {};
    return refuse(Code::bad_request, "The start must be in the coming year.", {.field = "starts_at_ms"});
}

}  // namespace

Expected<tournament::Plan> plan_of(const protocol::WantedPlan& wanted, const tournament::Tournament& before,
                                   Context& context) {
    using tournament::System;
    const protocol::Terms& terms = wanted.terms;
    tournament::Plan plan{
        .system = wanted.system,
        .settings = {terms.variant, terms.clock, terms.rated && !wanted.over_the_board, {}, terms.turn_time},
        .over_the_board = wanted.over_the_board,
        .starts_at = wanted.starts_at,
        .pause = wanted.pause,
        .wait = wanted.wait.value_or(std::max(context.policy.grace, Millis{protocol::waiting_time.min})),
        .undo = wanted.undo};
    if (plan.system == System::swiss) {
        plan.rounds = wanted.rounds;
    } else if (plan.system == System::arena) {
        plan.duration = wanted.duration;
        plan.pause = wanted.pause.value_or(limits::default_arena_rest);
    } else {
        plan.games = wanted.games;
    }
    return check_settings(plan.settings)
        .and_then([&] { return check_start(plan.starts_at, before, context.runtime.calendar()); })
        .and_then([&] { return tidy_name(wanted.name); })
        .and_then([&](const std::string& name) {
            plan.name = name;
            return tie_breaks_of(wanted);
        })
        .map([&](const std::vector<tournament::TieBreak>& order) {
            plan.tie_breaks = order;
            return plan;
        });
}

Expected<> check_names_are_new(const tournament::Tournament& state, const Directory& directory,
                               const std::vector<std::string>& names) {
    std::set<std::string> taken;
    for (const tournament::Number number : state.seeding())
        taken.insert(folded(entrant_name(state.entrant(number), directory)));
    for (const std::string& name : names) {
        if (!taken.insert(folded(name)).second)
            return refuse(Code::name_taken, fmt::format("\"{}\" is entered already.", name), {Cause::entered});
    }
    return {};
}

Expected<std::vector<tournament::event::Entered>> newcomers_of(const protocol::AddEntrants& request) {
    if (request.name.has_value() != request.entrants.empty())
        return refuse(Code::bad_request, R"(Give exactly one of the fields "name" and "entrants".)");
    std::vector<tournament::event::Entered> newcomers;
    const std::vector<protocol::Newcomer> alone{{request.name.value_or(""), request.rating}};
    for (const protocol::Newcomer& each : request.name ? alone : request.entrants) {
        const auto name = tidy_name(each.name);
        if (!name) return refuse(name.error());
        newcomers.push_back({std::nullopt, each.rating, *name});
    }
    return newcomers;
}

}  // namespace gobang::server

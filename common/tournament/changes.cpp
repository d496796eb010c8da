#include "common/tournament/changes.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "common/tournament/knockout.hpp"
#include "common/tournament/rounds.hpp"

namespace gobang::tournament {
namespace {

tl::unexpected<Refusal> ruled_out(std::string why) {
    return refuse(Code::bad_request, std::move(why), {Cause::system});
}
tl::unexpected<Refusal> played_already(std::string why) {
    return refuse(Code::not_allowed, std::move(why), {Cause::played});
}

Expected<> check_unfinished(const Tournament& tournament) {
    return tournament.stage() == Stage::finished ? refuse(tournament_over()) : Expected<>{};
}

Expected<> check_capacity(const Plan& plan, int entrants) {
    const int most = capacity_of(plan);
    if (entrants <= most) return {};
    return refuse(Code::too_many, fmt::format("This tournament can have {} entrants.", most),
                  {.cause = Cause::entrants, .max = most});
}

Expected<> check_can_add(const Tournament& tournament, int more) {
    if (auto unfinished = check_unfinished(tournament); !unfinished) return unfinished;
    if (!tournament.takes_entries())
        return refuse(Code::not_allowed, "This tournament takes no more entries.", {Cause::entries_closed});
    return check_capacity(tournament.plan(), tournament.listed() + more);
}

Expected<> check_listed(const Tournament& tournament, Number entrant) {
    return entrant <= tournament.entries() && tournament.entrant(entrant).is_listed() ? Expected<>{}
                                                                                      : refuse(not_entered());
}

Expected<> check_two(const Tournament& tournament, Number one, Number another) {
    if (one == another) return refuse(Code::bad_request, "Name two different entrants.", {Cause::too_few});
    return check_unfinished(tournament).and_then([&] { return check_listed(tournament, one); }).and_then([&] {
        return check_listed(tournament, another);
    });
}

Expected<> check_plan_fits_field(const Tournament& tournament, const Plan& plan) {
    const auto is_guest = [&](Number each) { return !tournament.entrant(each).account; };
    if (!plan.over_the_board && std::ranges::any_of(tournament.seeding(), is_guest))
        return ruled_out("Entrants with no account can only play over the board.");
    return check_capacity(plan, tournament.listed());
}

Expected<> check_plan_fits_play(const Tournament& tournament, const Plan& plan) {
    const Plan& old = tournament.plan();
    if (std::tie(plan.system, plan.settings, plan.games, plan.over_the_board) !=
        std::tie(old.system, old.settings, old.games, old.over_the_board))
        return refuse(Code::not_allowed, "The system and the terms are fixed once play has begun.", {Cause::begun});
    if (plan.rounds.value_or(tournament.round()) >= tournament.round()) return {};
    return played_already(fmt::format("{} rounds have been paired already.", tournament.round()));
}

Expected<const Board*> board_at(const Tournament& tournament, BoardId at) {
    const Board* board = tournament.find(at);
    if (!board) return refuse(Code::bad_request, fmt::format("Round {} has no board {}.", at.round, at.board));
    if (!board->second) return ruled_out("A bye has no result.");
    return board;
}

bool has_result_in(const Round& round, Number entrant) {
    return std::ranges::any_of(round, [&](const Board& board) { return board.seats(entrant) && board.verdict; });
}

const Board* place_in(const Round& round, Number entrant) {
    const auto found =
        std::ranges::find_if(round, [&](const Board& board) { return board.seats(entrant) && !board.struck; });
    return found == round.end() ? nullptr : &*found;
}

std::optional<event::Exchanged> change_of_winner(const Tournament& tournament, BoardId at, Verdict verdict) {
    if (tournament.plan().system != System::knockout || at.round != tournament.round() - 1) return std::nullopt;
    Round round = tournament.rounds()[at.round - 1];
    Board& board = round[at.board - 1];
    board.verdict = verdict;
    const auto winner = contests_of(round, tournament.plan().games).at(*board.match).winner;
    if (!winner) return std::nullopt;
    const Number loser = winner == board.first ? *board.second : board.first;
    const Round& next = tournament.rounds().back();
    return place_in(next, loser) && !has_result_in(next, loser) ? std::optional{event::Exchanged{loser, *winner}}
                                                                : std::nullopt;
}

}  // namespace

int capacity_of(const Plan& plan) {
    return static_cast<int>(plan.system == System::round_robin ? (max_rounds + 1) / plan.games : max_entrants);
}

Refusal not_entered() {
    return {.code = Code::bad_request, .message = "That player is not entered.", .details = {Cause::not_entered}};
}

Expected<Events> replan(const Tournament& tournament, Plan plan) {
    if (plan.system == System::arena && (plan.over_the_board || plan.settings.turn_time))
        return ruled_out("An arena is played live on the server: not over the board, and with no turn_ms.");
    const bool has_begun = tournament.round() > 0;
    if (has_begun) plan.starts_at = tournament.plan().starts_at;
    if (has_begun && !plan.rounds) plan.rounds = tournament.plan().rounds;
    return (has_begun ? check_plan_fits_play(tournament, plan) : check_plan_fits_field(tournament, plan)).map([&] {
        return plan == tournament.plan() ? Events{} : Events{event::Planned{plan}};
    });
}

Expected<Events> set_organiser(const Tournament& tournament, AccountId account, bool organises) {
    const auto& organisers = tournament.organisers();
    if ((std::ranges::count(organisers, account) > 0) == organises) return {};
    if (!organises && account == organisers.front())
        return refuse(Code::not_allowed, "A tournament's creator stays its organiser.");
    if (organises && organisers.size() >= max_organisers) {
        return refuse(Code::too_many, fmt::format("A tournament can have {} organisers.", max_organisers),
                      {.max = max_organisers});
    }
    return Events{event::OrganiserSet{account, organises}};
}

Expected<Events> enter(const Tournament& tournament, const std::vector<event::Entered>& newcomers) {
    const auto more = static_cast<int>(newcomers.size());
    if (!tournament.plan().over_the_board &&
        std::ranges::any_of(newcomers, [](const event::Entered& each) { return !each.account; }))
        return ruled_out("Entrants with no account can only play over the board.");
    if (tournament.entries() + more > max_entries) {
        return refuse(Code::too_many, fmt::format("A tournament can take {} entries in all.", max_entries),
                      {.cause = Cause::entrants, .max = capacity_of(tournament.plan())});
    }
    return check_can_add(tournament, more).map([&] { return Events(newcomers.begin(), newcomers.end()); });
}

Expected<Events> bring_back(const Tournament& tournament, Number entrant) {
    if (entrant > tournament.entries()) return refuse(not_entered());
    const Competitor& competitor = tournament.entrant(entrant);
    if (!competitor.account && !tournament.plan().over_the_board) return refuse(not_entered());
    return (competitor.is_listed() ? check_unfinished(tournament) : check_can_add(tournament, 1)).map([&] {
        return competitor.withdrawn ? Events{event::AttendanceSet{entrant, false}} : Events{};
    });
}

Expected<Events> withdraw(const Tournament& tournament, Number entrant) {
    if (entrant > tournament.entries()) return refuse(not_entered());
    if (tournament.entrant(entrant).withdrawn) return {};
    return check_unfinished(tournament).map([&] { return Events{event::AttendanceSet{entrant, true}}; });
}

Expected<Events> book_bye(const Tournament& tournament, const event::ByeBooked& bye) {
    if (tournament.plan().system != System::swiss) return ruled_out("Only a Swiss has byes on request.");
    if (const auto listed = check_listed(tournament, bye.entrant); !listed) return refuse(listed.error());
    if (const int last = tournament.planned_rounds().value_or(max_rounds); bye.round > last) {
        return refuse(Code::bad_request, fmt::format("The tournament has {} rounds.", last),
                      {.cause = Cause::range, .field = "round", .min = 1, .max = last});
    }
    if (bye.round <= tournament.round() && place_in(tournament.rounds()[bye.round - 1], bye.entrant))
        return played_already("They have been paired in that round.");
    const auto& byes = tournament.entrant(bye.entrant).byes;
    const auto booked = byes.contains(bye.round) ? std::optional{byes.at(bye.round)} : std::nullopt;
    return booked == bye.bye ? Events{} : Events{bye};
}

Expected<Events> keep_apart(const Tournament& tournament, const event::KeptApart& pair) {
    const System system = tournament.plan().system;
    if (system != System::swiss && system != System::arena)
        return ruled_out("Only a Swiss or an arena can keep two entrants apart.");
    if (const auto sound = check_two(tournament, pair.one, pair.another); !sound) return refuse(sound.error());
    const auto& apart = tournament.entrant(pair.one).apart;
    if (apart.contains(pair.another) == pair.apart) return {};
    if (pair.apart && std::max(apart.size(), tournament.entrant(pair.another).apart.size()) >= max_kept_apart) {
        return refuse(Code::too_many, fmt::format("An entrant can be kept apart from {} others.", max_kept_apart),
                      {.max = max_kept_apart});
    }
    return Events{pair};
}

Expected<Events> exchange(const Tournament& tournament, const event::Exchanged& pair) {
    const System system = tournament.plan().system;
    if (const auto sound = check_two(tournament, pair.one, pair.another); !sound) return refuse(sound.error());
    if (system == System::arena) return ruled_out("An arena makes its own pairings.");
    if (tournament.draft().empty() && tournament.round() == 0) return ruled_out("No round has been paired.");

    const Round& round = tournament.draft().empty() ? tournament.rounds().back() : tournament.draft();
    if (has_result_in(round, pair.one) || has_result_in(round, pair.another))
        return played_already("One of the two has a result in this round.");
    const Board* one = place_in(round, pair.one);
    const Board* another = place_in(round, pair.another);
    if (system == System::round_robin && one != another)
        return ruled_out("In a round robin, only the two at one board can change places.");
    if ((!one && !another) || (system == System::knockout && (!one || !another)))
        return ruled_out("They have no place in this round to exchange.");
    return Events{pair};
}

Expected<Events> enter_result(const Tournament& tournament, BoardId at, Verdict verdict) {
    return board_at(tournament, at).map([&](const Board* board) {
        if (board->verdict == verdict) return Events{};
        Events events{event::Decided{at, verdict, board->game}};
        if (const auto change = change_of_winner(tournament, at, verdict)) events.emplace_back(*change);
        return events;
    });
}

Expected<Events> reopen(const Tournament& tournament, BoardId at) {
    const auto board = board_at(tournament, at);
    if (!board) return refuse(board.error());
    if (tournament.was_ended()) return refuse(tournament_over());
    if (tournament.plan().system == System::arena) return ruled_out("An arena's games are not played again.");
    if (at.round != tournament.round()) return played_already("The next round has begun.");
    if ((*board)->is_pending()) return {};
    Events events{event::Reopened{at}};
    for (const Side side : {Side::first, Side::second}) {
        const Number entrant = (*board)->at(side);
        if (tournament.entrant(entrant).withdrawn) events.emplace_back(event::AttendanceSet{entrant, false});
    }
    return events;
}

}  // namespace gobang::tournament

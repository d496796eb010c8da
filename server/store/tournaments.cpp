#include "server/store/tournaments.hpp"

#include <algorithm>

#include <boost/mp11/algorithm.hpp>

#include "server/store/words.hpp"

namespace gobang::server::store {
namespace {

namespace happened = tournament::event;

/// An entry's first word, in the order of `tournament::Event`.
enum class TournamentWord : std::uint8_t {};
constexpr auto names_of(TournamentWord /*tag*/) {
    return name_list("planned", "organiser", "announced", "entered", "attendance", "bye", "apart", "drafted", "began",
                     "added", "struck", "exchanged", "room", "decided", "reopened", "ended");
}
constexpr std::size_t kinds_of_event = std::variant_size_v<tournament::Event>;
static_assert(names_of(TournamentWord{}).size() == kinds_of_event);

template <class Plan>
void list_plan(auto& words, Plan& plan) {
    auto& settings = plan.settings;
    TimeControl clock = settings.clock.value_or(TimeControl{});
    words(plan.system, settings.variant.size, settings.variant.rule, settings.variant.opening, clock.initial,
          clock.increment, settings.turn_time, settings.rated, plan.over_the_board, plan.rounds, plan.games,
          plan.duration, plan.starts_at, plan.pause, plan.wait, plan.undo, plan.tie_breaks);
    words.rest(plan.name);
    if constexpr (!std::is_const_v<Plan>) {
        if (clock.initial > Millis::zero()) settings.clock = clock;
    }
}

void list_opponents(auto& words, auto& part) { words(part.first, part.second, part.match, part.decider); }

template <class Boards>
void list_boards(auto& words, Boards& boards) {
    auto count = static_cast<int>(boards.size());
    words(count);
    if constexpr (!std::is_const_v<Boards>) boards.resize(std::min<std::size_t>(count, tournament::max_entrants));
    for (auto& board : boards) list_opponents(words, board);
}

/// The words of each event, for reading and for writing. A change here needs a migration.
template <class T>
void list_event(auto& words, T& part) {
    using Part = std::remove_const_t<T>;
    if constexpr (requires { part.at; }) words(part.at.round, part.at.board);
    if constexpr (requires { part.entrant; }) words(part.entrant);
    if constexpr (requires { part.another; }) words(part.one, part.another);

    if constexpr (std::is_same_v<Part, happened::Planned>) {
        list_plan(words, part.plan);
    } else if constexpr (std::is_same_v<Part, happened::OrganiserSet>) {
        words(part.account, part.organises);
    } else if constexpr (std::is_same_v<Part, happened::Announced>) {
        words.rest(part.text);
    } else if constexpr (std::is_same_v<Part, happened::Entered>) {
        words(part.account, part.rating);
        words.rest(part.name);
    } else if constexpr (std::is_same_v<Part, happened::AttendanceSet>) {
        words(part.withdrawn);
    } else if constexpr (std::is_same_v<Part, happened::ByeBooked>) {
        words(part.round, part.bye);
    } else if constexpr (std::is_same_v<Part, happened::KeptApart>) {
        words(part.apart);
    } else if constexpr (std::is_same_v<Part, happened::Drafted>) {
        list_boards(words, part.boards);
    } else if constexpr (std::is_same_v<Part, happened::BoardAdded>) {
        list_opponents(words, part.opponents);
    } else if constexpr (std::is_same_v<Part, happened::RoomOpened>) {
        words(part.room);
    } else if constexpr (std::is_same_v<Part, happened::Decided>) {
        words(part.verdict, part.game, part.brief);
    }
}

}  // namespace

std::string tournament_entry(const tournament::Event& event) {
    WordWriter words;
    words(static_cast<TournamentWord>(event.index()));
    std::visit([&](const auto& what) { list_event(words, what); }, event);
    return words.text();
}

tournament::Event read_tournament_entry(std::string_view entry) {
    WordReader words{entry};
    const auto kind = static_cast<std::size_t>(words.next<TournamentWord>());
    return boost::mp11::mp_with_index<kinds_of_event>(kind, [&](auto index) -> tournament::Event {
        std::variant_alternative_t<index, tournament::Event> what;
        list_event(words, what);
        return what;
    });
}

}  // namespace gobang::server::store

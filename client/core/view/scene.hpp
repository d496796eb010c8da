#pragma once

// What the parts of a table's view are made from. Only they include it.

#include <algorithm>

#include "client/core/view/phrases.hpp"
#include "client/core/view/table_view.hpp"

namespace gobang::client {

struct Scene {
    const protocol::State& state;
    const Viewer& viewer;
    Age age;
    std::optional<Stone> seat = viewer.seat();
    bool seated = viewer.plays.black || viewer.plays.white;
    bool playing = state.status == Status::playing;
    bool my_turn = state.turn && viewer.plays[*state.turn];
    bool slow = state.turn_time.has_value();
    bool in_tournament = state.tournament.has_value();
    /// Whether a command can be given.
    bool live = viewer.reach == Reach::local || viewer.reach == Reach::online;

    std::string name(Stone stone) const { return sitter_name(state.seats[stone]); }
    bool is_computer(Stone stone) const { return state.seats[stone] && state.seats[stone]->computer; }
    bool is_away(Stone stone) const { return !slow && state.seats[stone] && !state.seats[stone]->online; }
    bool has_computer() const { return is_computer(Stone::black) || is_computer(Stone::white); }
    /// Nobody has to agree to an undo or a restart.
    bool is_practice() const { return viewer.reach == Reach::local || has_computer(); }
    bool allows(OfferKind kind) const { return std::ranges::count(state.barred, protocol::Open{kind}) == 0; }
    /// A visitor may turn out to be the one who is challenged.
    bool may_sit() const { return !state.invited || viewer.name.empty() || is_challenged(); }
    bool is_challenged() const { return state.invited == viewer.name; }
    bool risks_forfeit() const { return in_tournament && seat && state.status == Status::waiting; }
    bool just_passed() const { return !state.moves.empty() && !state.moves.back(); }
    /// The computer answers at once, so its player is shown no offer.
    bool shows_offer() const { return state.offer && !is_practice() && viewer.reach != Reach::gone; }

    /// While the viewer's opponent is away: how long until the game can be claimed.
    std::optional<Millis> claimable_in() const {
        if (!seat || !playing || !live || slow) return std::nullopt;
        const auto& other = state.seats[opponent(*seat)];
        if (!other || !other->claimable_in) return std::nullopt;
        return std::max(*other->claimable_in - age.seats, Millis{});
    }
};

TableView::Prompt prompt_of(const Scene& scene);
std::vector<TableView::Button> buttons_of(const Scene& scene, std::optional<int> next_level);

}  // namespace gobang::client

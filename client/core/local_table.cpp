#include "client/core/local_table.hpp"

#include "client/core/stored.hpp"
#include "client/i18n/translate.hpp"

namespace gobang::client {
namespace {

Expected<Game> played_out(const LocalGame& saved) {
    const auto actions = protocol::actions_of(saved.moves, saved.choices);
    if (!actions) return refuse(Code::bad_choice, "A choice of the opening is unknown.");
    if (const auto playable = check_variant(saved.variant); !playable) return refuse(playable.error());
    Game game{saved.variant};
    for (const Action& action : *actions) {
        if (const auto legal = game.check(action); !legal) return refuse(legal.error());
        game.play(action);
    }
    if (game.outcome()) return refuse(Code::not_playing, "The game is over.");
    return game;
}

}  // namespace

LocalGame LocalGame::from(const Game& game) {
    return {.variant = game.variant(), .moves = game.moves(), .choices = protocol::choices_of(game.actions())};
}

Expected<> LocalGame::check() const {
    return played_out(*this).map([](const Game& /*game*/) {});
}

std::filesystem::path unfinished_game_path() { return user_data_folder() / "unfinished-game.json"; }

LocalTable::LocalTable(const LocalGame& game, std::filesystem::path autosave)
    : match_{{game.variant, game.time_control}, {0, game.black, game.score}}, autosave_{std::move(autosave)} {
    const Instant now = Instant::clock::now();
    const Game so_far = played_out(game).value();
    const Times times = game.clock ? game.clock->left : match_.times(now);
    Events events{{event::Started{so_far.swapped() ? other(game.black) : game.black}, times}};
    for (const Action& action : so_far.actions()) events.push_back({event::Played{action}, times});
    match_.perform(events, now);
    refresh(now);
}

LocalTable::~LocalTable() {
    // The clock has run since the last move.
    if (match_.on_the_clock()) autosave(Instant::clock::now());
}

Stone LocalTable::actor_of(const Command& command) const {
    const auto* ask = std::get_if<command::Ask>(&command);
    if (!ask || ask->kind != OfferKind::undo) return match_.game().turn();
    // Whoever moved last, so that one stone goes back.
    return match_.undo_target(Stone::black) > match_.undo_target(Stone::white) ? Stone::black : Stone::white;
}

void LocalTable::submit(const Command& command) {
    const Instant now = Instant::clock::now();
    auto done = match_.submit(actor_of(command), command, now);
    if (const auto offer = match_.offer())
        done = match_.submit(opponent(offer->by), command::Answer{offer->id, true}, now);
    if (!done) remark_on(protocol::error_of(done.error()));
    refresh(now);
    autosave(now);
}

void LocalTable::poll(Instant now) {
    const Events events = match_.expire(now);
    if (events.empty()) return;
    match_.perform(events, now);
    refresh(now);
    autosave(now);
}

void LocalTable::refresh(Instant now) {
    protocol::State state = protocol::state_of(match_, now);
    for (const Stone stone : all_of<Stone>()) {
        state.seats[stone] = protocol::Sitter{.name = tr("Player {}", match_.seat_of(stone) == Seat::first ? 1 : 2)};
    }
    show(std::move(state), now);
}

void LocalTable::autosave(Instant now) {
    const protocol::State state = protocol::state_of(match_, now);
    owns_autosave_ |= !state.moves.empty();
    if (autosave_.empty() || !owns_autosave_) return;
    if (state.result || state.moves.empty()) {
        std::error_code ignored;
        std::filesystem::remove(autosave_, ignored);
        return;
    }
    const LocalGame game{match_.settings().variant,    state.time_control, state.moves, state.choices, state.clock,
                         match_.seat_of(Stone::black), state.score};
    if (const auto saved = save(autosave_, game); !saved) remark(saved.error());
}

}  // namespace gobang::client

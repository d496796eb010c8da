#include "client/core/view/scene.hpp"
#include "common/text/translate.hpp"

namespace gobang::client {
namespace {

using Buttons = std::vector<TableView::Button>;
using Row = TableView::Row;
constexpr auto primary = TableView::Look::primary;
constexpr auto plain = TableView::Look::plain;

/// A later server's opening could ask for any range.
constexpr int max_count_buttons = 24;

Buttons waiting_buttons(const Scene& scene) {
    if (scene.in_tournament) return {};
    if (!scene.seated) {
        if (!scene.may_sit()) return {};
        const std::string label = scene.is_challenged() ? tr("Accept") : tr("Take the free seat");
        return {{"take_seat", Row::answers, 0, label, {}, scene.live, primary}};
    }
    const std::string label = scene.state.seeking ? tr("Stop searching") : tr("Close the room");
    return {
        {"close_room", Row::answers, 2, scene.state.invited ? tr("Withdraw the challenge") : label, {}, scene.live}};
}

void add_answers(Buttons& buttons, const Scene& scene, std::optional<int> next_level) {
    const auto& offer = scene.state.offer;
    if (next_level) {
        buttons.push_back({"next_level", Row::answers, 0, tr("Try level {}", *next_level), {}, scene.live, primary});
    }
    if (scene.shows_offer()) {
        const command::Answer yes{offer->id, true};
        const command::Answer no{offer->id, false};
        const bool own = scene.seat == offer->by;
        if (!own) buttons.push_back({"accept", Row::answers, 0, tr("Accept"), yes, scene.live, primary});
        buttons.push_back(
            {own ? "withdraw" : "decline", Row::answers, 1, own ? tr("Withdraw") : tr("Decline"), no, scene.live});
    }
    if (scene.state.result && scene.allows(OfferKind::rematch)) {
        const bool possible = scene.live && !offer && !(scene.seat && scene.is_away(opponent(*scene.seat)));
        buttons.push_back({"rematch", Row::answers, 2, tr("Rematch"), command::Ask{OfferKind::rematch}, possible,
                           next_level || offer ? plain : primary});
    } else if (scene.claimable_in() == Millis{}) {
        buttons.push_back({"claim", Row::answers, 2, tr("Claim the win"), command::Claim{}, true, primary});
    }
}

void add_step(Buttons& buttons, const Scene& scene, const protocol::Expect& expect) {
    const auto add = [&](std::string id, int slot, std::string label, Choice choice) {
        buttons.push_back(
            {std::move(id), Row::step, slot, std::move(label), command::Play{std::move(choice)}, scene.live});
    };
    for (const auto& option : expect.options) {
        if (const auto known = option.known())
            add(std::string{option.name()}, std::min(static_cast<int>(*known), 2), title(*known), *known);
    }
    const int most = expect.max.value_or(1);
    if (expect.step == StepKind::count) {
        for (int count = std::max(expect.min.value_or(1), 1); count <= std::min(most, max_count_buttons); ++count)
            add("count_" + std::to_string(count), count - 1, std::to_string(count), Count{count});
    }
    if (expect.step == StepKind::propose) {
        const auto& marked = scene.viewer.marked;
        add("propose_points", 0, tr("Propose ({} of {})", marked.size(), most), Proposal{marked});
        buttons.back().enabled &= std::ssize(marked) == most;
        buttons.back().look = primary;
    }
}

void add_actions(Buttons& buttons, const Scene& scene) {
    const protocol::State& state = scene.state;
    const auto add = [&](std::string id, int slot, std::string label, std::optional<Command> command, bool possible,
                         std::string question = {}) {
        buttons.push_back({std::move(id), Row::actions, slot, std::move(label), std::move(command),
                           scene.live && possible, plain, std::move(question)});
    };
    if ((scene.playing || scene.is_practice()) && scene.allows(OfferKind::undo))
        add("undo", 0, tr("Undo"), command::Ask{OfferKind::undo}, !state.offer && !state.moves.empty());
    if (!scene.playing) return;
    if (scene.allows(OfferKind::draw)) {
        // Where nobody is asked to agree, a slip of the hand would end the game.
        add("draw", 1, tr("Draw"), command::Ask{OfferKind::draw}, !state.offer,
            scene.seat ? "" : tr("Agree to a draw?"));
    }
    if (scene.allows(OfferKind::restart)) {
        add("restart", 2, tr("Restart"), command::Ask{OfferKind::restart}, !state.offer,
            scene.is_practice() ? tr("Start again?") : "");
    }
    add("resign", 3, tr("Resign"), command::Resign{}, true,
        scene.in_tournament ? tr("Resign? It counts as a loss in the tournament.") : tr("Resign this game?"));
    if (state.rule == Rule::renju) {
        add("pass", 4, tr("Pass"), command::Play{pass_move}, scene.my_turn && !state.expect,
            scene.just_passed() ? tr("Pass too, and draw the game?") : tr("Pass, and place no stone?"));
    }
    if (scene.viewer.has_hints && allows_hints(state)) add("hint", 5, tr("Hint"), {}, scene.my_turn);
}

}  // namespace

std::vector<TableView::Button> buttons_of(const Scene& scene, std::optional<int> next_level) {
    const protocol::State& state = scene.state;
    Buttons buttons;
    if (scene.viewer.reach == Reach::gone) {
        if (!scene.in_tournament) buttons.push_back({"lobby", Row::answers, 2, tr("Go to the lobby")});
    } else if (state.status == Status::waiting) {
        buttons = waiting_buttons(scene);
    } else if (scene.seated) {
        add_answers(buttons, scene, next_level);
        if (scene.my_turn && state.expect) add_step(buttons, scene, *state.expect);
        add_actions(buttons, scene);
    }
    // A player who is needed at the board is not led away from it.
    if (const bool over = state.result || scene.viewer.reach == Reach::gone;
        scene.in_tournament && (over || !scene.seated))
        buttons.push_back({"tournament", Row::answers, 1, tr("Tournament"), {}, true, over ? primary : plain});
    if (state.result && state.result->reason != Ending::aborted)
        buttons.push_back({"replay", Row::actions, 3, tr("Replay")});
    return buttons;
}

}  // namespace gobang::client

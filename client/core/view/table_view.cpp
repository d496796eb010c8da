#include "client/core/view/table_view.hpp"

#include <cmath>

#include "client/core/view/scene.hpp"
#include "common/text/translate.hpp"

namespace gobang::client {
namespace {

std::string heading_of(const Scene& scene) {
    const protocol::State& state = scene.state;
    std::string text = describe_variant(state.size, state.rule, state.opening);
    if (state.time_control || scene.slow) text += " · " + describe_pace(state.time_control, state.turn_time);
    if (scene.has_computer()) {
        text += " · " + tr("Practice");
    } else if (scene.viewer.reach != Reach::local) {
        text += " · " + describe_stakes(state.rated, scene.viewer.annulled);
    }
    if (scene.viewer.reach == Reach::local) return text;
    if (state.tournament) {
        text = describe_board(state.tournament->round, state.tournament->board) + " · " + text;
    } else if (state.is_private) {
        text += " · " + tr("Private");
    } else if (state.status == Status::waiting && !state.seeking && !state.invited) {
        text += " · " + tr("Public");
    }
    return state.room + " · " + text;
}

std::string note_on(const Scene& scene, Stone stone) {
    const auto& sitter = scene.state.seats[stone];
    const Score& score = scene.state.score;
    std::string note = scene.seat == stone ? tr("{}, you", title(stone)) : title(stone);
    if (sitter && sitter->bot) note += " · " + tr("Bot");
    if (score != Score{})
        note += " · " + tr("+{} −{} ={}", score.wins[stone], score.wins[opponent(stone)], score.draws);
    return note;
}

TableView::Card card_of(const Scene& scene, Stone stone) {
    using std::chrono::seconds;
    const protocol::State& state = scene.state;
    const auto& sitter = state.seats[stone];
    TableView::Card card{
        .name = scene.name(stone),
        .has_profile = sitter && scene.viewer.reach != Reach::local && !sitter->computer && !is_deleted(sitter->name),
        .note = note_on(scene, stone),
        .away = scene.is_away(stone) ? tr("Away") : "",
        .to_act = state.turn == stone};
    if (const auto& change = scene.viewer.ratings[stone]; change && state.result && !scene.viewer.annulled) {
        const long gain = std::lround(change->after) - std::lround(change->before);
        card.rating = tr("Rating {} ({})", std::lround(change->after), gain_text(gain));
        card.rating_tone = gain < 0 ? TableView::Tone::bad : TableView::Tone::good;
    }
    if (state.clock) {
        const Millis left = time_left(state, stone, scene.age);
        const Millis eighth = state.time_control.value_or(TimeControl{}).initial / 8;
        card.clock = clock_text(left);
        card.short_of_time = left < std::clamp<Millis>(eighth, seconds{10}, seconds{60});
    } else if (state.turn_time && scene.playing) {
        const Millis left = card.to_act && state.deadline_at ? *state.deadline_at - scene.age.now : *state.turn_time;
        // This device's calendar may be behind the server's.
        card.clock = duration_text(std::min(left, *state.turn_time));
        card.short_of_time = left < *state.turn_time / 8;
    }
    return card;
}

std::optional<int> next_level_of(const Scene& scene) {
    constexpr int top_level = 8;
    if (!scene.seat || !scene.state.result || scene.state.result->winner != scene.seat) return std::nullopt;
    const auto level = scene.state.seats[opponent(*scene.seat)].value_or(protocol::Sitter{}).computer;
    return level && *level < top_level ? std::optional{*level + 1} : std::nullopt;
}

std::string leave_warning_of(const Scene& scene) {
    if (!scene.seat || scene.slow || scene.viewer.reach == Reach::local || scene.viewer.reach == Reach::gone) return {};
    if (scene.risks_forfeit()) return forfeit_warning();
    if (!scene.playing) return {};
    if (scene.in_tournament)
        return tr("The game goes on without you and counts in the tournament. Unless you return soon, you lose it.");
    if (!scene.has_computer())
        return tr("The game goes on without you. Unless you return soon, your opponent can claim the win.");
    return scene.state.clock ? tr("Your clock keeps running. No rating is at stake.")
                             : tr("The computer waits for a while. No rating is at stake.");
}

}  // namespace

std::optional<Stone> Viewer::seat() const {
    if (plays.black == plays.white) return std::nullopt;
    return plays.black ? Stone::black : Stone::white;
}

const TableView::Button* TableView::button(std::string_view id) const {
    const auto found = std::ranges::find(buttons, id, &Button::id);
    return found == buttons.end() ? nullptr : &*found;
}

bool allows_hints(const protocol::State& state) { return !state.rated && !state.tournament; }

Millis time_left(const protocol::State& state, Stone stone, Age age) {
    const protocol::ClockFace& clock = state.clock.value();
    return std::max(clock.left[stone] - (clock.running == stone ? std::max(age.clock, Millis{}) : Millis{}), Millis{});
}

TableView view_of(const protocol::State& state, const Viewer& viewer, Age age) {
    const Scene scene{state, viewer, age};
    const auto next_level = next_level_of(scene);
    return {
        .heading = heading_of(scene),
        .prompt = prompt_of(scene),
        .cards = {card_of(scene, Stone::black), card_of(scene, Stone::white)},
        .buttons = buttons_of(scene, next_level),
        .next_level = next_level,
        .leave_warning = leave_warning_of(scene),
        .chat_note = scene.playing && !scene.seated ? tr("While the game runs, only spectators see your lines.") : ""};
}

}  // namespace gobang::client

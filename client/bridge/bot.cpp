#include "client/bridge/bot.hpp"

#include <stdexcept>

#include "client/core/view/phrases.hpp"
#include "common/text/translate.hpp"

namespace gobang::bridge {

using Stage = client::OnlineTable::Stage;

Bot::Bot(client::Session& session, BotSetup setup, const Say& say, client::Wake wake)
    : session_{session}, setup_{std::move(setup)}, say_{say}, player_{setup_.engine, say, std::move(wake)} {
    if (const auto* join = std::get_if<protocol::JoinTournament>(&setup_.entry)) {
        entrant_.emplace(session, join->tournament, [this](const auto& event) { require_playable(event); });
    } else {
        require_engine(setup_.variant);
    }
}

void Bot::require_playable(const protocol::Tournament& event) {
    if (event.over_the_board) throw std::runtime_error{tr("A bot cannot play over the board.")};
    require_engine({event.terms.size, event.terms.rule.known().value_or(Rule{})});
}

void Bot::require_engine(const Variant& variant) {
    auto works = player_.try_engine(variant);
    // The size of a room to be joined is not known yet, and some engines play only on the protocol's own.
    constexpr int protocol_size = 20;
    if (!works && std::holds_alternative<protocol::Join>(setup_.entry)) works = player_.try_engine({protocol_size});
    if (!works) throw std::runtime_error{works.error()};
}

bool Bot::poll(Instant now) {
    // The link broke on the way in, which is no refusal.
    if (!session_.online() && table_ && table_->state().room.empty()) table_.reset();
    if (!session_.online() || !session_.settled()) return true;
    if (entrant_) attend(now);
    if (table_ && table_->stage() == Stage::gone) heed_refusal(now);
    if (table_ && table_->stage() == Stage::present) follow_game(now);
    if (games_played_ == setup_.games) return false;
    if (table_ && table_is_spent(now)) {
        if (std::holds_alternative<protocol::Join>(setup_.entry)) return false;
        table_.reset();
        resume_at_ = now;
    }
    if (!table_ && entrant_ && entrant_->farewell()) {
        say_(*entrant_->farewell());
        return false;
    }
    if (!table_) {
        if (now >= resume_at_) enter();
    } else if (const auto remark = table_->take_remark()) {
        say_(remark->text);
        resume_at_ = now + std::max(retry_pause, remark->retry_after);
    } else if (now >= resume_at_) {
        player_.act(*table_, now);
    }
    return true;
}

void Bot::heed_refusal(Instant now) {
    // A tournament's board may close at any time, and another follows.
    if (const auto wait = table_->may_enter_after(); wait || entrant_) {
        say_(table_->farewell());
        const bool was_there = !table_->state().room.empty();
        resume_at_ = was_there && !wait ? now : now + std::max(retry_pause, wait.value_or(Millis{}));
        table_.reset();
    } else if (table_->state().room.empty()) {
        throw std::runtime_error{table_->farewell()};
    }
}

void Bot::attend(Instant now) {
    entrant_->poll(now);
    if (const auto event = entrant_->take_welcome()) say_(tr("The bot has joined {}.", event->name));
}

void Bot::enter() {
    if (entrant_) {
        if (const protocol::Paired* paired = entrant_->pairing())
            table_.emplace(session_, protocol::Join{paired->room});
        return;
    }
    // A game that an earlier run left unfinished comes first.
    const bool resumes = !session_.own_rooms().empty() && !std::holds_alternative<protocol::Join>(setup_.entry);
    table_.emplace(session_, resumes ? protocol::Join{session_.own_rooms().front()} : setup_.entry);
}

void Bot::follow_game(Instant now) {
    const protocol::State& state = table_->state();
    if (std::exchange(announced_room_, state.room) != state.room) say_(tr("The bot sits in room {}.", state.room));
    if (!state.result || state.game == last_finished_game_) return;

    last_finished_game_ = state.game;
    finished_at_ = now;
    ++games_played_;
    say_(client::describe(*state.result));
    games_given_up_ = player_.take_gave_up() ? games_given_up_ + 1 : 0;
    if (games_given_up_ > 0 && (games_given_up_ == max_games_given_up || games_played_ == setup_.games)) {
        throw std::runtime_error{tr("The engine gave no legal move, so the bot has resigned and stopped.")};
    }
}

bool Bot::table_is_spent(Instant now) const {
    if (table_->stage() == Stage::gone) return true;
    const protocol::State& state = table_->state();
    if (entrant_) return state.result.has_value();
    const auto here = [&](Stone stone) { return state.seats[stone] && state.seats[stone]->online; };
    return state.result && (!here(Stone::black) || !here(Stone::white) || now >= finished_at_ + rematch_patience);
}

}  // namespace gobang::bridge

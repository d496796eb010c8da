#include "client/core/tables/your_games.hpp"

#include <algorithm>
#include <tuple>

#include "client/core/view/phrases.hpp"
#include "client/core/view/typed_values.hpp"
#include "common/text/translate.hpp"

namespace gobang::client {
namespace {

using Stage = OnlineTable::Stage;

bool is_live(const OnlineTable& table) { return table.seat() && !table.state().result && !table.state().turn_time; }

bool is_searching(const OnlineTable& table) { return table.seat() && table.state().seeking; }

}  // namespace

YourGames::YourGames(Session& session) : session_{session} {
    session_.listen(lifetime_, {[this] { rooms_are_new_ = true; }, [this](const auto& notice) { hear(notice); }});
}

void YourGames::hear(const protocol::Notice& notice) {
    if (const auto* closed = std::get_if<protocol::Closed>(&notice); closed && closed->reason) hear_closed(*closed);
    if (const auto* seated = std::get_if<protocol::Seated>(&notice)) {
        session_.note_own_room(seated->room, true);
        rooms_are_new_ = true;
    }
}

// The room's table has not heard it yet.
void YourGames::hear_closed(const protocol::Closed& closed) {
    const auto followed =
        std::ranges::find(followed_, closed.room, [](const auto& each) { return each.table->room(); });
    const auto& slow_games = session_.affairs().slow_games();
    const auto slow = std::ranges::find(slow_games, closed.room, &protocol::SlowGame::room);
    const auto& pairings = session_.affairs().pairings();
    const auto missed = std::ranges::find(pairings, closed.room, &protocol::Paired::room);
    if (followed != followed_.end()) {
        if (!followed->held()) add_news(describe_closing(closed, followed->table->state(), followed->table->seat()));
    } else if (missed != pairings.end() && closed.reason == protocol::Closing::expired) {
        add_news(tr("{}: you did not come to your board in time, and lose by forfeit.", missed->name));
    } else if (slow != slow_games.end() && slow->status == Status::waiting) {
        add_news(describe_closing(closed, slow->opponent));
    }
}

void YourGames::add_news(std::string news) {
    if (news_.size() == max_followed) news_.erase(news_.begin());
    news_.push_back(std::move(news));
}

std::shared_ptr<OnlineTable> YourGames::open(protocol::Request entry) {
    if (const auto* quick = std::get_if<protocol::QuickMatch>(&entry)) return seek(quick->terms);
    auto* join = std::get_if<protocol::Join>(&entry);
    auto* watch = std::get_if<protocol::Watch>(&entry);
    if (join || watch) {
        std::string& room = join ? join->room : watch->room;
        room = room_code_in(room);
        if (auto table = find(room)) {
            if (join) table->take_seat();
            return table;
        }
    }
    return followed_.emplace_back(Followed{std::make_shared<OnlineTable>(session_, std::move(entry))}).table;
}

std::shared_ptr<OnlineTable> YourGames::find(const std::string& room) const {
    const auto found = std::ranges::find_if(followed_, [&](const Followed& each) {
        return each.table->stage() != Stage::gone && each.table->room() == room;
    });
    return found == followed_.end() ? nullptr : found->table;
}

std::shared_ptr<OnlineTable> YourGames::seek(const protocol::Terms& terms) {
    for (const auto& [table, sought, status] : followed_) {
        const bool same = sought && sought->variant == terms.variant && sought->clock == terms.clock &&
                          sought->rated == terms.rated && sought->turn_time == terms.turn_time;
        if (sought && table->stage() == Stage::entering) return table;
        if (!is_searching(*table)) continue;
        if (same && !table->closing()) return table;
        table->close_room();
    }
    const auto table = std::make_shared<OnlineTable>(session_, protocol::QuickMatch{terms});
    return followed_.emplace_back(Followed{table, terms}).table;
}

void YourGames::poll() {
    if (session_.online() && std::exchange(rooms_are_new_, false)) follow_own_rooms();
    for (Followed& each : followed_) gather_news(each);
    forget_seen_endings();
    for (auto each = followed_.begin(); each != followed_.end();) {
        if (is_needed(*each)) {
            ++each;
            continue;
        }
        const auto table = std::move(each->table);
        each = followed_.erase(each);
        // The server may lead two ways to one room, and the other table is still there.
        if (find(table->room())) table->let_stand();
    }
    keep_one_search();
}

void YourGames::follow_own_rooms() {
    for (const std::string& room : std::vector{session_.own_rooms()}) {
        if (const auto table = find(room)) {
            table->take_seat();
        } else if (followed_.size() < max_followed) {
            // It may be another device's, and must not close when this one quits.
            open(protocol::Join{room})->let_stand_while_waiting();
        }
    }
}

// An earlier run's search is known to be one only once it has been entered.
void YourGames::keep_one_search() {
    const auto own = std::ranges::find_if(followed_, [](const Followed& each) {
        return each.sought && is_searching(*each.table) && !each.table->closing();
    });
    if (own == followed_.end() || !session_.online()) return;
    for (auto earlier = followed_.begin(); earlier != own; ++earlier) {
        if (is_searching(*earlier->table) && earlier->table->room() != own->table->room()) earlier->table->close_room();
    }
}

void YourGames::gather_news(Followed& followed) {
    const auto seat = followed.table->seat();
    if (!seat) return;
    const protocol::State& state = followed.table->state();
    const auto before = std::exchange(followed.status, state.status.known());
    if (!before || before == followed.status || followed.held()) return;
    const std::string other = sitter_name(state.seats[opponent(*seat)]);
    add_news(state.result ? tr("Your game against {} is over: {}", other, describe(*state.result))
                          : tr("Your game against {} has begun.", other));
}

void YourGames::forget_seen_endings() {
    std::vector<std::string> seen;
    for (const protocol::SlowGame& game : session_.affairs().slow_games()) {
        const auto table = game.fate && !game.offer ? find(game.room) : nullptr;
        if (table && table->seat() && table->state().result) seen.push_back(game.room);
    }
    for (const std::string& room : seen) session_.affairs().forget(room);
}

void YourGames::dismiss(const std::string& room) {
    const auto& games = session_.affairs().slow_games();
    const auto game = std::ranges::find(games, room, &protocol::SlowGame::room);
    if (game == games.end() || !game->fate || find(room)) return;
    session_.ask<protocol::Done>(protocol::Leave{room}, lifetime_, [this, room](const auto& answer) {
        if (!answer) return add_news(describe(answer.error()));
        const auto& now = session_.affairs().slow_games();
        // A rematch may have begun meanwhile.
        if (std::ranges::any_of(now, [&](const auto& each) { return each.room == room && each.fate; }))
            session_.affairs().forget(room);
    });
}

void YourGames::decline(const std::string& room) {
    session_.ask<protocol::Done>(protocol::Decline{room}, lifetime_, [this](const auto& answer) {
        // The second of two presses finds the room closed.
        if (!answer && answer.error().code != Code::no_such_room) add_news(describe(answer.error()));
    });
}

bool YourGames::is_needed(const Followed& followed) const {
    const OnlineTable& table = *followed.table;
    if (followed.held() || table.stage() == Stage::entering) return true;
    const auto takes_its_place = [&](const Followed& other) {
        return &other != &followed && other.table->room() == table.room() && other.table->seat();
    };
    return is_live(table) && std::ranges::none_of(followed_, takes_its_place);
}

std::vector<YourGame> YourGames::all(const OnlineTable* shown) const {
    std::vector<YourGame> games;
    for (const Followed& each : followed_) {
        const OnlineTable& table = *each.table;
        if (is_live(table) && !table.closing()) games.push_back(your_game(table.state(), *table.seat()));
    }
    for (const protocol::Paired& paired : session_.affairs().pairings()) {
        if (!paired.slow && !attends(paired.room)) games.push_back(your_game(paired));
    }
    for (const std::string& room : session_.own_rooms()) {
        if (std::ranges::count(games, room, &YourGame::room) == 0) games.push_back(unseen_game(room));
    }
    for (const protocol::SlowGame& game : session_.affairs().slow_games()) games.push_back(your_game(game));
    if (shown) std::erase_if(games, [&](const YourGame& game) { return game.room == shown->room(); });
    std::ranges::sort(games, {},
                      [](const YourGame& game) { return std::tie(game.kind, game.slow, game.deadline, game.room); });
    return games;
}

std::vector<YourGame> YourGames::list(const OnlineTable* shown) const {
    auto games = all(shown);
    std::erase_if(games, [](const YourGame& game) { return game.slow && !game.needs_you(); });
    return games;
}

std::optional<YourGame> YourGames::next(const OnlineTable* shown) const {
    const auto games = all(shown);
    return !games.empty() && games.front().needs_you() ? std::optional{games.front()} : std::nullopt;
}

bool YourGames::attends(const std::string& room) const {
    const auto table = find(room);
    return table && (table->seat() || table->stage() == Stage::entering);
}

bool YourGames::is_busy_beside(const std::string& room) const {
    return std::ranges::any_of(followed_, [&](const Followed& each) {
        const OnlineTable& table = *each.table;
        if (table.room() == room) return false;
        // What a room holds is not known until it has been entered.
        if (table.stage() == Stage::entering) return true;
        const bool is_on = table.state().status == Status::playing && !table.is_against_computer();
        return is_live(table) && (is_on || table.state().tournament);
    });
}

std::string YourGames::leave_warning() const {
    std::string warning;
    for (const Followed& each : followed_) {
        std::string own = each.table->view(Instant::clock::now()).leave_warning;
        if (own.empty()) continue;
        // A game against a person has more at stake.
        if (!each.table->is_against_computer()) return own;
        warning = std::move(own);
    }
    return warning;
}

}  // namespace gobang::client

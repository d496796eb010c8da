#include "server/rooms/shelf.hpp"

#include <algorithm>
#include <limits>

#include <fmt/core.h>

namespace gobang::server {
namespace {

/// To be in the room is no proof of having seen the end, since a phone may be asleep with its connection open.
bool ended_it(const store::SlowGame& game, Stone stone) {
    return game.winner == stone ? game.ending == Ending::five : game.ending == Ending::resign;
}

store::SlowGame stored_form(const Room& room, const store::SlowGame& before) {
    const Match& match = room.match();
    store::SlowGame game{.room = room.code(),
                         .turn_time = *match.settings().turn_time,
                         .due_at = room.due_at(),
                         .plies = match.game().ply(),
                         .turn = match.turn()};
    if (const auto& offer = match.offer()) std::tie(game.offer, game.offer_by) = std::tie(offer->kind, offer->by);
    if (const auto& end = match.outcome()) std::tie(game.ending, game.winner) = std::tie(end->ending, end->winner);
    for (const Stone stone : all_of<Stone>()) {
        const Player& player = *room.description().players[match.seat_of(stone)];
        const bool is_news = before.ending ? before.sides[stone].has_news : !ended_it(game, stone);
        game.sides[stone] = {player.id, player.name, game.ending && is_news};
    }
    return game;
}

Stone stone_of(const store::SlowGame& game, store::PlayerId player) {
    return game.sides.black.player == player ? Stone::black : Stone::white;
}

protocol::Fate fate_of(const store::SlowGame& game, Stone own) {
    using protocol::Fate;
    if (game.winner) return game.winner == own ? Fate::won : Fate::lost;
    return game.ending == Ending::aborted ? Fate::aborted : Fate::drawn;
}

protocol::SlowGame as_seen_by(store::PlayerId player, const store::SlowGame& game) {
    const Stone own = stone_of(game, player);
    protocol::SlowGame seen{game.room,      game.ending ? Status::finished : Status::playing,
                            game.turn_time, game.sides[opponent(own)].name,
                            game.plies,     game.turn == own};
    if (game.offer && game.offer_by != own) seen.offer = *game.offer;
    if (game.ending) {
        seen.fate = fate_of(game, own);
        seen.reason = *game.ending;
    } else {
        seen.deadline_at = game.due_at;
    }
    return seen;
}

void count_for(Player& player, const std::string& room, bool is_running) {
    std::erase(player.slow_games, room);
    if (is_running) player.slow_games.push_back(room);
}

bool concerns(store::PlayerId player, const store::SlowGame& game) {
    const Stone own = stone_of(game, player);
    return !game.ending || game.sides[own].has_news || (game.offer && game.offer_by != own);
}

}  // namespace

Shelf::Shelf(Hub& hub, Rooms& rooms, store::Store& store)
    : context_{hub.context()},
      rooms_{rooms},
      looked_at_{context_.runtime.calendar()},
      looked_by_fair_time_{context_.now()},
      recovered_at_{looked_at_},
      next_look_{context_.alarms, [this] { look(); }} {
    hub.attach(*this);
    hub.find_rooms_with(*this);
    rooms.listeners.push_back(this);
    rooms.elsewhere.listeners.push_back(this);
    store.slow_games->put_off_overdue(recovered_at_, limits::put_off_deadline);
    next_look_.set(context_.now());
}

// Fetching.

void Shelf::fetch(const std::string& asked, Task then) {
    const std::string code = in_capitals(asked);
    std::vector<Task>& waiting = fetching_[code];
    waiting.push_back(std::move(then));
    // A second reading could be older than what the first one's requests do.
    if (waiting.size() > 1) return;
    const auto from_store = [code, share = context_.share](store::Store& store) { return read(store, code, share); };
    context_.transact_then(from_store, [this, code](const std::optional<Shelved>& shelved) {
        if (shelved && !is_at_hand(code)) wake(*shelved);
        const auto fetched = fetching_.extract(code);
        for (const Task& task : fetched.mapped()) task();
    });
}

void Shelf::with_room(const std::string& code, const std::function<void(Room&)>& act) {
    const Task if_there = [this, code, act] {
        if (Room* room = rooms_.in_memory(code)) act(*room);
    };
    is_at_hand(code) ? if_there() : fetch(code, if_there);
}

std::optional<Shelf::Shelved> Shelf::read(store::Store& store, const std::string& code, const Share& share) {
    const auto game = store.slow_games->find(code);
    if (!game || !share.take(store, Topic::room, code)) return std::nullopt;
    store::JournalReader reader;
    try {
        reader.read_row(0, store.slow_games->entries(code));
    } catch (const std::runtime_error& error) {
        throw store::unusable(store.name(), fmt::format("it is damaged (room {}: {})", code, error.what()));
    }
    auto logs = std::move(reader).finish().rooms;
    if (logs.empty()) throw store::unusable(store.name(), fmt::format("it is damaged (room {} has no header)", code));
    return Shelved{*game,
                   std::move(logs.front()),
                   {Arrival::of(store, game->sides.black.player), Arrival::of(store, game->sides.white.player)},
                   store.chats->read(code)};
}

void Shelf::wake(const Shelved& shelved) {
    for (const Stone stone : all_of<Stone>()) context_.roster.admit(shelved.players[stone]);
    Room& room = rooms_.bring_back(shelved.log, {}, shelved.chat);
    room.set_due_at(shelved.game.due_at);
    awake_[room.code()] = {&room, shelved.game, context_.now()};
    put_off(room);
}

void Shelf::try_all(store::Store& store) {
    for (const auto& [due, code] : store.slow_games->next_due(std::numeric_limits<int>::max())) {
        wake(read(store, code, context_.share).value());
        rooms_.put_away(*awake_.extract(code).mapped().room);
    }
}

// Changes.

void Shelf::room_changed(Room& room) {
    if (!room.is_slow()) return;
    if (room.status() == Status::waiting) {
        const auto [first, second] = room.description().players;
        return context_.tell((first ? first : second)->sessions, room.advert());
    }
    Awake& awake = awake_[room.code()];
    awake.room = &room;
    update(awake, stored_form(room, awake.stored));
}

void Shelf::update(Awake& awake, const store::SlowGame& game) {
    awake.used_at = context_.now();
    const store::SlowGame before = std::exchange(awake.stored, game);
    if (game == before) return;
    context_.ledger.write([game](store::Store& store) { store.slow_games->put(game); });
    expect(game.due_at);
    for (const Stone stone : all_of<Stone>()) {
        Player& player = *context_.roster.find(game.sides[stone].player);
        count_for(player, game.room, !game.ending);
        const protocol::SlowGame seen = as_seen_by(player.id, game);
        if (seen != as_seen_by(player.id, before)) context_.tell(player.sessions, seen);
    }
}

void Shelf::card_changed(const Card& card, bool /*began*/) {
    if (!card.is_slow()) return;
    for (const store::PlayerId id : card.players) {
        if (Player* player = context_.roster.find(id))
            count_for(*player, card.code(), card.status() == Status::playing);
    }
}

void Shelf::dismiss(Room& room, const Player& player) {
    const auto awake = awake_.find(room.code());
    if (awake == awake_.end() || !room.seat_of(&player)) return;
    store::SlowGame game = awake->second.stored;
    game.sides[stone_of(game, player.id)].has_news = false;
    update(awake->second, game);
}

void Shelf::room_closed(Room& room) {
    if (awake_.erase(room.code()) == 0) return;
    context_.ledger.write([code = room.code()](store::Store& store) { store.slow_games->remove(code); });
}

// A room in memory may have changed since the arrival was read.
void Shelf::welcome(const Player& player, const Arrival& arrival, protocol::Welcome& reply) {
    for (const store::SlowGame& game : arrival.slow_games) {
        if (!awake_.contains(game.room)) reply.slow_games.push_back(as_seen_by(player.id, game));
    }
    for (const Room* room : rooms_.of(player)) {
        if (!room->is_slow()) continue;
        if (room->status() == Status::waiting) {
            reply.slow_games.push_back(room->advert());
        } else if (const store::SlowGame& game = awake_.at(room->code()).stored; concerns(player.id, game)) {
            reply.slow_games.push_back(as_seen_by(player.id, game));
        }
    }
    for (const Card* card : rooms_.elsewhere.of(player.id)) {
        if (card->advert) reply.slow_games.push_back(*card->advert);
    }
    std::vector<protocol::SlowGame> finished;
    for (protocol::SlowGame& game : std::exchange(reply.slow_games, {})) {
        if (game.status != Status::finished) reply.rooms.push_back(game.room);
        (game.status == Status::finished ? finished : reply.slow_games).push_back(std::move(game));
    }
    std::ranges::move(finished, std::back_inserter(reply.slow_games));
    reply.slow_games.resize(std::min<std::size_t>(reply.slow_games.size(), limits::listed_slow_games));
}

// A visitor comes anew after a lost link, and may have missed the latest moves.
void Shelf::signed_in(Session& session) {
    if (is_connected_here(session)) return;
    const store::PlayerId player = session.player->id;
    for (const std::string& code : session.player->rooms) {
        if (const auto awake = awake_.find(code); awake != awake_.end() && concerns(player, awake->second.stored))
            context_.tell(std::array{&session}, as_seen_by(player, awake->second.stored));
    }
}

void Shelf::remind_players(const std::string& code) {
    with_room(code, [this](const Room& room) {
        const store::SlowGame& game = awake_.at(room.code()).stored;
        for (const Player* player : {room.description().players.first, room.description().players.second}) {
            if (concerns(player->id, game)) context_.tell(player->sessions, as_seen_by(player->id, game));
        }
    });
}

void Shelf::account_changed(const store::Account& account) {
    if (!account.deleted) return;
    const auto from_store = [id = account.id](store::Store& store) {
        return store.slow_games->of_player(id, std::numeric_limits<int>::max());
    };
    context_.transact_then(from_store, [this](const std::vector<store::SlowGame>& games) {
        for (const store::SlowGame& game : games)
            with_room(game.room, [this](Room& room) {
                if (!room.awaits_verdict()) rooms_.close(room, std::nullopt);
            });
    });
}

// Time.

void Shelf::look() {
    const Timestamp now = context_.runtime.calendar();
    const Instant fair = context_.now();
    const auto lost = (now - std::exchange(looked_at_, now)) - (fair - std::exchange(looked_by_fair_time_, fair));
    if (lost >= limits::frozen_after) recover();
    std::erase_if(awake_, [&](const auto& entry) {
        const Awake& awake = entry.second;
        const bool is_idle =
            awake.room->presence().sessions().empty() && context_.now() - awake.used_at >= limits::idle_slow_game;
        // A board stays with the server that runs its tournament.
        if (is_idle && !awake.room->awaits_verdict()) context_.release(Topic::room, awake.room->code());
        if (is_idle) rooms_.put_away(*awake.room);
        return is_idle;
    });
    next_look_.set(context_.now() + limits::refresh_interval);
    next_due_ <= now ? end_what_is_due() : expect(next_due_);
}

void Shelf::recover() {
    recovered_at_ = context_.runtime.calendar();
    context_.ledger.write([now = recovered_at_](store::Store& store) {
        store.slow_games->put_off_overdue(now, limits::put_off_deadline);
    });
    for (auto& [code, awake] : awake_) put_off(*awake.room);
    next_due_ = {};
}

void Shelf::put_off(Room& room) {
    if (room.status() != Status::playing || room.due_at() > recovered_at_) return;
    room.set_due_at(recovered_at_ + std::min(*room.match().settings().turn_time, limits::put_off_deadline));
    room.announce_presence();
}

void Shelf::end_what_is_due() {
    next_due_ = Timestamp::max();
    const auto end_if_due = [this](Room& room) {
        if (room.due_at() > looked_at_) return;
        room.status() == Status::playing ? room.time_out() : rooms_.close(room, protocol::Closing::expired);
    };
    const auto from_store = [](store::Store& store) { return store.slow_games->next_due(limits::deadlines_at_once); };
    context_.transact_then(from_store,
                           [this, end_if_due](const std::vector<std::pair<Timestamp, std::string>>& soonest) {
                               for (const auto& [due, code] : soonest) {
                                   if (due > looked_at_) return expect(due);
                                   with_room(code, end_if_due);
                               }
                               if (!soonest.empty()) expect(looked_at_);
                           });
}

void Shelf::expect(Timestamp due) {
    next_due_ = std::min(next_due_, due);
    next_look_.set_by(context_.now() +
                      std::clamp<Millis>(due - context_.runtime.calendar(), limits::pulse, limits::refresh_interval));
}

}  // namespace gobang::server

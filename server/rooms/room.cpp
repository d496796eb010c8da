#include "server/rooms/room.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "common/base/overloaded.hpp"
#include "server/base/secrets.hpp"
#include "server/hub/hub.hpp"

namespace gobang::server {

Room::Room(Hall& hall, std::string code, Description description, const Match::Standing& standing,
           const std::vector<store::ChatLine>& chat)
    : hall_{hall},
      description_{std::move(description)},
      match_{description_.settings, standing},
      log_{hall.context.ledger, hall.journal, std::move(code)},
      presence_{now()},
      status_since_{now()},
      alarm_{hall.context.alarms, [this] { wake(); }} {
    if (is_slow()) chat_.store_as(hall.context.ledger, log_.code(), chat);
    for (const Seat seat : all_of<Seat>()) {
        Player* player = player_at(seat);
        if (!player) continue;
        player->rooms.insert(log_.code());
        if (const auto level = store::computer_level(player->id)) {
            match_.make_practice();
            computer_.emplace(
                hall.context, hall.searches, match_, seat, *level, player_at(other(seat))->public_id,
                [this, seat](const Command& command) { return perform(seat, command); }, [this] { keep_up(); });
        }
    }
}

void Room::open() {
    log_.begin(description_, match_, std::nullopt, {});
    const bool is_ready = player_at(Seat::first) && player_at(Seat::second) && (is_slow() || !description_.fixture);
    is_ready ? publish(match_.begin()) : keep_up();
}

void Room::replay(const store::JournalRoom& stored) {
    // One of several servers begins with an empty journal.
    log_.replay(stored, match_, now(), !hall_.context.share.is_whole());
    stored_seq_ = match_.seq();
    excuse_players();
    if (computer_) computer_->reconsider();
}

// What it shows.

std::optional<Seat> Room::seat_of(const Player* player) const {
    for (const Seat seat : all_of<Seat>()) {
        if (player && player_at(seat) == player) return seat;
    }
    return std::nullopt;
}

protocol::State Room::state() const {
    protocol::State state = protocol::state_of(match_, now());
    state.room = code();
    state.game = log_.game();
    state.is_private = description_.is_private;
    state.seats = seats();
    state.spectators = presence_.spectators();
    state.seeking = is_seeking();
    state.deadline_at = deadline_at();
    if (status() == Status::waiting) {
        if (description_.guest) state.invited = description_.guest->name;
        state.expires_at = description_.expires_at;
    }
    if (const auto& fixture = description_.fixture) {
        state.tournament = {fixture->tournament, fixture->round, fixture->board};
        if (status() == Status::waiting)
            state.expires_at = hall_.context.runtime.calendar() + std::chrono::floor<Millis>(*expiry() - now());
    }
    state.barred.assign(description_.policy.barred_offers.begin(), description_.policy.barred_offers.end());
    if (held_until()) state.clock->running.reset();
    return state;
}

protocol::RoomSummary Room::summary() const {
    const Settings& settings = description_.settings;
    const auto& [size, rule, opening] = settings.variant;
    return {code(),
            status(),
            seats(),
            size,
            rule,
            opening,
            settings.rated,
            settings.clock,
            presence_.spectators(),
            is_seeking(),
            settings.turn_time};
}

bool Room::is_listed() const {
    if (description_.is_private) return false;
    const bool attended = !presence_.deserted_at();
    if (status() == Status::waiting) return !description_.guest && !description_.fixture && (attended || is_slow());
    return attended || !is_slow();
}

protocol::SlowGame Room::advert() const {
    return {.room = code(),
            .status = Status::waiting,
            .turn_time = *description_.settings.turn_time,
            .opponent = description_.guest ? std::optional{description_.guest->name} : std::nullopt,
            .deadline_at = description_.expires_at};
}

protocol::Entered Room::shown_to(const Session& session) const {
    protocol::Entered shown{state()};
    for (const store::ChatLine& line : chat_.lines()) {
        if (may_read(session, line)) shown.chat.push_back(said(line));
    }
    return shown;
}

// A player is kept from advice on all their connections, also those that only watch.
bool Room::may_read(const Session& session, const store::ChatLine& line) const {
    return (!line.spectators_only || !seat_of(session.player)) && !blocks(session.player, line.speaker);
}

protocol::Said Room::said(const store::ChatLine& line) const {
    return {code(), line.name, line.color, line.text, line.at, line.spectators_only, line.public_id};
}

protocol::Seats Room::seats() const {
    protocol::Seats seats;
    for (const Seat seat : all_of<Seat>()) {
        if (const Player* player = player_at(seat)) {
            const bool is_bot = player->kind == store::PlayerKind::bot;
            seats[match_.stone_of(seat)] = {player->public_id,  player->name, online(seat),
                                            claimable_in(seat), is_bot,       store::computer_level(player->id)};
        }
    }
    return seats;
}

protocol::Notice Room::notice_of(const Event& event) const {
    using protocol::Change;
    using protocol::Notice;
    const auto changed = [&](Change change, std::optional<protocol::Open<Closure>> reason = {}) -> Notice {
        return protocol::Changed{change, code(), match_.seq(), std::move(reason), state()};
    };
    return std::visit(Overloaded{
                          [&](const event::Started&) { return changed(Change::started); },
                          [&](const event::Offered&) { return changed(Change::offered); },
                          [&](const event::OfferClosed& how) { return changed(Change::offer_closed, how.closure); },
                          [&](const event::Undone&) { return changed(Change::undone); },
                          [&](const event::Ended&) { return changed(Change::ended); },
                          [&](const event::Played& played) -> Notice {
                              if (std::holds_alternative<Choice>(played.action)) return changed(Change::chose);
                              protocol::Moved moved = protocol::moved_of(match_, now());
                              moved.room = code();
                              moved.deadline_at = deadline_at();
                              if (held_until()) moved.clock->running.reset();
                              return moved;
                          },
                      },
                      event.what);
}

void Room::tell(const protocol::Notice& notice, const Session* but) {
    if (presence_.members().empty()) return;
    const Line line{notice};
    for (const auto& [session, seat] : presence_.members()) {
        if (session != but)
            hall_.context.ledger.deliver({session->peer, line, seat ? Haste::first : Haste::at_leisure});
    }
}

// Coming and going.

void Room::mark_seeking() {
    log_.write(store::Seeking{});
    for (RoomListener* listener : hall_.listeners) listener->room_changed(*this);
}

void Room::join(Session& session) {
    const auto own = seat_of(session.player);
    if (own && (status() != Status::waiting || !presence_.has_come(other(*own)))) return enter(session, own);

    const Seat free = own.value_or(player_at(Seat::first) ? Seat::second : Seat::first);
    description_.players[free] = session.player;
    session.player->rooms.insert(code());
    // A newcomer learns of the start from the reply. The others see the seat taken in the event's state.
    const Session* newcomer = presence_.has(session) ? nullptr : &session;
    presence_.add(session, free);
    presence_.shown();
    session.rooms.insert(code());
    publish(match_.begin(), newcomer);
}

void Room::enter(Session& session, std::optional<Seat> seat) {
    presence_.add(session, seat);
    session.rooms.insert(code());
    keep_up(&session);
}

void Room::leave(Session& session) {
    const auto emptied = presence_.remove(session, now());
    session.rooms.erase(code());
    keep_up();
    if (emptied && description_.policy.grace) publish(match_.lapse_offer(match_.stone_of(*emptied), now()));
}

void Room::announce_presence(const Session* but) {
    presence_.announced(now());
    hold_shown_ = held_until().has_value();
    tell(protocol::Presence{code(), seats(), presence_.spectators(), state().clock, deadline_at()}, but);
    for (RoomListener* listener : hall_.listeners) listener->room_changed(*this);
}

void Room::close(std::optional<protocol::Closing> why) {
    publish(match_.abort(now()));
    log_.write(store::RoomClosed{});
    chat_.clear();
    const protocol::Closed closed{code(), why};
    tell(closed);
    // Those who know of it without being in it.
    Player* guest =
        description_.guest && status() == Status::waiting ? hall_.context.roster.find(description_.guest->id) : nullptr;
    for (const Player* player : {guest, player_at(Seat::first), player_at(Seat::second)}) {
        if (!player || (!is_slow() && !description_.guest && !description_.fixture)) continue;
        hall_.context.tell(player->sessions, closed, [&](const Session& each) { return !each.rooms.contains(code()); });
    }
    for (Session* session : presence_.sessions()) session->rooms.erase(code());
    for (RoomListener* listener : hall_.listeners) listener->room_closed(*this);
}

// Play.

Expected<> Room::act(const Player& player, const Command& command, std::optional<Seq> seen) {
    const auto seat = seat_of(&player);
    if (!seat) return refuse(Code::not_a_player, "You have no seat in this room.");
    return description_.policy.check_allowed(command).and_then([&] { return perform(*seat, command, seen); }).map([&] {
        presence_.acted(*seat);
        if (computer_) computer_->answer_offer();
    });
}

Expected<> Room::say(Session& session, const std::string& text) {
    const auto seat = seat_of(session.player);
    if (!seat && !presence_.has(session)) return refuse(Code::not_in_room, "Watch the room before you chat in it.");
    const Player& speaker = *session.player;
    return check_chat(speaker, text).map([&] {
        const store::ChatLine& line = chat_.add(
            {hall_.context.runtime.calendar(), speaker.id, speaker.public_id, speaker.name,
             seat ? std::optional{match_.stone_of(*seat)} : std::nullopt, text, !seat && status() == Status::playing});
        hall_.context.tell(presence_.sessions(), said(line), [&](const Session& each) { return may_read(each, line); });
    });
}

Expected<> Room::perform(Seat seat, const Command& command, std::optional<Seq> seen) {
    const Instant time = now();
    // The flag comes first: a stone that arrives late must not win the game.
    publish(match_.expire(time));

    const auto events = match_.decide(match_.stone_of(seat), command, time, seen);
    if (!events) return refuse(events.error());
    const auto allowed =
        std::holds_alternative<command::Claim>(command) ? check_claim(seat) : allow_new_game(seat, *events);
    return allowed.map([&] {
        if (std::holds_alternative<command::Resign>(command)) quitter_ = seat;
        if (std::holds_alternative<command::Claim>(command)) quitter_ = other(seat);
        publish(*events);
    });
}

BySeat<bool> Room::at_fault() const {
    if (status() == Status::waiting) return {!presence_.has_come(Seat::first), !presence_.has_come(Seat::second)};
    const auto deserted = presence_.deserted_at();
    if (!quitter_ && deserted && now() >= *deserted + limits::deserted_game && !is_slow()) {
        const auto left_first = [&](Seat seat) {
            return presence_.away_since(seat) <= presence_.away_since(other(seat));
        };
        return {left_first(Seat::first), left_first(Seat::second)};
    }
    const Seat seat = quitter_.value_or(match_.seat_of(match_.game().turn()));
    return {seat == Seat::first, seat == Seat::second};
}

Expected<> Room::check_claim(Seat by) const {
    const auto wait = claimable_in(other(by));
    if (!wait) return refuse(Code::too_early, "Your opponent is here.");
    if (*wait == Millis::zero()) return {};
    const auto seconds = std::chrono::ceil<std::chrono::seconds>(*wait).count();
    return refuse({Code::too_early, fmt::format("Your opponent has {} s more to come back.", seconds), wait});
}

Expected<> Room::allow_new_game(Seat asker, const Events& events) {
    const auto& what = events.back().what;
    const Player& player = *player_at(asker);
    const bool seeks_another = status() == Status::finished && !std::holds_alternative<event::OfferClosed>(what);
    if (seeks_another && blocks(player_at(other(asker)), player.id)) return refuse(not_accepting());
    if (std::holds_alternative<event::Started>(what) && status() == Status::finished) {
        if (!hall_.check_can_sit(*player_at(other(asker)), description_.settings))
            return refuse(Code::too_many, "Your opponent has too many unfinished games.", {Cause::opponents_games});
        return hall_.check_can_sit(player, description_.settings);
    }
    const auto* offered = std::get_if<event::Offered>(&what);
    if (!offered || (offered->kind != OfferKind::restart && status() != Status::finished)) return {};
    const auto has_room =
        status() == Status::finished ? hall_.check_can_sit(player, description_.settings) : Expected<>{};
    return has_room.and_then([&] { return hall_.take_new_game(player); });
}

void Room::publish(const Events& events, const Session* but) {
    if (events.empty()) return;
    const Instant time = now();
    for (const Event& event : events) {
        const Status before = status();
        log_new_game(event);
        match_.apply(event, time);
        log_.write(event);
        if (is_slow()) move_deadline(event);
        if (std::holds_alternative<event::Ended>(event.what)) announce_result();
        if (status() != before) status_since_ = time;

        const protocol::Notice notice = notice_of(event);
        tell(notice, but);
        const bool is_move = std::holds_alternative<protocol::Moved>(notice);
        if (is_move) ++hall_.moves;
        // The move that ends a game is not news by itself.
        if (!is_move || (is_slow() && match_.turn())) {
            for (RoomListener* listener : hall_.listeners) listener->room_changed(*this);
        }
    }
    hold_shown_ = held_until().has_value();
    if (computer_) computer_->reconsider();
    if (std::holds_alternative<event::Started>(events.back().what)) {
        for (RoomListener* listener : hall_.listeners) listener->game_began(*this);
    }
    if (!match_.on_the_clock()) return keep_up();
    hall_.context.ledger.once_stored([weak = weak_from_this(), seq = match_.seq()] {
        const auto room = weak.lock();
        if (!room || room->match_.seq() != seq) return;
        room->stored_seq_ = seq;
        room->keep_up();
    });
}

// A finished game is on record under its id, so one that an undo takes up again needs another.
void Room::log_new_game(const Event& event) {
    if (std::holds_alternative<event::Started>(event.what)) {
        log_.begin(description_, match_, new_public_id(), hall_.context.runtime.calendar());
    } else if (status() == Status::finished && std::holds_alternative<event::Undone>(event.what)) {
        log_.write(store::Resumed{new_public_id()});
    } else {
        return;
    }
    presence_.game_began(now());
}

void Room::announce_result() {
    const ByStone<store::PlayerId> players{player_at(match_.seat_of(Stone::black))->id,
                                           player_at(match_.seat_of(Stone::white))->id};
    const store::FinishedGame game{.id = *log_.game(),
                                   .players = players,
                                   .settings = description_.settings,
                                   .is_private = description_.is_private,
                                   .actions = match_.game().actions(),
                                   .plies = match_.game().ply(),
                                   .outcome = match_.outcome().value(),
                                   .started_at = log_.game_began_at(),
                                   .ended_at = hall_.context.runtime.calendar()};
    for (RoomListener* listener : hall_.listeners) listener->game_ended(*this, game);
}

// Time.

std::optional<Instant> Room::grace_ends(Seat seat) const {
    if (status() != Status::playing || online(seat) || !description_.policy.grace) return std::nullopt;
    return presence_.away_since(seat) + *description_.policy.grace;
}

std::optional<Millis> Room::claimable_in(Seat seat) const {
    const auto end = grace_ends(seat);
    return end ? std::optional{std::max(std::chrono::ceil<Millis>(*end - now()), Millis::zero())} : std::nullopt;
}

std::optional<Instant> Room::held_until() const {
    if (!presence_.excuses_anyone()) return std::nullopt;
    const auto side = match_.on_the_clock();
    if (!side || !presence_.excused(match_.seat_of(*side))) return std::nullopt;
    const auto end = grace_ends(match_.seat_of(*side));
    return end > now() ? end : std::nullopt;
}

std::optional<Timestamp> Room::deadline_at() const {
    return is_slow() && match_.turn() ? std::optional{due_at_} : std::nullopt;
}

void Room::move_deadline(const Event& event) {
    if (std::holds_alternative<event::Offered>(event.what) || std::holds_alternative<event::OfferClosed>(event.what))
        return;
    due_at_ = hall_.context.runtime.calendar() +
              (status() == Status::finished ? limits::finished_slow_room : *description_.settings.turn_time);
}

std::optional<Instant> Room::expiry() const {
    if (status() == Status::waiting && description_.expires_at)
        return now() + (*description_.expires_at - hall_.context.runtime.calendar());
    if (status() == Status::waiting && description_.fixture) return status_since_ + description_.fixture->wait;
    if (is_slow()) return std::nullopt;
    return description_.policy.expiry(status(), status_since_, presence_.deserted_at());
}

void Room::excuse_players() {
    presence_.excuse_all();
    keep_up();
    if (status() == Status::playing && !is_slow()) announce_presence();
}

void Room::excuse(Seat seat, Instant since) {
    presence_.excuse(seat);
    if (match_.on_the_clock() != match_.stone_of(seat)) return;
    match_.stop_clock(match_.times(since));
    keep_up();
    announce_presence();
}

void Room::pause() {
    if (computer_) computer_->stop();
    if (!match_.on_the_clock()) return;
    const Times times = match_.times(now());
    match_.stop_clock(times);
    log_.write(store::Paused{times});
}

/// Runs or holds the clock, tells the audience what is due, and sets the alarm.
void Room::keep_up(const Session* but) {
    const Instant time = now();
    const auto hold = held_until();
    const bool computer_waits =
        computer_ && match_.turn() == match_.stone_of(computer_->seat()) && !computer_->on_its_own_time();
    if (hold || computer_waits) {
        match_.stop_clock(match_.times(time));
    } else if (stored_seq_ == match_.seq()) {
        match_.resume_clock(time);
    }
    if (presence_.news_due().value_or(Instant::max()) <= time || (hold_shown_ && !hold)) announce_presence(but);
    // Waking early does no harm, and most moves put the deadline further off.
    for (const auto due : {match_.deadline(), hold, expiry(), presence_.news_due()}) {
        if (due) alarm_.set_by(*due);
    }
}

void Room::wake() {
    publish(match_.expire(now()));
    const Instant due = expiry().value_or(Instant::max());
    due <= now() ? hall_.close(*this, protocol::Closing::expired) : keep_up();
}

}  // namespace gobang::server

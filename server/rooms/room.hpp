#pragma once

#include <memory>
#include <optional>
#include <string>

#include "server/rooms/chat_log.hpp"
#include "server/rooms/computer.hpp"
#include "server/rooms/hall.hpp"
#include "server/rooms/presence.hpp"
#include "server/rooms/room_log.hpp"

namespace gobang::server {

/// Runs a match: takes its events to the log and the audience, and its clock along with who is there.
class Room : public std::enable_shared_from_this<Room> {
public:
    Room(Hall& hall, std::string code, Description description, const Match::Standing& standing,
         const std::vector<store::ChatLine>& chat);

    /// One of these two follows the constructor.
    void open();
    void replay(const store::JournalRoom& stored);

    const std::string& code() const { return log_.code(); }
    const Description& description() const { return description_; }
    const Presence& presence() const { return presence_; }
    const Match& match() const { return match_; }
    Status status() const { return match_.status(); }
    const ChatLog& chat() const { return chat_; }
    /// While it waits.
    const Player& creator() const { return *player_at(player_at(Seat::first) ? Seat::first : Seat::second); }
    std::optional<Seat> seat_of(const Player* player) const;
    protocol::State state() const;
    protocol::RoomSummary summary() const;
    /// Whether the lobby shows it.
    bool is_listed() const;
    /// For the creator of a slow game that waits.
    protocol::SlowGame advert() const;
    /// The state, with the chat that this connection may read.
    protocol::Entered shown_to(const Session& session) const;

    /// Whether it waits for whoever comes by quick match, and may give way to another such room.
    bool is_seeking() const { return log_.seeking() && status() == Status::waiting; }
    void mark_seeking();
    /// The code of the seeking room that its second player gave up for it.
    std::optional<std::string> replaces;

    /// A tournament's board with no result yet. It is the tournament's to close when a player is banned or deleted.
    bool awaits_verdict() const { return description_.fixture && status() != Status::finished; }
    /// Who is to blame that it closes with no game, or that its game has been aborted.
    BySeat<bool> at_fault() const;

    /// The player must have a seat, or else the room must be waiting: then they take the free one and play begins.
    void join(Session& session);
    void watch(Session& session) { enter(session, std::nullopt); }
    void leave(Session& session);
    Expected<> act(const Player& player, const Command& command, std::optional<Seq> seen);
    Expected<> say(Session& session, const std::string& text);
    void announce_presence(const Session* but = nullptr);

    void rename_guest(const std::string& name) { description_.guest->name = name; }

    // A slow game goes by the calendar, and its deadlines are the shelf's to watch.

    bool is_slow() const { return description_.settings.turn_time.has_value(); }
    /// The deadline, or after the end when the room is to close.
    Timestamp due_at() const { return due_at_; }
    void set_due_at(Timestamp due) { due_at_ = due; }
    void time_out() { publish(match_.time_out(now())); }

    /// After the server's trouble: an absent player's clock is held for their grace.
    void excuse_players();
    /// The same for one player, whom the club's trouble has kept from being heard since then.
    void excuse(Seat seat, Instant since);
    /// Stores what the clocks show, because the server is stopping.
    void pause();
    /// Aborts a running game, sends everyone away and ends its log.
    void close(std::optional<protocol::Closing> why);

private:
    Instant now() const { return hall_.context.now(); }
    Player* player_at(Seat seat) const { return description_.players[seat]; }
    bool online(Seat seat) const { return presence_.online(seat) || (computer_ && computer_->seat() == seat); }
    protocol::Seats seats() const;
    /// Nothing unless that seat's player is away from a running game.
    std::optional<Instant> grace_ends(Seat seat) const;
    std::optional<Millis> claimable_in(Seat seat) const;

    Expected<> perform(Seat seat, const Command& command, std::optional<Seq> seen = {});
    Expected<> check_claim(Seat by) const;
    Expected<> allow_new_game(Seat asker, const Events& events);
    void publish(const Events& events, const Session* but = nullptr);
    protocol::Notice notice_of(const Event& event) const;
    void log_new_game(const Event& event);
    void announce_result();
    bool may_read(const Session& session, const store::ChatLine& line) const;
    protocol::Said said(const store::ChatLine& line) const;
    void tell(const protocol::Notice& notice, const Session* but = nullptr);
    void enter(Session& session, std::optional<Seat> seat);

    std::optional<Instant> held_until() const;
    std::optional<Timestamp> deadline_at() const;
    void move_deadline(const Event& event);
    std::optional<Instant> expiry() const;
    void keep_up(const Session* but = nullptr);
    void wake();

    Hall& hall_;
    Description description_;
    Match match_;
    RoomLog log_;
    Presence presence_;
    ChatLog chat_;
    Instant status_since_;
    Timestamp due_at_;
    /// The last event that is on disk.
    Seq stored_seq_ = 0;
    /// Who last resigned, or was claimed against.
    std::optional<Seat> quitter_;
    /// Whether the audience was last told that the clock is held.
    bool hold_shown_ = false;
    Alarm alarm_;
    std::optional<Computer> computer_;
};

}  // namespace gobang::server

#include "server/cluster/visitors.hpp"

namespace gobang::server {

/// Replies do not come this way, and only a connection's own server hangs up on it.
class Visitors::FarPeer final : public Peer {
public:
    FarPeer(Links& links, ServerId server, ConnectionId connection)
        : links_{links}, server_{server}, connection_{connection} {}

    void send(Line event, Haste /*haste*/) override { links_.tell(server_, connection_, event); }
    void reply(Line /*reply*/) override {}
    void hang_up() override {}

private:
    Links& links_;
    ServerId server_;
    ConnectionId connection_;
};

Visitors::Visitors(Hub& hub, Accounts& accounts, Rooms& rooms, Links& links, Locator& locator)
    : hub_{hub}, context_{hub.context()}, accounts_{accounts}, rooms_{rooms}, links_{links}, locator_{locator} {
    links.listeners.push_back(this);
    links.on_note<Visitor>(std::bind_front(&Visitors::arrive, this));
    links.on("left", std::bind_front(&Visitors::leave, this));
    links.on("stood_still", [this](ServerId from, store::WordReader& words) {
        if (context_.time.stalled_for() == Millis::zero()) excuse(from, context_.now() - words.next<Millis>());
    });
    links.on("ask", std::bind_front(&Visitors::serve, this));
}

// Coming and going.

void Visitors::arrive(ServerId from, const Visitor& visitor) {
    SessionPtr& session = sessions_[from][visitor.connection];
    if (!session) {
        const auto connection = static_cast<std::uint64_t>(visitor.connection * limits::servers + from);
        session = std::make_shared<Session>(Session{.peer = std::make_shared<FarPeer>(links_, from, visitor.connection),
                                                    .origin = {.address = visitor.address, .connection = connection},
                                                    .admitted = true,
                                                    .is_visitor = true});
    }
    if (!visitor.player) return;
    Player& player = context_.roster.admit(visitor.player->arrival());
    // One of the two servers has yet to learn of a change.
    if (VisitingPlayer::of(player) != *visitor.player) accounts_.recheck(player.id);
    if (std::exchange(session->player, &player)) return;
    player.sessions.insert(session.get());
    hub_.notify(&Service::signed_in, *session);
}

void Visitors::leave(ServerId from, store::WordReader& words) {
    const auto left = sessions_[from].extract(words.next<ConnectionId>());
    if (!left) return;
    words(left.mapped()->is_excused);
    hub_.disconnect(left.mapped());
}

void Visitors::excuse(ServerId server, Instant since) {
    std::set<std::pair<Room*, Seat>> seats;
    for (const auto& [connection, session] : sessions_[server]) {
        for (const std::string& code : session->rooms) {
            Room* room = rooms_.in_memory(code);
            if (const auto seat = room->seat_of(session->player)) seats.emplace(room, *seat);
        }
    }
    for (const auto& [room, seat] : seats) room->excuse(seat, since);
}

void Visitors::link_down(ServerId server, const Parting& parting) {
    excuse(server, parting.last_heard);
    const auto cut_off = sessions_.extract(server);
    for (const auto& [connection, session] : cut_off.mapped()) hub_.disconnect(session);
}

// Requests.

void Visitors::serve(ServerId from, store::WordReader& words) {
    std::int64_t id = 0;
    ConnectionId connection = 0;
    words(id, connection);
    const Expected<protocol::Request> request = protocol::decode_request(rest_of(words)).request;
    if (!request) return answer(from, id, refuse(request.error()));
    const auto found = sessions_[from].find(connection);
    const SessionPtr session = found == sessions_[from].end() ? nullptr : found->second;
    const ServerId self = context_.share.server;
    if (!session || hub_.is_stopping()) return handle(from, id, nullptr, *request);
    if (locator_.known_owner(*session, *request) == self) return handle(from, id, session, *request);

    context_.coroutines.start(
        [this, session, asked = *request] { return locator_.stored_owner(*session, asked); },
        [=, this](ServerId owner) { handle(from, id, owner == self ? session : nullptr, *request); });
}

/// With no session, it is not this server's to handle.
void Visitors::handle(ServerId from, std::int64_t id, const SessionPtr& session, const protocol::Request& request) {
    if (!session || hub_.is_stopping()) return links_.send(from, record_of("bounce", id));
    hub_.handle_here(session, request, [this, from, id](const auto& reply) { answer(from, id, reply); });
}

void Visitors::answer(ServerId to, std::int64_t id, const Expected<protocol::Reply>& reply) {
    std::string record = reply && std::holds_alternative<protocol::Done>(*reply)
                             ? record_of("done", id)
                             : record_with(reply ? "reply" : "refusal", id, protocol::encode_reply({}, reply));
    context_.ledger.once_stored([this, to, record = std::move(record)] { links_.send(to, record); });
}

}  // namespace gobang::server

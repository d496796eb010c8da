#include "server/cluster/envoy.hpp"

namespace gobang::server {
namespace {

/// A later release's code, cause or shape may be unknown here.
Refusal refusal_of(const protocol::Error& error) {
    Refusal refusal{
        error.code.known().value_or(Code::unavailable),
        error.message,
        error.retry_after,
        {},
        {error.cause ? error.cause->known() : std::nullopt, error.at_field, error.min, error.max, error.points}};
    if (error.foul && error.foul->shape.known()) refusal.foul = Foul{*error.foul->shape.known(), error.foul->lines};
    return refusal;
}

Envoy::Answer read_refusal(const protocol::Request& /*asked*/, const std::string& line) {
    const auto incoming = protocol::decode_incoming(line);
    const auto* refused = incoming ? std::get_if<protocol::Refused>(&*incoming) : nullptr;
    if (!refused) return {.is_in_doubt = true};
    return {refuse(refusal_of(refused->error))};
}

}  // namespace

Envoy::Envoy(Hub& hub, Links& links) : context_{hub.context()}, links_{links} {
    hub.attach(*this);
    links.listeners.push_back(this);
    links.on("tell", [this](ServerId /*from*/, store::WordReader& words) { pass_on(words); });
    on_answer("done", [](const protocol::Request&, const std::string&) { return Answer{protocol::Done{}}; });
    on_answer("bounce", [](const protocol::Request&, const std::string&) { return Answer{}; });
    on_answer("reply", [](const protocol::Request& asked, const std::string& line) -> Answer {
        auto reply = protocol::decode_reply(asked, line);
        return reply ? Answer{std::move(reply)} : Answer{.is_in_doubt = true};
    });
    on_answer("refusal", read_refusal);
}

// Connections.

std::string Envoy::introduction_of(Session& session) const {
    Visitor visitor{introduced_.at(&session).id, session.origin.address};
    if (session.player) visitor.player = VisitingPlayer::of(*session.player);
    return note_record(visitor);
}

ConnectionId Envoy::introduce(Session& session) {
    const auto [place, is_new] = introduced_.try_emplace(&session);
    Introduced& known = place->second;
    if (is_new) by_id_[known.id = ++last_connection_] = &session;
    if (std::exchange(known.player, session.player) != session.player || is_new)
        links_.send_all(introduction_of(session));
    return known.id;
}

void Envoy::signed_in(Session& session) {
    if (is_connected_here(session)) introduce(session);
}

void Envoy::session_left(Session& session) {
    const auto known = introduced_.extract(&session);
    if (!known) return;
    by_id_.erase(known.mapped().id);
    links_.send_all(record_of("left", known.mapped().id, session.is_excused));
}

// A server may have learnt of the change before it had this player's introduction, which is older.
void Envoy::account_changed(const store::Account& account) {
    const Player* player = context_.roster.find(account.id);
    if (!player) return;
    for (Session* session : player->sessions) {
        if (introduced_.contains(session)) links_.send_all(introduction_of(*session));
    }
}

void Envoy::link_up(ServerId server) {
    for (const auto& [session, known] : introduced_) links_.send(server, introduction_of(*session));
}

// Through the ledger as the replies are, so that neither overtakes the other.
void Envoy::pass_on(store::WordReader& words) {
    const auto hearers = words.next<std::vector<ConnectionId>>();
    const Line line{rest_of(words) + '\n'};
    // The record does not say who plays, but a crowd comes in long ones.
    const Haste haste = hearers.size() < limits::leisurely_turns ? Haste::first : Haste::at_leisure;
    for (const ConnectionId id : hearers) {
        if (const auto hearer = by_id_.find(id); hearer != by_id_.end())
            context_.ledger.deliver({hearer->second->peer, line, haste});
    }
}

void Envoy::report_standstill() {
    const Millis lost = context_.time.lost() - reported_standstill_;
    if (lost <= Millis::zero()) return;
    reported_standstill_ += lost;
    links_.send_all(record_of("stood_still", lost));
}

// Requests.

void Envoy::ask(ServerId server, Session& session, const protocol::Request& request, std::function<void(Answer)> then) {
    report_standstill();
    const ConnectionId connection = introduce(session);
    questions_.emplace(++last_question_, Question{server, request, std::move(then)});
    links_.send(server, record_with("ask", last_question_, connection, protocol::encode_request({}, request)));
}

void Envoy::on_answer(std::string_view kind, Answer (*read)(const protocol::Request& asked, const std::string& line)) {
    links_.on(kind, [this, read](ServerId /*from*/, store::WordReader& words) {
        if (const auto question = questions_.extract(words.next<std::int64_t>()))
            question.mapped().then(read(question.mapped().request, rest_of(words)));
    });
}

void Envoy::link_down(ServerId server, const Parting& parting) {
    std::vector<Question> unanswered;
    std::erase_if(questions_, [&](const auto& entry) {
        if (entry.second.server == server) unanswered.push_back(entry.second);
        return entry.second.server == server;
    });
    for (const Question& question : unanswered) question.then({.is_in_doubt = !parting.is_orderly});
}

}  // namespace gobang::server

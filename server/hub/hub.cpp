#include "server/hub/hub.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include "server/base/log.hpp"

namespace gobang::server {

using protocol::Request;

Refusal server_locked() { return {Code::server_locked, "This server asks for its password. Send it with unlock."}; }

Refusal moderators_only() { return {Code::not_allowed, "Only a moderator may do that."}; }
Refusal no_such_player() { return {Code::no_such_player, "There is no player with that name."}; }
Refusal not_accepting() { return {Code::not_accepting, "That player takes no game from you."}; }
Refusal closing() { return {Code::unavailable, "The server is closing this connection."}; }

Hub::Hub(const Policy& policy, Runtime& runtime, store::Store& writer, Share share)
    : context_{policy, runtime, writer, share},
      player_requests_{limits::player_requests, "requests", policy.rate_limits},
      stranger_requests_{limits::stranger_requests, "requests", policy.rate_limits},
      page_files_{limits::page_files, "page files", policy.rate_limits},
      warnings_{limits::repeated_warnings, "warnings"},
      pulse_{context_.alarms, [this] { feel_pulse(); }} {
    serve<protocol::Ping>([](Session&, const protocol::Ping&) { return Expected<>{}; });
    feel_pulse();
}

bool Hub::serves_every_request() const {
    return std::ranges::all_of(routes_, [](const Route& route) { return bool{route.handle}; });
}

void Hub::feel_pulse() {
    pulse_.set(context_.now() + limits::pulse);
    const Millis lost = context_.time.take_lost();
    if (lost < limits::outage) return;
    log::warning("the server stood still for {} ms, which is charged to no player", lost.count());
    notify(&Service::recovered);
}

SessionPtr Hub::connect(std::shared_ptr<Peer> peer, Origin origin) {
    Session session{
        .peer = std::move(peer), .origin = std::move(origin), .admitted = !policy().password, .has_free_try = true};
    return *sessions_.insert(std::make_shared<Session>(std::move(session))).first;
}

void Hub::disconnect(const SessionPtr& session) {
    session->open = false;
    sign_out(*session);
    sessions_.erase(session);
}

void Hub::sign_out(Session& session) {
    notify(&Service::session_left, session);
    session.admitted = !policy().password;
    if (Player* player = std::exchange(session.player, nullptr)) {
        player->sessions.erase(&session);
        context_.roster.forget_if_idle(*player);
    }
}

void Hub::tell_all(const protocol::Notice& notice) {
    context_.tell(sessions_ | std::views::transform([](const SessionPtr& each) { return each.get(); }), notice,
                  std::mem_fn(&Session::admitted));
}

void Hub::dismiss(Session& session, const Refusal& why) {
    if (session.peer) {
        context_.tell(std::array{&session}, protocol::Goodbye{protocol::error_of(why)});
        context_.ledger.once_stored([peer = session.peer] { peer->hang_up(); });
    }
    session.open = false;
    sign_out(session);
}

bool Hub::replies_at_once(const Expected<Request>& request) const {
    return request && routes_[request->index()].when == Reply::at_once;
}

void Hub::receive(const SessionPtr& session, const Expected<std::string_view>& line) {
    auto decoded = line ? protocol::decode_request(*line) : protocol::DecodedRequest{{}, refuse(line.error())};
    const bool oversized = !decoded.request && decoded.request.error().code == Code::too_large;
    const bool at_once = replies_at_once(decoded.request);
    handle(session, decoded.request, [=, this, id = std::move(decoded.id)](const auto& reply) {
        count(*session, reply);
        Ledger::Delivery delivery{.peer = session->peer, .line = Line{id, reply}, .is_reply = true};
        at_once ? delivery() : context_.ledger.deliver(std::move(delivery));
        const bool is_last = oversized || (!reply && reply.error().code == Code::tls_required);
        if (is_last) context_.ledger.once_stored([peer = session->peer] { peer->hang_up(); });
    });
}

void Hub::ask(Origin origin, const Credentials& credentials, const Expected<Request>& request, Respond respond) {
    const auto session = std::make_shared<Session>(
        Session{.peer = nullptr, .origin = std::move(origin), .admitted = !policy().password});
    std::vector<Expected<Request>> steps;
    if (credentials.server_password && !session->admitted)
        steps.emplace_back(protocol::Unlock{*credentials.server_password});
    if (credentials.token) steps.emplace_back(protocol::Hello{.token = credentials.token});
    steps.push_back(request);
    context_.coroutines.start(
        [this, session, steps] { return handle_in_turn(session, steps); },
        [this, session, at_once = replies_at_once(request), respond = std::move(respond)](const auto& reply) {
            count(*session, reply);
            sign_out(*session);
            at_once ? respond(reply) : context_.ledger.once_stored([respond, reply] { respond(reply); });
        });
}

/// The first refusal, or else the last reply.
Async<Expected<protocol::Reply>> Hub::handle_in_turn(const SessionPtr& session,
                                                     const std::vector<Expected<Request>>& requests) {
    Expected<protocol::Reply> last;
    for (auto request = requests.begin(); last && request != requests.end(); ++request) {
        co_await until([&](const Task& resume) {
            handle(session, *request, [&last, resume](const auto& reply) {
                last = reply;
                resume();
            });
        });
    }
    co_return last;
}

void Hub::handle(const SessionPtr& session, const Expected<Request>& request, const Respond& respond) {
    if (const auto allowed = check_may_ask(*session, request); !allowed) return respond(refuse(allowed.error()));
    if (!context_.neighbours || !context_.neighbours->reroute(session, *request, respond))
        dispatch(session, *request, respond);
}

void Hub::handle_here(const SessionPtr& session, const Request& request, const Respond& respond) {
    const auto allowed = check_access(*session, request);
    allowed ? dispatch(session, request, respond) : respond(refuse(allowed.error()));
}

void Hub::dispatch(const SessionPtr& session, const Request& request, const Respond& respond) {
    const Route& route = routes_[request.index()];
    const std::string* room = protocol::room_of(request);
    if (!room || finder_->is_at_hand(*room)) return route.handle(session, request, respond);
    finder_->fetch(*room, [this, &route, session, request, respond] {
        const auto allowed = check_access(*session, request);
        allowed ? route.handle(session, request, respond) : respond(refuse(allowed.error()));
    });
}

Expected<> Hub::allow_file(const Origin& origin) {
    return check_encrypted(origin).and_then([&] { return page_files_.take(origin.sender(), context_.now()); });
}

Expected<> Hub::health(const Origin& origin) {
    if (stopping_) return refuse(Code::unavailable, "The server is stopping.", {Cause::stopping});
    if (auto linked = context_.neighbours ? context_.neighbours->health() : Expected<>{}; !linked) return linked;
    if (context_.time.stalled_for() >= limits::outage)
        return refuse(Code::unavailable, "The server is waiting for its database.");
    return player_requests_.take(origin.sender().client, context_.now());
}

Expected<> Hub::check_encrypted(const Origin& origin) const {
    if (origin.encrypted || !policy().require_tls) return {};
    return refuse(Code::tls_required, "This server takes only TLS connections.");
}

Expected<> Hub::check_may_ask(Session& session, const Expected<Request>& request) {
    if (stopping_ || !session.open) return refuse(closing());
    if (auto encrypted = check_encrypted(session.origin); !encrypted) return encrypted;
    // Bad requests count too.
    auto within_rate = take_request(session, request);
    if (!request && (within_rate || request.error().code == Code::too_large)) return refuse(request.error());
    return within_rate ? check_access(session, *request) : within_rate;
}

Expected<> Hub::check_access(const Session& session, const Request& request) const {
    using protocol::Access;
    if (stopping_ || !session.open) return refuse(closing());
    const Access access = protocol::access_of(request);
    if (access >= Access::admitted && !session.admitted) return refuse(server_locked());
    if (access >= Access::signed_in && !session.player) return refuse(Code::not_signed_in, "Sign in with hello first.");
    if (access >= Access::player && session.player->rights.pending)
        return refuse(Code::not_approved, "Your name waits for a moderator's approval.");
    if (access >= Access::moderator && !session.player->rights.moderator) return refuse(moderators_only());
    return {};
}

Expected<> Hub::take_request(Session& session, const Expected<Request>& request) {
    if (session.player) return player_requests_.take(session.player->public_id, context_.now());
    // A member must get back to their game whatever the strangers beside them do.
    const auto* hello = request ? std::get_if<protocol::Hello>(&*request) : nullptr;
    if (hello && hello->token && std::exchange(session.has_free_try, false)) return {};
    return stranger_requests_.take(session.origin.sender(), context_.now());
}

void Hub::count(const Session& session, const Expected<protocol::Reply>& reply) {
    ++census_.requests;
    if (reply) return;
    ++census_.refusals;
    const Code code = reply.error().code;
    if (code != Code::rate_limited && code != Code::too_many && code != Code::too_large) return;
    if (warnings_.take(session.origin.address, context_.now())) {
        log::warning("{} hit a limit: {}", session.origin.address, reply.error().message);
    }
}

Census Hub::census() {
    census_.sessions = sessions();
    census_.commits = context_.ledger.commits();
    notify(&Service::count, census_);
    return census_;
}

void Hub::stop(Task stopped) {
    if (std::exchange(stopping_, true)) return;
    context_.alarms.silence();
    notify(&Service::stopping);
    context_.ledger.once_stored(std::move(stopped));
}

}  // namespace gobang::server

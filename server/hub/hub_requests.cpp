// What each request about a room or the lobby does.

#include "server/hub/hub.hpp"

namespace gobang::server {
namespace {

using Answer = Expected<protocol::Reply>;

Answer done(const Expected<>& result) {
    return result.map([] { return protocol::Reply{}; });
}

Answer entered(const Expected<Room*>& result) {
    return result.map([](const Room* room) { return protocol::Reply{protocol::Entered{room->state()}}; });
}

Expected<Choice> choice_in(const protocol::Choose& request) {
    std::vector<Choice> given;
    if (request.option) given.emplace_back(*request.option);
    if (request.count) given.emplace_back(Count{*request.count});
    if (request.points) given.emplace_back(Proposal{*request.points});
    if (given.size() == 1) return given.front();
    return refuse(Code::bad_request, R"(Give exactly one of the fields "option", "count" and "points".)");
}

}  // namespace

Answer Hub::on(Session& session, const protocol::Unlock& request) {
    return done(accounts_.unlock(session, request.password));
}

Answer Hub::on(Session& session, const protocol::Create& request) { return entered(lobby_.create(session, request)); }

Answer Hub::on(Session& session, const protocol::QuickMatch& request) {
    return entered(lobby_.quick_match(session, request.terms));
}

Answer Hub::on(Session& session, const protocol::Join& request) { return entered(lobby_.join(session, request.room)); }

Answer Hub::on(Session& session, const protocol::Watch& request) {
    return entered(lobby_.watch(session, request.room));
}

Answer Hub::on(Session& session, const protocol::Leave& request) { return done(lobby_.leave(session, request.room)); }

Answer Hub::on(Session& session, const protocol::PlayMove& request) {
    return act(session, request.room, command::Play{request.at}, request.seq);
}

Answer Hub::on(Session& session, const protocol::Choose& request) {
    return choice_in(request).and_then(
        [&](const Choice& choice) { return act(session, request.room, command::Play{choice}, request.seq); });
}

Answer Hub::on(Session& session, const protocol::MakeOffer& request) {
    return act(session, request.room, command::Ask{request.kind}, request.seq);
}

Answer Hub::on(Session& session, const protocol::AnswerOffer& request) {
    return act(session, request.room, command::Answer{request.offer, request.accept}, std::nullopt);
}

Answer Hub::on(Session& session, const protocol::Resign& request) {
    return act(session, request.room, command::Resign{}, request.seq);
}

Answer Hub::on(Session& session, const protocol::Claim& request) {
    return act(session, request.room, command::Claim{}, request.seq);
}

Answer Hub::act(Session& session, const std::string& code, const Command& command, std::optional<Seq> seen) {
    return done(
        lobby_.find(session, code).and_then([&](Room* room) { return room->act(*session.player, command, seen); }));
}

Answer Hub::on(Session& session, const protocol::Chat& request) {
    const std::string& speaker = session.player->public_id;
    return done(lobby_.find(session, request.room).and_then([&](Room* room) {
        return chat_lines_.check(speaker, context_.now())
            .and_then([&] { return room->chat(session, request.text); })
            .and_then([&] { return chat_lines_.take(speaker, context_.now()); });
    }));
}

Answer Hub::on(Session& /*session*/, const protocol::ListRooms& request) { return lobby_.list().page(request.page); }

Answer Hub::on(Session& session, const protocol::FollowLobby& request) {
    protocol::RoomList shown = lobby_.list().follow(session);
    if (!request.follow) lobby_.list().unfollow(session);
    return shown;
}

}  // namespace gobang::server

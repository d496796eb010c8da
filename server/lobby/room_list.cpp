#include "server/lobby/room_list.hpp"

#include <algorithm>
#include <iterator>

namespace gobang::server {
namespace {

bool is_listed(const Room& room) {
    if (room.description().is_private) return false;
    const bool attended = !room.presence().deserted_at();
    if (room.status() == Status::waiting)
        return !room.description().guest && !room.description().fixture && (attended || room.is_slow());
    return attended || !room.is_slow();
}

}  // namespace

RoomList::RoomList(Hub& hub, Rooms& rooms) : context_{hub.context()}, alarm_{context_.alarms, [this] { announce(); }} {
    hub.attach(*this);
    rooms.listeners.push_back(this);
    hub.serve<protocol::ListRooms>([this](Session&, const protocol::ListRooms& request) { return page(request.page); });
    hub.serve<protocol::FollowLobby>([this](Session& session, const protocol::FollowLobby& request) {
        request.follow ? static_cast<void>(followers_.insert(&session)) : session_left(session);
        return page({.limit = limits::lobby_rooms});
    });
}

void RoomList::room_changed(Room& room) {
    if (!is_listed(room)) return room_closed(room);
    const auto listed = places_.find(&room);
    if (listed == places_.end() || listed->second.first != room.status()) {
        room_closed(room);
        const Place place{room.status(), -++arrivals_};
        places_.emplace(&room, place);
        rooms_.emplace(place, &room);
    }
    changed();
}

void RoomList::room_closed(Room& room) {
    if (const auto listed = places_.extract(&room)) {
        rooms_.erase(listed.mapped());
        changed();
    }
}

protocol::RoomList RoomList::page(const protocol::Page& page) const {
    protocol::RoomList list{.total = static_cast<int>(rooms_.size())};
    auto next = std::next(rooms_.begin(), std::min(page.offset, list.total));
    for (; next != rooms_.end() && std::ssize(list.rooms) < page.limit; ++next) {
        list.rooms.push_back(next->second->summary());
    }
    return list;
}

Room* RoomList::waiting_with(const Settings& settings, const Player& seeker) const {
    const auto oldest = std::make_reverse_iterator(rooms_.upper_bound({Status::waiting, 0}));
    const auto found = std::find_if(oldest, rooms_.rend(), [&](const auto& entry) {
        const Player& creator = entry.second->creator();
        return entry.second->description().settings == settings && &creator != &seeker &&
               !blocks(&creator, seeker.id) && !blocks(&seeker, creator.id);
    });
    return found == rooms_.rend() ? nullptr : found->second;
}

std::vector<const Room*> RoomList::running(std::size_t most) const {
    std::vector<const Room*> games;
    for (auto next = rooms_.upper_bound({Status::waiting, 0});
         next != rooms_.end() && next->first.first == Status::playing && games.size() < most; ++next)
        games.push_back(next->second);
    return games;
}

void RoomList::changed() {
    if (followers_.empty() || announcement_due_) return;
    announcement_due_ = true;
    alarm_.set(std::max(context_.now(), next_announcement_at_));
}

void RoomList::announce() {
    announcement_due_ = false;
    next_announcement_at_ = context_.now() + limits::refresh_interval;
    context_.tell(followers_, protocol::LobbyChanged{page({.limit = limits::lobby_rooms})});
}

}  // namespace gobang::server

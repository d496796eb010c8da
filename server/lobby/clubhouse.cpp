#include "server/lobby/clubhouse.hpp"

#include <algorithm>

namespace gobang::server {
namespace {

constexpr std::string_view lobby_conversation = "lobby";
constexpr std::string_view name_setting = "club_name";
constexpr std::string_view welcome_setting = "club_welcome";
constexpr std::string_view announcement_setting = "club_announcement";

/// The higher, the better to watch. It holds still from move to move, so that the boards keep their places.
auto appeal_of(const protocol::RoomSummary& room, bool has_moves) {
    const protocol::Sitter& black = room.seats.black.value();
    const protocol::Sitter& white = room.seats.white.value();
    const bool has_people = !black.bot && !black.computer && !white.bot && !white.computer;
    return std::tuple{has_moves,  !room.turn_time, black.online && white.online, has_people, room.spectators,
                      room.rated, room.room};
}

}  // namespace

protocol::LobbyLine lobby_line(const store::ChatLine& line) { return {line.public_id, line.name, line.text, line.at}; }

Clubhouse::Clubhouse(Hub& hub, Rooms& rooms, const RoomList& list, store::Store& store)
    : hub_{hub},
      context_{hub.context()},
      rooms_{rooms},
      room_list_{list},
      about_{about_in(store)},
      own_lines_{limits::chat_lines, "chat lines", context_.policy.rate_limits},
      all_lines_{limits::lobby_lines, "lines in the lobby", context_.policy.rate_limits},
      next_refresh_{context_.alarms, [this] { refresh(); }} {
    const std::vector<store::ChatLine> lines = store.chats->read(lobby_conversation);
    chat_.store_as(context_.ledger, std::string{lobby_conversation}, lines);
    for (const store::ChatLine& line : lines) chat_.follow(store.players->get(line.speaker));
    hub.attach(*this);
    hub.serve<protocol::ListOnline>([this](Session&, const protocol::ListOnline& ask) { return online(ask.page); });
    hub.serve<protocol::FollowClub>(std::bind_front(&Clubhouse::follow, this));
    hub.serve<protocol::LobbyChat>(std::bind_front(&Clubhouse::say, this));
}

// The club's words.

protocol::About Clubhouse::about_in(store::Store& store) const {
    const std::string name = store.setting(name_setting).value_or("");
    return {name.empty() ? context_.policy.name : name, store.setting(welcome_setting).value_or(""),
            store.setting(announcement_setting).value_or(""), store.approves_names()};
}

void Clubhouse::store_about(store::Store& store, const protocol::SetAbout& change) {
    if (change.name) store.set_setting(name_setting, *change.name);
    if (change.welcome) store.set_setting(welcome_setting, *change.welcome);
    if (change.announcement) store.set_setting(announcement_setting, *change.announcement);
    if (change.approves_names) store.set_approves_names(*change.approves_names);
}

void Clubhouse::show(protocol::About about) {
    about_ = std::move(about);
    hub_.tell_all(about_);
}

void Clubhouse::heard(News news) {
    if (news != News::club) return;
    const auto read = [this](store::Store& store) {
        return std::pair{about_in(store), store.chats->read(lobby_conversation)};
    };
    context_.transact_then(read, [this](const auto& stored) {
        if (stored.first != about_) show(stored.first);
        for (const store::ChatLine& line : stored.second) {
            if (chat_.catch_up(line)) pass_on(line);
        }
    });
}

void Clubhouse::signed_in(Session& session) {
    if (!about_.announcement.empty()) context_.tell(std::array{&session}, about_, is_connected_here);
    list(*session.player);
}

// Who is here.

void Clubhouse::list(const Player& player) {
    if (player.rights.pending || std::ranges::none_of(player.sessions, [](Session* each) { return bool{each->peer}; }))
        return;
    if (arrivals_.try_emplace(&player, --last_arrival_).second) present_.emplace(last_arrival_, &player);
}

void Clubhouse::session_left(Session& session) {
    followers_.erase(&session);
    const auto stays = [&](const Session* each) { return each != &session && each->peer; };
    if (!session.player || std::ranges::any_of(session.player->sessions, stays)) return;
    if (const auto arrival = arrivals_.extract(session.player)) present_.erase(arrival.mapped());
}

void Clubhouse::account_changed(const store::Account& account) {
    if (const Player* player = context_.roster.find(account.id)) list(*player);
    if (!chat_.follow(account)) return;
    const auto blocks_nobody = [](const Session& each) { return !each.player || each.player->blocked.empty(); };
    context_.tell(followers_, protocol::ClubChanged{.total = shown_.total, .chat = lines_for(nullptr)}, blocks_nobody);
    for (Session* each : followers_) {
        if (blocks_nobody(*each)) continue;
        context_.tell(std::array{each}, protocol::ClubChanged{.total = shown_.total, .chat = lines_for(each->player)});
    }
}

protocol::Online Clubhouse::online(const protocol::Page& page) const {
    protocol::Online online{.total = static_cast<int>(present_.size())};
    auto next = std::next(present_.begin(), std::min(page.offset, online.total));
    for (; next != present_.end() && std::ssize(online.players) < page.limit; ++next) {
        const Player& player = *next->second;
        protocol::Present& shown = online.players.emplace_back(protocol::Present{
            .player = player.public_id, .name = player.name, .bot = player.kind == store::PlayerKind::bot});
        for (const Room* room : rooms_.of(player)) {
            if (room->status() != Status::playing || room->is_slow()) continue;
            shown.playing = true;
            if (!room->description().is_private) shown.room = room->code();
        }
        for (const Card* card : rooms_.elsewhere.of(player.id)) {
            if (!card->is_in_play()) continue;
            shown.playing = true;
            if (!card->is_private) shown.room = card->code();
        }
    }
    return online;
}

// The page.

std::vector<protocol::LiveBoard> Clubhouse::own_boards() const {
    std::map<decltype(appeal_of({}, false)), const Room*, std::greater<>> running;
    for (const Room* room : room_list_.running(limits::games_weighed_for_boards))
        running.emplace(appeal_of(room->summary(), room->match().game().ply() > 0), room);
    std::vector<protocol::LiveBoard> boards;
    for (const Room* room : running | std::views::values | std::views::take(limits::live_boards)) {
        boards.push_back({room->summary(), room->match().game().moves()});
        // A countdown would make it differ each time.
        for (const Stone stone : all_of<Stone>()) boards.back().seats[stone]->claimable_in.reset();
    }
    return boards;
}

std::vector<protocol::LiveBoard> Clubhouse::boards() const {
    std::vector<protocol::LiveBoard> boards = own_boards();
    for (const auto& [server, theirs] : rooms_.elsewhere.boards)
        boards.insert(boards.end(), theirs.begin(), theirs.end());
    std::ranges::sort(boards, std::greater{},
                      [](const protocol::LiveBoard& board) { return appeal_of(board, !board.moves.empty()); });
    boards.resize(std::min(boards.size(), limits::live_boards));
    return boards;
}

protocol::ClubPage Clubhouse::follow(Session& session, const protocol::FollowClub& request) {
    protocol::ClubPage page{about_, online({.limit = limits::shown_players}), boards(), lines_for(session.player)};
    if (!request.follow || !session.peer) {
        followers_.erase(&session);
        return page;
    }
    const protocol::ClubChanged seen{page.online.total, page.online.players, page.boards};
    if (followers_.empty()) shown_ = seen;
    // What this one has seen may be gone by the next refresh, which would then find nothing to correct.
    if (seen.players != shown_.players || seen.total != shown_.total) shown_.players.reset();
    if (seen.boards != shown_.boards) shown_.boards.reset();
    followers_.insert(&session);
    next_refresh_.set_by(context_.now() + limits::refresh_interval);
    return page;
}

void Clubhouse::refresh() {
    if (followers_.empty()) return;
    next_refresh_.set(context_.now() + limits::refresh_interval);
    protocol::Online here = online({.limit = limits::shown_players});
    protocol::ClubChanged change{here.total, std::move(here.players), boards()};
    const protocol::ClubChanged before = std::exchange(shown_, change);
    if (change.players == before.players) change.players.reset();
    if (change.boards == before.boards) change.boards.reset();
    if (change.players || change.boards || change.total != before.total) context_.tell(followers_, change);
}

// Chat.

std::vector<protocol::LobbyLine> Clubhouse::lines_for(const Player* reader) const {
    std::vector<protocol::LobbyLine> lines;
    for (const store::ChatLine& line : chat_.lines()) {
        if (!blocks(reader, line.speaker)) lines.push_back(lobby_line(line));
    }
    return lines;
}

void Clubhouse::player_blocked(store::PlayerId by, store::PlayerId /*other*/) {
    if (const Player* player = context_.roster.find(by)) {
        context_.tell(player->sessions, protocol::ClubChanged{.total = shown_.total, .chat = lines_for(player)},
                      [&](Session& each) { return followers_.contains(&each); });
    }
}

Expected<> Clubhouse::say(Session& session, const protocol::LobbyChat& request) {
    const Player& speaker = *session.player;
    const Instant now = context_.now();
    return check_chat(speaker, request.text)
        .and_then([&] { return own_lines_.check(speaker.public_id, now); })
        .and_then([&] { return all_lines_.take({}, now); })
        .and_then([&] { return own_lines_.take(speaker.public_id, now); })
        .map([&] {
            pass_on(chat_.add(
                {context_.runtime.calendar(), speaker.id, speaker.public_id, speaker.name, {}, request.text}));
            context_.spread(News::club);
        });
}

void Clubhouse::pass_on(const store::ChatLine& line) {
    context_.tell(followers_, lobby_line(line),
                  [&](const Session& each) { return !blocks(each.player, line.speaker); });
}

}  // namespace gobang::server

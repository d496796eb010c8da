#include "client/terminal/lobby.hpp"

#include <algorithm>

#include "client/core/net/room_link.hpp"
#include "client/core/view/club_phrases.hpp"
#include "client/core/view/phrases.hpp"
#include "client/core/view/tournament_progress.hpp"
#include "client/terminal/club_text.hpp"
#include "client/terminal/table_text.hpp"
#include "client/terminal/tournament_text.hpp"
#include "common/text/translate.hpp"

namespace gobang::terminal {
namespace {

std::string table_of(const auto& list) { return tabulate(client::listing_of(list)); }

}  // namespace

template <class Request, class Text>
void Lobby::print_answer(Request request, Text text_of) {
    session_.ask<typename Request::Reply>(std::move(request), lifetime_, [this, text_of](const auto& answer) {
        console_.print(answer ? text_of(*answer) : line_of(client::describe(answer.error())));
    });
}

void Lobby::report(bool shown) {
    club_.poll(shown);
    if (session_.online() && !std::exchange(limits_told_, true))
        console_.print(line_of(client::describe_limits(session_.me().rights)));
    for (const std::string& news : club_.take_news()) console_.print(line_of(news));
    if (!shown) page_told_ = false;
    if (!shown || club_.stage() == client::Club::Stage::loading) return;
    if (!std::exchange(page_told_, true)) tell_page();
    tell_comings_and_goings();
    tell_chat();
}

void Lobby::tell_page() {
    names_told_.reset();
    if (club_.stage() == client::Club::Stage::missing)
        return print_answer(protocol::ListRooms{}, table_of<protocol::RoomList>);
    console_.print(about_text(club_.about()));
    const auto is_me = [&](const protocol::Present& each) { return each.player == session_.me().player; };
    if (std::ranges::all_of(club_.here().players, is_me)) {
        console_.print(line_of(tr("Nobody else is here. Invite a friend, or type computer to play meanwhile.")));
        invite(club_link());
    } else {
        console_.print(online_text(club_.here()));
    }
    if (!club_.boards().empty())
        console_.print(line_of(tr("The best game now: {} (type watch)", client::describe(club_.boards().front()))));
    print_answer(protocol::ListRooms{}, [](protocol::RoomList list) {
        std::erase_if(list.rooms, [](const auto& room) { return room.status != Status::waiting; });
        return list.rooms.empty() ? "" : line_of(tr("Free seats (type go CODE):")) + table_of(list);
    });
    tell_tournaments();
}

// An older server has none, which is no news.
void Lobby::tell_tournaments() {
    constexpr int most = 5;
    session_.ask<protocol::TournamentList>(protocol::ListTournaments{{most}}, lifetime_, [this](const auto& answer) {
        const protocol::TournamentList list{client::unfinished_in(answer.value_or(protocol::TournamentList{}))};
        if (!list.tournaments.empty())
            console_.print(line_of(tr("Tournaments (type tournament ID):")) + tournaments_text(list));
    });
}

void Lobby::tell_comings_and_goings() {
    const protocol::Online& here = club_.here();
    if (here.total > std::ssize(here.players)) return names_told_.reset();
    std::set<std::string> names;
    for (const auto& each : here.players) {
        if (each.player != session_.me().player) names.insert(each.name);
    }
    const auto before = std::exchange(names_told_, names).value_or(names);
    for (const std::string& name : names) {
        if (!before.contains(name)) console_.print(line_of(tr("{} has come.", name)));
    }
    for (const std::string& name : before) {
        if (!names.contains(name)) console_.print(line_of(tr("{} has left.", name)));
    }
}

void Lobby::tell_chat() {
    for (const protocol::LobbyLine& line : club_.chat()) {
        if (line.at <= chat_told_until_) continue;
        chat_told_until_ = line.at;
        console_.print(line_of(fmt::format("<{}> {}", client::player_name(line.from), line.text)));
    }
}

std::string Lobby::club_link() const {
    return client::club_link(session_.server(), session_.me(), session_.certified());
}

void Lobby::invite(const std::string& link) {
    if (console_.interactive()) console_.print(qr_text(link, Console::coloured()));
    console_.print(line_of(tr("In a browser: {}", link)));
}

std::optional<std::string> Lobby::best_room() const {
    if (!page_told_ || club_.boards().empty()) return std::nullopt;
    return club_.boards().front().room;
}

bool Lobby::obey(const TypedLine& line, const client::OnlineTable* table) {
    if (!line.rest.empty()) return obey_about_player(line, table);
    if (line.word == "who") {
        print_answer(protocol::ListOnline{}, online_text);
    } else if (line.word == "rooms") {
        print_answer(protocol::ListRooms{}, table_of<protocol::RoomList>);
    } else if (line.word == "blocked") {
        print_answer(protocol::ListBlocked{}, table_of<protocol::BlockList>);
    } else if (line.word == "invite") {
        invite(table ? client::room_link(session_.server(), session_.me(), session_.certified(), table->room())
                     : club_link());
    } else {
        return false;
    }
    return true;
}

bool Lobby::obey_about_player(const TypedLine& line, const client::OnlineTable* table) {
    if (line.word == "say" && !table) {
        club_.say(line.rest);
    } else if (line.word == "profile") {
        print_answer(protocol::GetProfile{line.rest}, profile_text);
    } else if (line.word == "block" || line.word == "unblock") {
        club_.block(line.rest, line.word == "block");
    } else if (line.word == "report") {
        const auto [player, reason] = split_at_comma(line.rest);
        club_.report({player, reason, table ? std::optional{table->room()} : std::nullopt});
    } else {
        return false;
    }
    return true;
}

}  // namespace gobang::terminal

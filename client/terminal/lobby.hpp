#pragma once

#include <optional>
#include <set>
#include <string>

#include "client/core/club/club.hpp"
#include "client/core/tables/online_table.hpp"
#include "client/terminal/typed_command.hpp"
#include "common/platform/console.hpp"

namespace gobang::terminal {

/// The club's page as it changes, and the words about its members, which work at a table too.
class Lobby {
public:
    Lobby(Console& console, client::Session& session) : console_{console}, session_{session} {}

    /// Call it after each poll of the session. Unless it is `shown`, it tells only how the user's words went.
    void report(bool shown);
    /// Returns whether the line was one of its words. `table` is null in the lobby.
    bool obey(const TypedLine& line, const client::OnlineTable* table);
    /// The room of the best game, while the lobby is shown.
    std::optional<std::string> best_room() const;

private:
    void tell_page();
    void tell_tournaments();
    void tell_comings_and_goings();
    void tell_chat();
    void invite(const std::string& link);
    std::string club_link() const;
    bool obey_about_player(const TypedLine& line, const client::OnlineTable* table);
    template <class Request, class Text>
    void print_answer(Request request, Text text_of);

    Console& console_;
    client::Session& session_;
    client::Club club_{session_};
    bool limits_told_ = false;
    bool page_told_ = false;
    /// Nothing while more are here than the page lists.
    std::optional<std::set<std::string>> names_told_;
    Timestamp chat_told_until_{};
    client::Lifetime lifetime_;
};

}  // namespace gobang::terminal

// The commands that print what anyone may ask of a server: a page of one of its lists, or a profile.

#include <iostream>
#include <memory>

#include <CLI/CLI.hpp>

#include "client/core/club/leaderboard.hpp"
#include "client/core/view/calendar.hpp"
#include "client/core/view/club_phrases.hpp"
#include "client/core/view/phrases.hpp"
#include "client/terminal/club_text.hpp"
#include "client/terminal/named_option.hpp"
#include "client/terminal/remote.hpp"
#include "client/terminal/table_text.hpp"
#include "client/terminal/tournament_text.hpp"
#include "common/base/overloaded.hpp"
#include "common/platform/files.hpp"
#include "common/text/translate.hpp"

namespace gobang::terminal {
namespace {

struct ListFlags {
    client::Login login{.only_returning = true};
    protocol::Page page;
    bool json = false;
};

std::string text_of(const protocol::Reply& reply) {
    const Overloaded lay_out{
        // A terminal cannot be clicked, so it needs the ids by which other commands know the games.
        [](const protocol::GameList& list) {
            client::Listing listing = client::listing_of(list);
            listing.columns.push_back({tr("ID")});
            for (std::size_t i = 0; i < list.games.size(); ++i) listing.rows[i].push_back(list.games[i].game);
            return tabulate(listing);
        },
        [](const protocol::Standings& standings) {
            const std::string filter = client::describe_filter(standings);
            return tabulate(client::listing_of(standings)) +
                   line_of(filter.empty() ? "" : tr("{} For everyone, add --among all", filter));
        },
        [](const protocol::Online& online) { return online_text(online); },
        [](const protocol::Profile& profile) { return profile_text(profile); },
        [](const protocol::TournamentList& list) { return tournaments_text(list); },
        [](const auto& list) {
            if constexpr (requires { client::listing_of(list); }) return tabulate(client::listing_of(list));
            return std::string{};
        },
    };
    return std::visit(lay_out, reply);
}

void print(const Remote::Response& response, const ListFlags& flags) {
    std::cout << (flags.json ? line_of(response.line) : text_of(response.reply));
}

CLI::App& add_asking_command(CLI::App& app, const std::string& name, const std::string& summary, ListFlags& flags) {
    CLI::App& command = *app.add_subcommand(name, summary);
    add_server_flags(command, flags.login);
    command.add_flag("--json", flags.json, tr("Print the server's reply"));
    return command;
}

void add_page_flags(CLI::App& command, protocol::Page& page) {
    command.add_option("--limit", page.limit, tr("How many to list"))
        ->check(CLI::Range(protocol::page_size.min, protocol::page_size.max))
        ->capture_default_str();
    command.add_option("--offset", page.offset, tr("How many to skip"))
        ->check(CLI::Range(protocol::page_offset.min, protocol::page_offset.max));
}

/// Adds a subcommand that asks a server for one page of a list, and prints it as a table or as JSON.
void add_list_command(CLI::App& app, const std::string& name, const std::string& summary,
                      std::function<protocol::Request(protocol::Page)> request) {
    const auto flags = std::make_shared<ListFlags>();
    CLI::App& command = add_asking_command(app, name, summary, *flags);
    add_page_flags(command, flags->page);
    command.callback([flags, request = std::move(request)] {
        Remote remote{flags->login};
        print(remote.ask(request(flags->page)), *flags);
    });
}

struct GamesFlags : ListFlags {
    std::optional<std::string> player;
    std::optional<std::string> before;
};

void show_games(const GamesFlags& flags) {
    Remote remote{flags.login};
    const std::string own_id = remote.me().player;
    const auto response =
        remote.ask(protocol::ListGames{own_id.empty() ? flags.player : own_id, flags.page, flags.before});
    // A server that knows no cursor gives the first page.
    if (std::get<protocol::GameList>(response.reply).before != flags.before)
        throw Failure{client::describe(protocol::Error{Code::unknown_type})};
    print(response, flags);
}

struct LeaderboardFlags : ListFlags {
    protocol::GetLeaderboard wanted;
    std::optional<protocol::Among> among;
    bool week = false;
    bool month = false;
    std::string first_day;
    std::string last_day;
    std::string csv_file;
};

protocol::GetLeaderboard request_in(const LeaderboardFlags& flags) {
    auto period = client::parse_period(flags.first_day, flags.last_day);
    if (!period) throw CLI::ValidationError{period.error()};
    if (flags.week) period = client::this_week(client::calendar_now());
    if (flags.month) period = client::this_month(client::calendar_now());
    protocol::GetLeaderboard request = flags.wanted;
    request.page = flags.page;
    request.from = period->from;
    request.to = period->to;
    // A script's list must not change its meaning by itself.
    request.among = flags.among.value_or(flags.json ? protocol::Among::all : protocol::Among::automatic);
    return request;
}

void export_leaderboard(Remote& remote, const protocol::GetLeaderboard& request, const std::string& file) {
    client::LeaderboardExport pages{remote.session(), request};
    remote.wait_until([&] {
        pages.poll(Instant::clock::now());
        return pages.result().has_value();
    });
    const auto saved = pages.result().value().and_then([&](const std::string& csv) { return replace_file(file, csv); });
    if (!saved) throw Failure{saved.error()};
    std::cout << line_of(tr("Saved as {}", file));
}

void show_leaderboard(const LeaderboardFlags& flags) {
    const protocol::GetLeaderboard request = request_in(flags);
    Remote remote{flags.login};
    if (!flags.csv_file.empty()) return export_leaderboard(remote, request, flags.csv_file);
    const auto response = remote.ask(request);
    if (client::ignores_period(request, response.reply))
        throw Failure{client::describe(protocol::Error{Code::unknown_type})};
    print(response, flags);
}

}  // namespace

void add_leaderboard(CLI::App& app) {
    const auto flags = std::make_shared<LeaderboardFlags>();
    CLI::App& command = add_asking_command(app, "leaderboard", tr("List a server's best players"), *flags);
    add_page_flags(command, flags->page);
    add_named_option<protocol::Ranking>(command, "--by", flags->wanted.by, tr("What to rank by (rating)"));
    add_named_option<Rule>(command, "--rule", flags->wanted.rule, tr("Count only games under this rule"));
    command.add_flag("--bots", flags->wanted.bots, tr("Rank the bots in place of the people"));
    add_named_option<protocol::Among>(command, "--among", flags->among,
                                      tr("Whose ratings to rank (auto; all with --json)"));
    auto* week = command.add_flag("--week", flags->week, tr("Count only this week's games"));
    auto* month = command.add_flag("--month", flags->month, tr("Count only this month's games"))->excludes(week);
    command.add_option("--from", flags->first_day, tr("The first day to count"))
        ->type_name("DATE")
        ->excludes(week, month);
    command.add_option("--to", flags->last_day, tr("The last day to count"))->type_name("DATE")->excludes(week, month);
    command.add_option("--csv", flags->csv_file, tr("Save all pages for a spreadsheet"))
        ->type_name("FILE")
        ->excludes("--json", "--limit", "--offset");
    command.callback([flags] { show_leaderboard(*flags); });
}

void add_online(CLI::App& app) {
    add_list_command(app, "online", tr("List who is on a server now"),
                     [](auto page) { return protocol::ListOnline{page}; });
}

void add_profile(CLI::App& app) {
    const auto flags = std::make_shared<ListFlags>();
    const auto request = std::make_shared<protocol::GetProfile>();
    CLI::App& command = add_asking_command(app, "profile", tr("Show a player's ratings"), *flags);
    command.add_option("PLAYER", request->player, tr("A name or an id"))->type_name("")->required();
    command.add_option("--name", flags->login.name, tr("Your name, for your score against them"))->type_name("NAME");
    command.callback([flags, request] { print(Remote{flags->login}.ask(*request), *flags); });
}

void add_rooms(CLI::App& app) {
    add_list_command(app, "rooms", tr("List a server's open rooms"),
                     [](auto page) { return protocol::ListRooms{page}; });
}

void add_tournaments(CLI::App& app) {
    add_list_command(app, "tournaments", tr("List a server's tournaments"),
                     [](auto page) { return protocol::ListTournaments{page}; });
}

void add_games(CLI::App& app) {
    const auto flags = std::make_shared<GamesFlags>();
    CLI::App& command = add_asking_command(app, "games", tr("List a server's finished games, newest first"), *flags);
    add_page_flags(command, flags->page);
    command.add_option("--before", flags->before, tr("Only those that ended before this game"))
        ->type_name("ID")
        ->excludes("--offset");
    auto* theirs = command.add_option("--player", flags->player, tr("Only this player's"));
    command.add_option("--name", flags->login.name, tr("Only your own under this name, with the private ones"))
        ->type_name("NAME")
        ->excludes(theirs);
    command.callback([flags] { show_games(*flags); });
}

}  // namespace gobang::terminal

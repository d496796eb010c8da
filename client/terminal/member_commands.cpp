// The commands by which a member deals with the club without sitting down.

#include <iostream>
#include <memory>

#include <CLI/CLI.hpp>

#include "client/core/club/club.hpp"
#include "client/core/net/room_link.hpp"
#include "client/core/tables/your_games.hpp"
#include "client/core/view/calendar.hpp"
#include "client/core/view/typed_values.hpp"
#include "client/terminal/club_text.hpp"
#include "client/terminal/remote.hpp"
#include "client/terminal/table_text.hpp"
#include "common/text/translate.hpp"

namespace gobang::terminal {
namespace {

/// `run` gives what to print.
CLI::App& add_member_command(CLI::App& app, const std::string& name, const std::string& summary,
                             std::function<std::string(Remote&)> run) {
    const auto login = std::make_shared<client::Login>(client::Login{.only_returning = true});
    CLI::App& command = *app.add_subcommand(name, summary);
    add_server_flags(command, *login);
    command.add_option("--name", login->name, tr("Your name, which is signed in on this device"))
        ->type_name("NAME")
        ->required();
    command.callback([login, run = std::move(run)] {
        Remote remote{*login};
        std::cout << run(remote);
    });
    return command;
}

void add_player_argument(CLI::App& command, std::string& player) {
    command.add_option("PLAYER", player, tr("A name or an id"))->type_name("")->required();
}

// It enters no room, as that would let a held clock run.
std::string list_turns(Remote& remote) {
    return tabulate(client::listing_of(client::YourGames{remote.session()}.all(), client::calendar_now()));
}

std::string list_challenges(Remote& remote) {
    // They follow the sign-in, and so come before any later answer.
    remote.ask(protocol::Ping{});
    return tabulate(client::listing_of(remote.session().affairs().challenges(), client::calendar_now()));
}

void add_decline(CLI::App& app) {
    const auto room = std::make_shared<std::string>();
    const auto run = [room](Remote& remote) {
        remote.ask(protocol::Decline{client::room_code_in(*room)});
        return line_of(tr("The challenge is declined."));
    };
    add_member_command(app, "decline", tr("Decline a challenge; play --join accepts one"), run)
        .add_option("CODE", *room, tr("The room's code"))
        ->type_name("")
        ->required();
}

void add_block(CLI::App& app, const std::string& name, const std::string& summary) {
    const auto block = std::make_shared<protocol::Block>(protocol::Block{.block = name == "block"});
    const auto run = [block](Remote& remote) {
        remote.ask(*block);
        return line_of(client::describe_done(*block));
    };
    add_player_argument(add_member_command(app, name, summary, run), block->player);
}

std::string list_blocked(Remote& remote) {
    return tabulate(client::listing_of(std::get<protocol::BlockList>(remote.ask(protocol::ListBlocked{}).reply)));
}

void add_report(CLI::App& app) {
    const auto report = std::make_shared<protocol::Report>();
    CLI::App& command =
        add_member_command(app, "report", tr("Report a player to the moderators"), [report](Remote& remote) {
            remote.ask(*report);
            return line_of(client::describe_done(*report));
        });
    add_player_argument(command, report->player);
    command.add_option("--reason", report->reason, tr("What they did"));
    command.add_option("--room", report->room, tr("Where their lines are (the lobby)"))->type_name("CODE");
}

std::string signed_in_link(Remote& remote, const std::string& page) {
    const auto ticket = std::get<protocol::Ticket>(remote.ask(protocol::GetTicket{}).reply).ticket;
    std::cerr << tr("This link signs a browser in as you, once, within two minutes. Keep it to yourself.") << '\n';
    return line_of(client::ticket_link(remote.session().server(), remote.me(), page, ticket));
}

std::string moderators_link(Remote& remote) {
    if (!remote.me().rights.moderator) throw Failure{tr("You are not a moderator. The server's operator names them.")};
    return signed_in_link(remote, "moderate");
}

void add_organise(CLI::App& app) {
    const auto id = std::make_shared<std::string>();
    const auto run = [id](Remote& remote) {
        return signed_in_link(remote, id->empty() ? "tournaments" : "t/" + client::tournament_id_in(*id));
    };
    add_member_command(app, "organise", tr("Print a one-time link to the organisers' page"), run)
        .add_option("ID", *id, tr("The tournament's ID, or its link"))
        ->type_name("");
}

}  // namespace

void add_member_commands(CLI::App& app) {
    add_member_command(app, "turns", tr("List your games, the most pressing first"), list_turns);
    add_member_command(app, "challenges", tr("List the challenges that wait for you"), list_challenges);
    add_decline(app);
    add_block(app, "block", tr("Keep a player's challenges and lines away"));
    add_block(app, "unblock", tr("End a block"));
    add_member_command(app, "blocked", tr("List the players whom you have blocked"), list_blocked);
    add_report(app);
    add_member_command(app, "moderate", tr("Print a one-time link to the moderators' page"), moderators_link);
    add_organise(app);
}

}  // namespace gobang::terminal

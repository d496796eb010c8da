// The command for one of a server's tournaments.

#include <iostream>
#include <memory>

#include <CLI/CLI.hpp>

#include "client/core/club/whole_page.hpp"
#include "client/core/net/query.hpp"
#include "client/core/net/room_link.hpp"
#include "client/core/view/phrases.hpp"
#include "client/core/view/tournament_progress.hpp"
#include "client/core/view/typed_values.hpp"
#include "client/terminal/named_option.hpp"
#include "client/terminal/remote.hpp"
#include "client/terminal/table_text.hpp"
#include "client/terminal/tournament_text.hpp"
#include "common/platform/console.hpp"
#include "common/text/translate.hpp"

namespace gobang::terminal {
namespace {

struct TournamentFlags {
    client::Login login;
    std::string id;
    std::optional<int> round;
    std::optional<protocol::ExportFormat> format;
    bool join = false;
    bool withdraw = false;
    bool json = false;
};

protocol::Tournament whole_page(Remote& remote, const std::string& id, std::optional<int> round) {
    std::optional<client::Answer<protocol::Tournament>> page;
    const client::Lifetime lifetime;
    client::ask_for_whole_page(remote.session(), id, round, lifetime, [&](const auto& answer) { page = answer; });
    remote.wait_until([&] { return page.has_value(); });
    if (!page.value()) throw Failure{client::describe(page->error())};
    return **page;
}

std::string join_tournament(Remote& remote, const std::string& id) {
    remote.ask(protocol::JoinTournament{{{id}}});
    const protocol::Tournament event = whole_page(remote, id, std::nullopt);
    const std::string advice =
        tr("To be there when your board is ready, run this with the same --server and --name: gobang-cli play "
           "--tournament {}",
           id);
    return progress_text(client::as_seen_by(event, remote.me().player)) + line_of(event.over_the_board ? "" : advice);
}

std::string withdraw_from(Remote& remote, const std::string& id) {
    const auto yours = client::as_seen_by(whole_page(remote, id, std::nullopt), remote.me().player);
    const std::string warning = client::takes_part(yours) ? client::withdrawal_warning(yours) : "";
    if (!warning.empty() && Console{}.interactive() && !user_agrees(warning + " " + tr("Type yes or no.")))
        throw Failure{tr("You are still in the tournament.")};
    remote.ask(protocol::Withdraw{{{id}}});
    return line_of(tr("You are withdrawn, and will not be paired."));
}

std::string exported(Remote& remote, const std::string& id, protocol::ExportFormat format) {
    client::Query<protocol::Exported> query;
    query.ask(remote.session(), protocol::ExportTournament{id, format});
    remote.wait_until([&] { return !query.waiting(); });
    const auto file = query.take().value();
    if (file && file->text.empty()) std::cerr << tr("No game has been finished yet.") << '\n';
    if (file) return file->text;
    if (file.error().code != Code::too_large) throw Failure{client::describe(file.error())};
    const std::string site = client::club_link(remote.session().server(), remote.me(), remote.session().certified());
    throw Failure{tr("The file is too large for this command. Download it from {}",
                     fmt::format("{}api/tournaments/{}.{}", site, id, name_of(format)))};
}

std::string run_tournament_command(TournamentFlags flags) {
    const std::string id = client::tournament_id_in(flags.id);
    flags.login.only_returning = !flags.join;
    Remote remote{flags.login};
    if (flags.join) return join_tournament(remote, id);
    if (flags.withdraw) return withdraw_from(remote, id);
    if (flags.format) return exported(remote, id, *flags.format);
    if (flags.json) return line_of(remote.ask(protocol::GetTournament{.tournament = id, .round = flags.round}).line);
    return tournament_text(whole_page(remote, id, flags.round), flags.round, remote.me().player);
}

}  // namespace

void add_tournament(CLI::App& app) {
    const auto flags = std::make_shared<TournamentFlags>();
    CLI::App& command = *app.add_subcommand("tournament", tr("Show, join, leave or export a server's tournament"));
    command.add_option("ID", flags->id, tr("The tournament's ID, or its link"))->type_name("")->required();
    auto* name = add_player_flags(command, flags->login, tr("Your name, to see where you stand"));
    auto* join = command.add_flag("--join", flags->join, tr("Enter it"))->needs(name);
    auto* withdraw =
        command.add_flag("--withdraw", flags->withdraw, tr("Be paired no more"))->needs(name)->excludes(join);
    auto* format = add_named_option<protocol::ExportFormat>(command, "--export", flags->format,
                                                            tr("Print it as a file of this kind"))
                       ->excludes(join, withdraw);
    command.add_option("--round", flags->round, tr("The round whose pairings to show (the latest)"))
        ->check(CLI::Range(protocol::round_number.min, protocol::round_number.max))
        ->excludes(join, withdraw, format);
    command.add_flag("--json", flags->json, tr("Print the server's reply"))->excludes(join, withdraw, format);
    command.callback([flags] { std::cout << run_tournament_command(*flags); });
}

}  // namespace gobang::terminal

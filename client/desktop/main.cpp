#include <memory>

#include "client/core/view/typed_values.hpp"
#include "client/desktop/screens/record_actions.hpp"
#include "client/desktop/screens/screens.hpp"
#include "client/i18n/command_line.hpp"

namespace gobang::desktop {
namespace {

struct Flags {
    Errand errand;
    std::string join;
    std::string watch;
    std::string tournament;
    std::string file;
    std::string outline;
};

void show_window(const Flags& flags, bool keep_language) try {
    Errand errand = flags.errand;
    if (!flags.join.empty()) errand.entry = protocol::Join{flags.join};
    if (!flags.watch.empty()) errand.entry = protocol::Watch{flags.watch};
    if (!flags.tournament.empty()) errand.entry = protocol::GetTournament{client::tournament_id_in(flags.tournament)};
    errand.at_once = errand.entry || !errand.server.empty() || !errand.name.empty();

    Shell shell{keep_language};
    shell.on_file_dropped = [&shell](const auto& path) { open_record(shell, path); };
    shell.on_game_chosen = [&shell](const auto& room) { shell.open(online_game_screen(shell, protocol::Join{room})); };
    shell.on_tournament_chosen = [&shell](const auto& id) { shell.open(tournament_screen(shell, id)); };
    shell.open(home_screen(shell));
    if (errand.at_once) {
        shell.open(connect_screen(shell, errand));
    } else if (const auto server = client::parse_address(shell.preferences().playing_on)) {
        shell.connect({.server = *server, .name = shell.preferences().playing_as, .only_returning = true});
    }
    if (!flags.file.empty()) open_record(shell, flags.file);
    shell.run(flags.outline);
} catch (const std::exception& error) {
    if (errors_go_unseen()) Window::show_failure(error.what());
    throw;
}

void define(CLI::App& app) {
    const auto flags = std::make_shared<Flags>();
    app.description(tr("Five in a row, online and at one screen."));
    app.add_option("--server", flags->errand.server, tr("The server to sign in to; tcp:// turns TLS off"))
        ->type_name("HOST[:PORT]")
        ->check([](const std::string& text) {
            const auto address = client::parse_address(text);
            return address ? std::string{} : address.error();
        });
    app.add_option("--name", flags->errand.name, tr("The name to play under"))->type_name("NAME");
    auto* join = app.add_option("--join", flags->join, tr("Take a seat in this room"))->type_name("CODE");
    auto* watch = app.add_option("--watch", flags->watch, tr("Watch this room"))->type_name("CODE")->excludes(join);
    app.add_option("--tournament", flags->tournament, tr("Show this tournament"))
        ->type_name("ID")
        ->excludes(join, watch);
    app.add_option("--outline", flags->outline,
                   tr("Keep a description of the window's content in this file, for scripts"))
        ->type_name("FILE");
    app.add_option("FILE", flags->file, tr("A game record to open"))->type_name("");
    app.callback([flags, &app] { show_window(*flags, app.count("--lang") > 0); });
}

}  // namespace
}  // namespace gobang::desktop

int main(int count, char** words) {
    return gobang::client::run_program("gobang", {words, words + count}, gobang::desktop::define);
}

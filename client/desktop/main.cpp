#include <exception>
#include <iostream>

#include <CLI/CLI.hpp>

#include "client/desktop/screens/record_actions.hpp"
#include "client/desktop/screens/screens.hpp"
#include "common/text.hpp"

namespace gobang::desktop {
namespace {

constexpr int exit_failed = 1;
constexpr int exit_usage = 2;

int run(int argc, char** argv) {
    Errand errand;
    std::string join;
    std::string watch;
    std::string language;
    std::string file;
    std::string outline;

    CLI::App app{"Five in a row, online and at one screen.", "gobang"};
    app.set_version_flag("--version", "gobang " GOBANG_VERSION);
    app.add_option("--server", errand.server, "The server to sign in to; tcp:// turns TLS off")
        ->type_name("HOST[:PORT]")
        ->check([](const std::string& text) {
            const auto address = client::parse_address(text);
            return address ? std::string{} : address.error();
        });
    app.add_option("--name", errand.name, "The name to play under")->type_name("NAME");
    auto* join_flag = app.add_option("--join", join, "Take a seat in this room")->type_name("CODE");
    app.add_option("--watch", watch, "Watch this room")->type_name("CODE")->excludes(join_flag);
    app.add_option("--lang", language, "Language; the locale's by default")->check(CLI::IsMember({"en", "zh"}));
    app.add_option("--outline", outline, "Keep a description of the window's content in this file, for scripts")
        ->type_name("FILE");
    app.add_option("FILE", file, "A game record to open")->type_name("");
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : exit_usage;
    }
    if (!join.empty()) errand.entry = protocol::Join{join};
    if (!watch.empty()) errand.entry = protocol::Watch{watch};
    errand.at_once = errand.entry || !errand.server.empty() || !errand.name.empty();

    if (!language.empty()) client::set_language(*from_name<client::Language>(language));
    Shell shell{!language.empty()};
    shell.on_file_dropped = [&shell](const auto& path) { open_record(shell, path); };
    shell.open(home_screen(shell));
    if (errand.at_once) shell.open(connect_screen(shell, errand));
    if (!file.empty()) open_record(shell, file);
    shell.run(outline);
    return 0;
}

}  // namespace
}  // namespace gobang::desktop

int main(int argc, char** argv) {
    try {
        return gobang::desktop::run(argc, argv);
    } catch (const std::exception& error) {
        std::cerr << "gobang: " << gobang::printable(error.what()) << '\n';
        return gobang::desktop::exit_failed;
    }
}

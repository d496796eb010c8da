#include <cstdio>
#include <exception>
#include <iostream>
#include <string>

#include <CLI/CLI.hpp>

#include "client/i18n/translate.hpp"
#include "client/terminal/commands.hpp"
#include "common/text.hpp"

namespace gobang::terminal {
namespace {

constexpr int exit_failed = 1;
constexpr int exit_usage = 2;

int run(int argc, char** argv) {
    CLI::App app{"Five in a row, in the terminal.", "gobang-cli"};
    app.set_version_flag("--version", "gobang-cli " GOBANG_VERSION);
    app.require_subcommand(1)->fallthrough();
    app.add_option_function<std::string>(
           "--lang", [](const std::string& name) { client::set_language(*from_name<client::Language>(name)); },
           "Language; the locale's by default")
        ->check(CLI::IsMember({"en", "zh"}));

    add_play(app);
    add_watch(app);
    add_bot(app);
    add_leaderboard(app);
    add_rooms(app);
    add_games(app);
    add_show(app);
    add_convert(app);
    add_export(app);

    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : exit_usage;
    }
    if (!std::cout.flush() || std::fflush(stdout) != 0) throw Failure{client::tr("Cannot write to standard output.")};
    return 0;
}

}  // namespace
}  // namespace gobang::terminal

int main(int argc, char** argv) {
    try {
        return gobang::terminal::run(argc, argv);
    } catch (const std::exception& error) {
        std::cerr << "gobang-cli: " << gobang::printable(error.what()) << '\n';
        return gobang::terminal::exit_failed;
    }
}

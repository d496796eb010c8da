#include <memory>
#include <sstream>

#include "client/terminal/named_option.hpp"
#include "client/terminal/remote.hpp"
#include "client/terminal/sitting.hpp"

namespace gobang::terminal {
namespace {

struct PlayFlags {
    client::Login login;
    protocol::Create game;
    std::string room;
    bool quick = false;
    std::string file;
};

TimeControl parse_time_control(const std::string& text) {
    std::istringstream words{text.find('+') == std::string::npos ? text + "+0" : text};
    double minutes = 0;
    double seconds = 0;
    char plus = 0;
    words >> minutes >> plus >> seconds;
    const std::chrono::duration<double> initial{minutes * 60};
    const std::chrono::duration<double> increment{seconds};
    if (!words || !words.eof() || plus != '+' || initial < min_initial_time || initial > max_initial_time ||
        seconds < 0 || increment > max_initial_time) {
        throw CLI::ValidationError{"--clock", "give MINUTES+SECONDS, such as 5+3, with 1 s to 3 h to begin with"};
    }
    return {std::chrono::round<Millis>(initial), std::chrono::round<Millis>(increment)};
}

CLI::Option* add_player_flags(CLI::App& command, client::Login& login, const std::string& name_help) {
    add_server_flags(command, login);
    auto* name = command.add_option("--name", login.name, name_help)->type_name("NAME");
    command.add_option("--password", login.password, "The name's password, on a new device")
        ->envname("GOBANG_PLAYER_PASSWORD");
    return name;
}

void play(PlayFlags flags) {
    protocol::Terms& terms = flags.game.terms;
    if (const auto playable = check_variant(terms.variant); !playable)
        throw CLI::ValidationError{playable.error().message};
    const Game start = flags.file.empty() ? Game{terms.variant} : load_unfinished_game(flags.file);
    if (flags.login.name.empty()) {
        auto game = client::LocalGame::from(start);
        game.time_control = terms.clock;
        if (flags.game.computer) game.against_computer(*flags.game.computer, flags.game.color);
        sit_locally(game);
    } else if (!flags.room.empty()) {
        sit_online(flags.login, protocol::Join{flags.room});
    } else if (flags.quick) {
        sit_online(flags.login, protocol::QuickMatch{terms});
    } else {
        flags.game.start = start.moves();
        if (!flags.file.empty()) terms.variant = {start.variant().size, start.variant().rule};
        sit_online(flags.login, flags.game);
    }
}

}  // namespace

void add_play(CLI::App& app) {
    const auto flags = std::make_shared<PlayFlags>();
    protocol::Terms& terms = flags->game.terms;
    CLI::App& command = *app.add_subcommand("play", "Play online, the computer, or with two at this keyboard");
    auto* name = add_player_flags(command, flags->login, "Play online under this name, in a new room by default");
    command.get_option("--server")->needs(name);
    auto* join = command.add_option("--join", flags->room, "Take a seat in this room")->type_name("CODE")->needs(name);
    auto* quick =
        command.add_flag("--quick", flags->quick, "Meet anyone who wants the same game")->needs(name)->excludes(join);
    auto* file =
        command.add_option("FILE", flags->file, "A record to go on from")->type_name("")->excludes(join, quick);

    command.add_option("--size", terms.variant.size, "The board's size (15)")
        ->check(CLI::Range(min_board_size, max_board_size))
        ->excludes(join, file);
    add_named_option<Rule>(command, "--rule", terms.variant.rule, "The rule (freestyle)")->excludes(join, file);
    add_named_option<Opening>(command, "--opening", terms.variant.opening, "The opening (none)")->excludes(join, file);
    command
        .add_option_function<std::string>(
            "--clock", [&terms](const auto& text) { terms.clock = parse_time_control(text); }, "A Fischer clock (none)")
        ->type_name("MINUTES+SECONDS")
        ->excludes(join);
    command
        .add_option_function<int>(
            "--computer", [flags](int level) { flags->game.computer = level; }, "Play the computer at this level")
        ->check(CLI::Range(engine::min_level, engine::max_level))
        ->excludes(join, quick);
    add_named_option<protocol::ColorWish>(command, "--color", flags->game.color, "Your colour (black)")
        ->excludes(join, quick);
    command.add_flag_callback(
               "--casual", [&terms] { terms.rated = false; }, "Leave the ratings alone")
        ->needs(name)
        ->excludes(join);
    command.add_flag("--private", flags->game.is_private, "Keep the room out of the lists")
        ->needs(name)
        ->excludes(join, quick);
    command.callback([flags] { play(*flags); });
}

void add_watch(CLI::App& app) {
    const auto flags = std::make_shared<PlayFlags>();
    CLI::App& command = *app.add_subcommand("watch", "Watch a game on a server");
    command.add_option("CODE", flags->room, "The room's code")->type_name("")->required();
    add_player_flags(command, flags->login, "Sign in under this name, to chat");
    command.callback([flags] { sit_online(flags->login, protocol::Watch{flags->room}); });
}

}  // namespace gobang::terminal

#include <memory>

#include "client/core/storage/stored.hpp"
#include "client/core/view/typed_values.hpp"
#include "client/terminal/game_flags.hpp"
#include "client/terminal/named_option.hpp"
#include "client/terminal/remote.hpp"
#include "client/terminal/sitting.hpp"
#include "common/text/translate.hpp"

namespace gobang::terminal {
namespace {

struct PlayFlags {
    client::Login login;
    protocol::Create game;
    std::string room;
    std::string tournament;
    bool quick = false;
    bool resume = false;
    std::string file;
};

/// After `--clock`.
CLI::Option* add_days_flag(CLI::App& command, protocol::Terms& terms) {
    const auto set = [&terms](const std::string& text) {
        const auto days = client::parse_days(text);
        if (!days) throw CLI::ValidationError{"--days", days.error()};
        terms.turn_time = *days;
    };
    return command.add_option_function<std::string>("--days", set, tr("A slow game, with 1 to 14 days a move"))
        ->type_name("N")
        ->excludes("--clock");
}

CLI::Option* add_casual_flag(CLI::App& command, protocol::Terms& terms) {
    return command.add_flag_callback("--casual", [&terms] { terms.rated = false; }, tr("Leave the ratings alone"));
}

client::LocalGame last_game() {
    const auto saved = client::load<client::LocalGame>(client::unfinished_terminal_game_path());
    if (!saved) throw Failure{saved.error()};
    if (!*saved) throw Failure{tr("There is no unfinished game to continue.")};
    return **saved;
}

void play(PlayFlags flags) {
    protocol::Terms& terms = flags.game.terms;
    require_playable(terms.variant);
    const Game start = flags.file.empty() ? Game{terms.variant} : load_unfinished_game(flags.file);
    if (flags.login.name.empty()) {
        auto game = client::LocalGame::from(start);
        game.time_control = terms.clock;
        if (flags.game.computer) game.against_computer(*flags.game.computer, flags.game.color);
        sit_locally(game);
    } else if (!flags.room.empty()) {
        sit_online(flags.login, protocol::Join{flags.room}, terms);
    } else if (!flags.tournament.empty()) {
        sit_online(flags.login, protocol::JoinTournament{{{client::tournament_id_in(flags.tournament)}}}, terms);
    } else if (flags.quick) {
        sit_online(flags.login, protocol::QuickMatch{terms}, terms);
    } else {
        flags.game.start = start.moves();
        if (!flags.file.empty()) terms.variant = {start.variant().size, start.variant().rule};
        sit_online(flags.login, flags.game, terms);
    }
}

}  // namespace

void add_play(CLI::App& app) {
    const auto flags = std::make_shared<PlayFlags>();
    protocol::Terms& terms = flags->game.terms;
    CLI::App& command = *app.add_subcommand("play", tr("Play online, the computer, or with two at this keyboard"));
    auto* name = add_player_flags(command, flags->login, tr("Play online under this name, in a new room by default"));
    command.get_option("--server")->needs(name);
    auto* join =
        command.add_option("--join", flags->room, tr("Take a seat in this room"))->type_name("CODE")->needs(name);
    auto* quick = command.add_flag("--quick", flags->quick, tr("Meet anyone who wants the same game"))
                      ->needs(name)
                      ->excludes(join);
    auto* file =
        command.add_option("FILE", flags->file, tr("A record to go on from"))->type_name("")->excludes(join, quick);

    auto* resume = command.add_flag("--continue", flags->resume, tr("Go on with the last game at this keyboard"))
                       ->excludes(name, file);

    for (auto* flag : add_variant_flags(command, terms.variant)) flag->excludes(join, file, resume);
    add_clock_flag(command, terms.clock)->excludes(join, resume);
    command.add_option("--computer", flags->game.computer, tr("Play the computer, at this level or else the first"))
        ->expected(0, 1)
        ->default_str(std::to_string(client::first_level))
        ->check(CLI::Range(engine::min_level, engine::max_level))
        ->excludes(join, quick, resume);
    add_named_option<protocol::ColorWish>(command, "--color", flags->game.color, tr("Your colour (black)"))
        ->excludes(join, quick, resume);
    add_casual_flag(command, terms)->needs(name)->excludes(join);
    add_days_flag(command, terms)->needs(name)->excludes(join)->excludes("--computer");
    command.add_option("--challenge", flags->game.opponent, tr("Keep the seat for this player, and tell them"))
        ->type_name("NAME")
        ->needs(name)
        ->excludes(join, quick)
        ->excludes("--computer");
    command.add_flag("--private", flags->game.is_private, tr("Keep the room out of the lists"))
        ->needs(name)
        ->excludes(join, quick);
    auto* event =
        command.add_option("--tournament", flags->tournament, tr("Join this tournament, and play it to its end"));
    event->type_name("ID")->needs(name)->excludes(join);
    // Like a room, it has terms of its own.
    for (auto* flag : join->get_excludes()) {
        if (flag != event) event->excludes(flag);
    }
    command.callback([flags] { flags->resume ? sit_locally(last_game()) : play(*flags); });
}

void add_lobby(CLI::App& app) {
    const auto flags = std::make_shared<PlayFlags>();
    protocol::Terms& terms = flags->game.terms;
    CLI::App& command = *app.add_subcommand("lobby", tr("See who is here, chat, and go from one game to the next"));
    add_player_flags(command, flags->login, tr("Sign in under this name, to play and chat"));
    add_variant_flags(command, terms.variant);
    add_clock_flag(command, terms.clock);
    add_days_flag(command, terms);
    add_casual_flag(command, terms);
    command.callback([flags] {
        require_playable(flags->game.terms.variant);
        sit_online(flags->login, std::nullopt, flags->game.terms);
    });
}

void add_watch(CLI::App& app) {
    const auto flags = std::make_shared<PlayFlags>();
    CLI::App& command = *app.add_subcommand("watch", tr("Watch a game on a server"));
    command.add_option("CODE", flags->room, tr("The room's code"))->type_name("")->required();
    add_player_flags(command, flags->login, tr("Sign in under this name, to chat"));
    command.callback([flags] { sit_online(flags->login, protocol::Watch{flags->room}, {}); });
}

}  // namespace gobang::terminal

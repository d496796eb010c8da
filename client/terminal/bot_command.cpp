#include <iostream>
#include <memory>

#include "client/bridge/bot.hpp"
#include "client/core/view/typed_values.hpp"
#include "client/terminal/game_flags.hpp"
#include "client/terminal/named_option.hpp"
#include "client/terminal/remote.hpp"
#include "common/text/translate.hpp"
#include "common/text/unicode.hpp"

namespace gobang::terminal {
namespace {

struct BotFlags {
    client::Login login{.bot = true};
    std::string engine;
    std::vector<std::string> engine_arguments;
    double turn_seconds = 1;
    double grace_seconds = 3;
    std::optional<int> games;
    protocol::Create game;
    std::string room;
    std::string tournament;
    bool quick = false;
};

Millis from_seconds(double seconds) { return std::chrono::round<Millis>(std::chrono::duration<double>{seconds}); }

bridge::BotSetup bot_setup(const BotFlags& flags) {
    const protocol::Terms& terms = flags.game.terms;
    require_playable(terms.variant);
    bridge::BotSetup setup{
        {flags.engine_arguments, from_seconds(flags.turn_seconds), from_seconds(flags.grace_seconds)},
        flags.game,
        terms.variant,
        flags.games};
    setup.engine.command.insert(setup.engine.command.begin(), flags.engine);
    if (flags.quick) setup.entry = protocol::QuickMatch{terms};
    if (!flags.room.empty()) setup.entry = protocol::Join{flags.room};
    if (!flags.tournament.empty())
        setup.entry = protocol::JoinTournament{{{client::tournament_id_in(flags.tournament)}}};
    return setup;
}

void run_bot(const BotFlags& flags, const client::Login& login) {
    constexpr Millis longest_sleep{250};
    const auto say = [](const std::string& text) { std::cout << printable(text) << '\n' << std::flush; };

    const bridge::BotSetup setup = bot_setup(flags);
    Bell bell;
    client::Session session{login, client::Keyring{}, bell.ringer()};
    std::optional<bridge::Bot> bot;
    while (true) {
        session.poll(Instant::clock::now());
        if (const auto warning = session.take_warning()) say(*warning);
        if (session.phase() == client::Session::Phase::stopped) fail_for(session);
        // An engine may take longer to start than a server waits for the first message.
        if (!bot && session.online()) bot.emplace(session, setup, say, bell.ringer());
        if (bot && !bot->poll(Instant::clock::now())) return;
        bell.wait_until(Instant::clock::now() + longest_sleep);
    }
}

}  // namespace

void add_bot(CLI::App& app) {
    const auto flags = std::make_shared<BotFlags>();
    protocol::Terms& terms = flags->game.terms;
    CLI::App& command = *app.add_subcommand("bot", tr("Seat a Gomocup engine on a server"));
    command.add_option("--engine", flags->engine, tr("The engine's program"))->type_name("PATH")->required();
    command.add_option("ARGUMENT", flags->engine_arguments, tr("The engine's own arguments, after --"))->type_name("");
    add_server_flags(command, flags->login);
    command.add_option("--name", flags->login.name, tr("The bot's own name"))->type_name("NAME")->required();
    command
        .add_option("--password", flags->login.password, tr("Its password, if it has one and this device is new to it"))
        ->envname("GOBANG_PLAYER_PASSWORD");
    const CLI::Range up_to_an_hour{0.01, 3600.0};
    command.add_option("--think", flags->turn_seconds, tr("Seconds for a move, or fewer if the clock is low (1)"))
        ->check(up_to_an_hour);
    command.add_option("--grace", flags->grace_seconds, tr("Seconds more before the engine is started again (3)"))
        ->check(up_to_an_hour);
    command.add_option("--games", flags->games, tr("Stop after this many games (never)"))->check(CLI::PositiveNumber);

    auto* join = command.add_option("--join", flags->room, tr("Take a seat in this room, rather than open rooms"));
    auto* quick = command.add_flag("--quick", flags->quick, tr("Meet anyone who wants the same game"));
    join->type_name("CODE")->excludes(quick);
    auto* event =
        command.add_option("--tournament", flags->tournament, tr("Join this tournament, and play it to its end"))
            ->type_name("ID")
            ->excludes(join, quick)
            ->excludes("--games");
    for (auto* flag : add_variant_flags(command, terms.variant)) flag->excludes(join, event);
    add_clock_flag(command, terms.clock)->excludes(join, event);
    const auto unrate = [&terms] { terms.rated = false; };
    command.add_flag_callback("--casual", unrate, tr("Leave the ratings alone, and grant undos"))
        ->excludes(join, event);
    flags->game.color = protocol::ColorWish::random;
    add_named_option<protocol::ColorWish>(command, "--color", flags->game.color, tr("The bot's colour (random)"))
        ->excludes(join, quick, event);
    command.callback([flags] {
        asking_about_certificate(flags->login, [&](const client::Login& login) { run_bot(*flags, login); });
    });
}

}  // namespace gobang::terminal

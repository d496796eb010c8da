#include <condition_variable>
#include <iostream>
#include <memory>
#include <mutex>

#include "client/bridge/bot.hpp"
#include "client/terminal/named_option.hpp"
#include "client/terminal/remote.hpp"
#include "common/text.hpp"

namespace gobang::terminal {
namespace {

struct BotFlags {
    client::Login login;
    std::string engine;
    std::vector<std::string> engine_arguments;
    double turn_seconds = 1;
    double grace_seconds = 3;
    std::optional<int> games;
    protocol::Create game;
    std::string room;
    bool quick = false;
};

Millis from_seconds(double seconds) { return std::chrono::round<Millis>(std::chrono::duration<double>{seconds}); }

bridge::BotSetup bot_setup(const BotFlags& flags) {
    const protocol::Terms& terms = flags.game.terms;
    if (const auto playable = check_variant(terms.variant); !playable) {
        throw CLI::ValidationError{playable.error().message};
    }
    bridge::BotSetup setup{
        {flags.engine_arguments, from_seconds(flags.turn_seconds), from_seconds(flags.grace_seconds)},
        flags.game,
        terms.variant,
        flags.games};
    setup.engine.command.insert(setup.engine.command.begin(), flags.engine);
    if (flags.quick) setup.entry = protocol::QuickMatch{terms};
    if (!flags.room.empty()) setup.entry = protocol::Join{flags.room};
    return setup;
}

/// Signs in once as a bot, which is what makes a new name a bot's, and leaves the token for the session to find.
void enrol_bot(const client::Login& login) {
    client::Login visitor = login;
    visitor.name.clear();
    Remote remote{visitor};
    const client::Keyring keyring;
    if (const auto token = keyring.token(login.server, login.name).value_or(std::nullopt)) {
        try {
            remote.ask(protocol::Hello{.token = token, .bot = true});
            return;
        } catch (const Failure&) {  // NOLINT(bugprone-empty-catch): the name is tried next, and gives the better error.
        }
    }
    protocol::Hello hello{.name = login.name, .bot = true};
    if (!login.password.empty()) hello.password = login.password;
    const auto welcome = std::get<protocol::Welcome>(remote.ask(hello).reply);
    if (const auto kept = keyring.keep_token(login.server, login.name, welcome.token); !kept)
        throw Failure{kept.error()};
}

void run_bot(const BotFlags& flags) {
    constexpr Millis longest_sleep{250};
    std::mutex mutex;
    std::condition_variable bell;
    bool rung = false;
    const auto wake = [&] {
        const std::scoped_lock lock{mutex};
        rung = true;
        bell.notify_one();
    };
    const auto say = [](const std::string& text) { std::cout << printable(text) << '\n' << std::flush; };

    bridge::BotSetup setup = bot_setup(flags);
    enrol_bot(flags.login);
    client::Session session{flags.login, client::Keyring{}, wake};
    bridge::Bot bot{session, std::move(setup), say, wake};
    while (true) {
        session.poll(Instant::clock::now());
        if (const auto warning = session.take_warning()) say(*warning);
        if (session.phase() == client::Session::Phase::stopped) throw failure_of(session);
        if (!bot.poll(Instant::clock::now())) return;
        std::unique_lock lock{mutex};
        bell.wait_for(lock, longest_sleep, [&] { return std::exchange(rung, false); });
    }
}

}  // namespace

void add_bot(CLI::App& app) {
    const auto flags = std::make_shared<BotFlags>();
    protocol::Terms& terms = flags->game.terms;
    CLI::App& command = *app.add_subcommand("bot", "Seat a Gomocup engine on a server");
    command.add_option("--engine", flags->engine, "The engine's program")->type_name("PATH")->required();
    command.add_option("ARGUMENT", flags->engine_arguments, "The engine's own arguments, after --")->type_name("");
    add_server_flags(command, flags->login);
    command.add_option("--name", flags->login.name, "The bot's own name")->type_name("NAME")->required();
    command.add_option("--password", flags->login.password, "Its password, if it has one and this device is new to it")
        ->envname("GOBANG_PLAYER_PASSWORD");
    const CLI::Range up_to_an_hour{0.01, 3600.0};
    command.add_option("--think", flags->turn_seconds, "Seconds for a move, or fewer if the clock is low (1)")
        ->check(up_to_an_hour);
    command.add_option("--grace", flags->grace_seconds, "Seconds more before the engine is started again (3)")
        ->check(up_to_an_hour);
    command.add_option("--games", flags->games, "Stop after this many games (never)")->check(CLI::PositiveNumber);

    auto* join = command.add_option("--join", flags->room, "Take a seat in this room, rather than open rooms");
    auto* quick = command.add_flag("--quick", flags->quick, "Meet anyone who wants the same game");
    join->type_name("CODE")->excludes(quick);
    const auto set_clock = [&terms](const std::pair<double, double>& given) {
        terms.clock = TimeControl{from_seconds(60 * given.first), from_seconds(given.second)};
    };
    for (auto* term : {
             command.add_option("--size", terms.variant.size, "The board's size (15)"),
             add_named_option<Rule>(command, "--rule", terms.variant.rule, "The rule (freestyle)"),
             add_named_option<Opening>(command, "--opening", terms.variant.opening, "The opening (none)"),
             command.add_option_function<std::pair<double, double>>("--clock", set_clock, "A Fischer clock (none)")
                 ->delimiter('+')
                 ->type_name("MINUTES+SECONDS")
                 ->check(CLI::Range(0.0, 180.0)),
             command.add_flag_callback(
                 "--casual", [&terms] { terms.rated = false; }, "Leave the ratings alone, and grant undos"),
         }) {
        term->excludes(join);
    }
    flags->game.color = protocol::ColorWish::random;
    add_named_option<protocol::ColorWish>(command, "--color", flags->game.color, "The bot's colour (random)")
        ->excludes(join, quick);
    command.callback([flags] { run_bot(*flags); });
}

}  // namespace gobang::terminal

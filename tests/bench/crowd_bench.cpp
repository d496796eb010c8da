// What people notice on a full server: how long a move takes to reach the opponent.

#include <fmt/core.h>

#include "tests/bench/background.hpp"
#include "tests/bench/benches.hpp"
#include "tests/bench/gobang_tables.hpp"
#include "tests/bench/load.hpp"

namespace gobang::bench {
namespace {

void measure_crowd_on(Transport transport, const Plan& plan) {
    test::TestServer server{unlimited};
    const int pid = server.process().pid();
    const double empty_kib = resident_kib(pid);
    Load load{gobang_tables(server.port(), plan.crowd_rooms, transport)};
    load.stagger();

    const auto share_of_a_core = [&](const auto& during) {
        const Instant start = now();
        const Seconds before = cpu_time(pid);
        during();
        return 100 * (cpu_time(pid) - before) / (now() - start);
    };
    Timings delays;
    const double busy = share_of_a_core([&] { delays = load.play(plan.crowd_pace, 8 * plan.time); });
    const double kib = (resident_kib(pid) - empty_kib) / static_cast<double>(2 * plan.crowd_rooms);
    // Long enough for a round of the server's WebSocket pings, which come after 22.5 s of silence.
    const double idle = share_of_a_core([&] { load.rest((transport == Transport::websocket ? 12 : 2) * plan.time); });
    fmt::print("{:10} to the opponent: {}; {:.1f} KiB a player; {:.0f}% of a core, and {:.2f}% when nobody moves\n",
               name_of(transport), delays.summary(), kib, busy, idle);
}

/// Has the computer open a game at its highest level, and begins another as soon as it has moved.
std::size_t keep_computers_busy(int port, std::size_t games, const std::stop_token& stop) {
    const std::string create = R"({"type":"create","computer":8,"color":"white","start":["h8","i9","h10","g7"]})";
    std::vector<test::Channel> players;
    while (players.size() < games) {
        players.push_back(connect(port));
        players.back().send(fmt::format(R"({{"type":"hello","name":"student {}"}})", players.size()));
        checked(players.back().receive(), any_ok);
        players.back().send(create);
    }
    std::size_t moves = 0;
    for (; !stop.stop_requested(); ++moves) {
        test::Channel& player = players[moves % games];
        checked(player.receive(), any_ok);
        checked(player.receive(), {R"({"type":"moved")"});
        player.send(create);
    }
    return moves;
}

}  // namespace

void measure_crowd(const Plan& plan) {
    fmt::print("{} players, and a move each {} s in each room\n", 2 * plan.crowd_rooms, plan.crowd_pace.count());
    for (const Transport transport : all_of<Transport>()) measure_crowd_on(transport, plan);
}

void measure_beside_computers(const Plan& plan) {
    const test::TestServer server{unlimited};
    Load load{gobang_tables(server.port(), 1)};
    const Seconds pace{0.02};
    fmt::print("One game by itself: {}\n", load.play(pace, 4 * plan.time).summary());

    Background<std::size_t> computers{
        [&](const std::stop_token& stop) { return keep_computers_busy(server.port(), plan.computer_games, stop); }};
    const Timings delays = load.play(pace, 4 * plan.time);
    fmt::print("Beside {} games at level 8, with {} moves: {}\n", plan.computer_games, computers.finish(),
               delays.summary());
}

}  // namespace gobang::bench

// One room with a large audience.

#include <fmt/core.h>

#include "tests/bench/benches.hpp"
#include "tests/bench/gobang_tables.hpp"

namespace gobang::bench {
namespace {

std::string next_but_presence(test::Channel& channel) {
    for (;;) {
        std::string message = channel.receive();
        if (!message.starts_with(R"({"type":"presence")")) return message;
    }
}

void finish_step(Table& table) {
    for (const int seat : {0, 1}) {
        while (table.awaits(seat)) table.hear(seat, next_but_presence(table.channel(seat)));
    }
}

/// From the request until the last of the audience has read of it.
Seconds time_to_reach_all(Table& table, std::vector<test::Channel>& audience) {
    const Instant sent = now();
    table.begin_step();
    const Wanted moved{R"({"type":"moved")", fmt::format(R"("ply":{},)", table.ply())};
    for (test::Channel& spectator : audience) checked(next_but_presence(spectator), moved);
    const Instant reached = now();
    finish_step(table);
    return reached - sent;
}

/// The players go through another game without a pause, so the audience is always still being told of the last move.
Timings times_to_reach_players(Table& table) {
    const auto step = [&] {
        const Instant sent = now();
        table.begin_step();
        finish_step(table);
        return now() - sent;
    };
    while (table.ply() > 0) step();
    Timings delays;
    while (!table.game_over()) delays.add(step());
    return delays;
}

}  // namespace

void measure_spectators(const Plan& plan) {
    constexpr std::size_t waves = 5;
    test::TestServer server{unlimited};
    const Tables tables = gobang_tables(server.port(), 1);
    auto& table = dynamic_cast<GobangTable&>(*tables.front());

    std::vector<test::Channel> audience;
    const std::size_t wave_size = plan.spectators / waves;
    for (std::size_t wave = 1; wave <= waves; ++wave) {
        const Seconds before = cpu_time(server.process().pid());
        while (audience.size() < wave * wave_size) {
            audience.push_back(connect(server.port()));
            audience.back().send(fmt::format(R"({{"type":"watch","room":"{}"}})", table.room()));
            checked(audience.back().receive(), any_ok);
        }
        const Seconds each = (cpu_time(server.process().pid()) - before) / wave_size;
        fmt::print("Up to spectator {:4}, an arrival costs {:.0f} µs.\n", audience.size(), each.count() * 1e6);
    }

    Timings delays;
    while (table.ply() + 1 < table.length()) delays.add(time_to_reach_all(table, audience));
    fmt::print("Until all have a move, over {} moves: {}\n", delays.count(), delays.summary());
    fmt::print("Until both players have it, when they move at once: {}\n", times_to_reach_players(table).summary());
}

}  // namespace gobang::bench

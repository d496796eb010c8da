// A large Swiss of bots, from the first entry to the final standings.

#include <deque>

#include <fmt/core.h>

#include "tests/bench/background.hpp"
#include "tests/bench/benches.hpp"
#include "tests/bench/contestant.hpp"
#include "tests/bench/gobang_tables.hpp"
#include "tests/bench/load.hpp"
#include "tests/support/eventually.hpp"

namespace gobang::bench {
namespace {

/// All the bots, on one thread.
class Field {
public:
    Field(int port, int size, const std::string& tournament) {
        for (int i = 0; i < size; ++i)
            poller_.add(bots_.emplace_back(port, fmt::format("bot {}", i + 1), tournament, tally).channel(), i);
    }

    void play_until(const std::function<bool()>& done) {
        while (!done()) {
            const Instant give_up_at = now() + test::patience;
            for (const epoll_event& ready : poller_.wait(give_up_at)) {
                Contestant& bot = bots_[ready.data.u32];
                if (!bot.channel().fill()) throw std::runtime_error{"the server closed a connection"};
                while (const auto message = bot.channel().take()) bot.hear(*message);
            }
            if (now() >= give_up_at) throw std::runtime_error{"the server says nothing"};
        }
    }

    Tally tally;

private:
    std::deque<Contestant> bots_;
    Poller poller_;
};

}  // namespace

void measure_swiss(const Plan& plan) {
    test::TestServer server{unlimited};
    const int pid = server.process().pid();
    test::Channel organiser = connect(server.port());
    organiser.send(fmt::format(R"({{"type":"hello",{}}})", new_name()));
    checked(organiser.receive(), any_ok);
    organiser.send(fmt::format(R"({{"type":"tournament_create","name":"Bench","system":"swiss","rounds":{},)"
                               R"("clock":{{"initial_ms":3600000,"increment_ms":5000}}}})",
                               plan.swiss_rounds));
    const std::string id = text_field(next_of_type(organiser, "ok"), "id");

    const Instant opened = now();
    Field field{server.port(), plan.swiss_players, id};
    const Tally& tally = field.tally;
    fmt::print("{} bots sign in and join, one by one, in {:.1f} s\n", plan.swiss_players,
               Seconds{now() - opened}.count());

    Load lone_game{gobang_tables(server.port(), 1)};
    Background<Timings> beside{[&](const std::stop_token& stop) {
        return lone_game.play(Seconds{0.02},
                              [&](const Table& /*table*/, Instant /*due*/) { return !stop.stop_requested(); });
    }};
    const Instant began = now();
    const Seconds cpu_before = cpu_time(pid);
    for (int round = 1; round <= plan.swiss_rounds; ++round) {
        const Instant asked = now();
        organiser.send(fmt::format(R"({{"type":"tournament_round","tournament":"{}"}})", id));
        field.play_until([&] { return tally.games == round * plan.swiss_players / 2; });
        fmt::print("Round {}: all know their boards in {:.2f} s, and have played in {:.2f} s\n", round,
                   Seconds{tally.last_pairing - asked}.count(), Seconds{now() - asked}.count());
        next_of_type(organiser, "ok");
    }
    field.play_until([&] { return tally.finishers == plan.swiss_players; });
    fmt::print(
        "{} games with {} moves in {:.1f} s, for {:.1f} s of the server's processor time; {:.0f} MiB at the end\n",
        tally.games, tally.delays.count(), Seconds{now() - began}.count(), (cpu_time(pid) - cpu_before).count(),
        resident_kib(pid) / 1024);
    fmt::print("A move to the opponent: {}\nIn a game beside the tournament: {}\n", tally.delays.summary(),
               beside.finish().summary());
}

}  // namespace gobang::bench

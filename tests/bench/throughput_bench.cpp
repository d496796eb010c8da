// What a move costs the server when every room moves as fast as it can.

#include <fmt/core.h>

#include "tests/bench/benches.hpp"
#include "tests/bench/gobang_tables.hpp"
#include "tests/bench/load.hpp"
#include "tests/bench/peer_tables.hpp"
#include "tests/bench/race.hpp"

namespace gobang::bench {
namespace {

Entrant gobang_entrant(std::string name, const Plan& plan, std::size_t rooms, Transport transport) {
    return {std::move(name), [=] {
                test::TestServer server{unlimited};
                Load load{gobang_tables(server.port(), rooms, transport)};
                load.stagger();
                return load.cost_of_a_move(server.process().pid(), plan.time);
            }};
}

Entrant peer_entrant(std::string name, const Plan& plan, const test::Arguments& command,
                     Tables (*tables)(int, std::size_t)) {
    return {std::move(name), [=] {
                const PeerServer server{command, {{"NODE_ENV", "production"}}};
                Load load{tables(server.port, plan.busy_rooms)};
                load.stagger();
                return load.cost_of_a_move(server.process.pid(), plan.time);
            }};
}

}  // namespace

void measure_throughput(const Plan& plan) {
    std::vector<Entrant> entrants;
    for (const Transport transport : all_of<Transport>()) {
        entrants.push_back(
            gobang_entrant(fmt::format("Gobang, {}", name_of(transport)), plan, plan.busy_rooms, transport));
    }
    const std::size_t first_peer = entrants.size();
    entrants.push_back(peer_entrant("the bare relay", plan, {test::program("bare-relay")}, relay_tables));
    const std::filesystem::path colyseus = GOBANG_SOURCE "/tests/bench/colyseus";
    if (exists(colyseus / "node_modules")) {
        entrants.push_back(peer_entrant("Colyseus", plan, {"node", colyseus / "server.js"}, colyseus_tables));
    } else {
        fmt::print("Colyseus is left out, as it is not installed; scripts/bench installs it.\n");
    }

    race(entrants, plan.rounds);
    for (std::size_t peer = first_peer; peer < entrants.size(); ++peer) {
        for (std::size_t own = 0; own < first_peer; ++own) {
            fmt::print("{}: {} times {}\n", entrants[own].name, ratio(entrants[own], entrants[peer]),
                       entrants[peer].name);
        }
    }
}

void measure_room_scaling(const Plan& plan) {
    std::vector<Entrant> entrants;
    for (const std::size_t rooms : {plan.busy_rooms, 10 * plan.busy_rooms}) {
        entrants.push_back(gobang_entrant(fmt::format("{} rooms", rooms), plan, rooms, Transport::tcp));
    }
    race(entrants, plan.rounds);
    fmt::print("At ten times the rooms, a move costs {} times as much.\n", ratio(entrants[0], entrants[1]));
}

}  // namespace gobang::bench

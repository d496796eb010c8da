// A server with a long past.

#include <list>
#include <thread>

#include <fmt/core.h>

#include "server/sqlite/database.hpp"
#include "tests/bench/archive.hpp"
#include "tests/bench/background.hpp"
#include "tests/bench/benches.hpp"
#include "tests/bench/gobang_tables.hpp"
#include "tests/bench/load.hpp"
#include "tests/bench/race.hpp"

namespace gobang::bench {
namespace {

struct Query {
    std::string name;
    std::string request;
    /// Shows that the answer is not empty.
    std::string part;
    Timings times{};
};

std::vector<Query> queries_for(const Plan& plan) {
    const auto about = [](std::string_view type, int player) {
        return fmt::format(R"({{"type":"{}","player":"{}"}})", type, stored_name(player));
    };
    const auto page = [](std::string_view by, int offset) {
        return fmt::format(R"({{"type":"leaderboard","by":"{}","offset":{}}})", by, offset);
    };
    const int last = plan.stored_players * 99 / 100 - 20;
    const std::string ranked = R"("rank":)";
    return {
        {"leaderboard, first page", page("rating", 0), ranked},
        {"leaderboard, last pages", page("rating", last), ranked},
        {"by wins, middle", page("wins", last / 2), ranked},
        {"by wins, last pages", page("wins", last), ranked},
        {"established", R"({"type":"leaderboard","among":"auto"})", ranked},
        {"fastest wins", page("fastest", 0), ranked},
        {"fastest wins of bots", R"({"type":"leaderboard","by":"fastest","bots":true})", R"("entries":[])"},
        {"ranks, busiest player", about("profile", 1), ranked},
        {"ranks, another player", about("profile", plan.stored_players / 10), ranked},
        {"history, busiest player", about("games", 1), R"("game":)"},
        {"newest games", R"({"type":"games"})", R"("game":)"},
    };
}

/// The first and the last page of all games, and of the busiest player's.
std::vector<Query> pages_of_games(const std::filesystem::path& data) {
    using server::store::Database;
    constexpr int page = 20;
    Database database{data / "gobang.db", Database::Access::read};
    std::vector<Query> queries;
    const auto add_list = [&](std::string_view name, std::string_view filter, std::string_view condition) {
        const auto games = fmt::format("FROM games WHERE listed AND {}", condition);
        const auto from_the_end = [&](int place) {
            const auto sql = fmt::format("SELECT public_id {} ORDER BY id LIMIT 1 OFFSET ?", games);
            return database.value<std::string>(sql, place).value();
        };
        const auto add = [&](std::string_view which, const std::string& fields, const std::string& game) {
            queries.push_back({fmt::format("{}, {}", name, which),
                               fmt::format(R"({{"type":"games","limit":{}{}{}}})", page, filter, fields),
                               R"("game":")" + game});
        };
        const int total = database.value<int>("SELECT count(*) " + games).value();
        fmt::print("{:26}{} games\n", name, total);
        add("first page", "", "");
        add("last by offset", fmt::format(R"(,"offset":{})", total - page), "");
        add("last by cursor", fmt::format(R"(,"before":"{}")", from_the_end(page)), from_the_end(0));
    };
    add_list("all", "", "TRUE");
    add_list("busiest", fmt::format(R"(,"player":"{}")", stored_name(1)), "(black = 1 OR white = 1)");
    return queries;
}

std::vector<Query> keep_asking(int port, std::vector<Query> queries, const std::stop_token& stop) {
    test::Channel channel = connect(port);
    do {
        for (Query& query : queries) {
            const Instant asked = now();
            channel.send(query.request);
            checked(channel.receive(), {any_ok.start, query.part});
            query.times.add(now() - asked);
            std::this_thread::sleep_for(Millis{10});
        }
    } while (!stop.stop_requested());
    return queries;
}

/// Stored players from all over the database, so that their rows share few pages.
Tables member_tables(int port, std::size_t count, const Plan& plan) {
    const int stride = plan.stored_players / static_cast<int>(2 * count);
    int player = 0;
    return gobang_tables(port, count, Transport::tcp,
                         [&] { return fmt::format(R"("token":"{}")", stored_token(player += stride)); });
}

/// A large database is checked while the server runs, which is no cost of a move.
void start_and_settle(test::TestServer& server) {
    server.start();
    wait_for_rest(server.process().pid());
}

/// Leaves `large` stopped, with all the stored games.
void compare_with_a_tenth(test::TestServer& large, const Plan& plan) {
    test::TestServer small{unlimited};
    small.stop();
    store_players(small.data(), plan.stored_players);
    store_games(small.data(), plan.stored_players, plan.stored_games / 10);
    large.stop();
    copy(small.data() / "gobang.db", large.data(), std::filesystem::copy_options::overwrite_existing);
    store_games(large.data(), plan.stored_players, plan.stored_games);
    fmt::print("{} players and {} games take {} MB.\n", plan.stored_players, plan.stored_games,
               file_size(large.data() / "gobang.db") / 1'000'000);

    std::list<Load> loads;
    std::vector<Entrant> entrants;
    for (test::TestServer* server : {&small, &large}) {
        start_and_settle(*server);
        Load& load = loads.emplace_back(member_tables(server->port(), plan.busy_rooms, plan));
        load.stagger();
        entrants.push_back({server == &small ? "a tenth of the games" : "all the games",
                            [&, server] { return load.cost_of_a_move(server->process().pid(), plan.time); }});
    }
    race(entrants, plan.rounds);
    fmt::print("At ten times the games, a move costs {} times as much.\n", ratio(entrants[0], entrants[1]));
    large.stop();
}

}  // namespace

void measure_archive(const Plan& plan) {
    test::TestServer server{unlimited};
    compare_with_a_tenth(server, plan);

    start_and_settle(server);
    Load load{member_tables(server.port(), plan.crowd_rooms, plan)};
    load.stagger();
    fmt::print("{:26}{}\n", fmt::format("moves in {} rooms", plan.crowd_rooms),
               load.play(plan.crowd_pace, 6 * plan.time).summary());
    const auto play_beside = [&](std::string_view what, const std::vector<Query>& queries) {
        Background<std::vector<Query>> reader{
            [&](const std::stop_token& stop) { return keep_asking(server.port(), queries, stop); }};
        fmt::print("{:26}{}\n", what, load.play(plan.crowd_pace, 6 * plan.time).summary());
        for (const Query& query : reader.finish()) fmt::print("{:26}{}\n", query.name, query.times.summary());
    };
    play_beside("the same, beside queries", queries_for(plan));
    // Apart, since a far offset takes longer than all the others together.
    play_beside("the same, beside pages", pages_of_games(server.data()));

    server.stop(SIGKILL);
    const Instant started = now();
    server.start();
    const Seconds start_up = now() - started;
    test::Channel channel = connect(server.port());
    channel.send(R"({"type":"rooms","limit":1})");
    checked(channel.receive(), {any_ok.start, fmt::format(R"("total":{})", plan.crowd_rooms + plan.busy_rooms)});
    fmt::print("Start-up after kill -9, with those rooms: {:.2f} s\n", start_up.count());
}

}  // namespace gobang::bench

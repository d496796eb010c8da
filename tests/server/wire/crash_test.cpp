#include <atomic>
#include <list>
#include <random>
#include <thread>

#include "tests/server/wire/client.hpp"

namespace gobang::test {
namespace {

using Crashes = WithServer;

TEST_F(Crashes, ARoomComesBackWithItsStonesOfferAndScore) {
    Table table{server, black_wins, {{"private", true}, {"size", 19}}};
    table.agree(table.black, "rematch");
    table.play("h8 i9 h9");
    const Json offer = table.offer(table.white, "undo");
    const Json before = table.state();
    for (const int signal : {SIGKILL, SIGTERM}) {
        server.restart(signal);
        EXPECT_EQ(table.reseat(server), before);
    }
    table.black.ok("answer", table.here({{"offer", offer}, {"accept", true}}));
    EXPECT_EQ(table.state()["moves"], list_of("h8 i9"));
    EXPECT_EQ(column(table.black.ok("leaderboard")["entries"], "games"), Json::array({1, 1}));
    EXPECT_NE(table.black.ok("create")["state"]["room"], table.room);
}

/// Plays game after game as fast as it can, and remembers what the server has acknowledged.
class BusyTable {
public:
    explicit BusyTable(const TestServer& server) : table_{server}, state_(table_.state()) {
        table_.black.checks_schema = table_.white.checks_schema = false;
    }

    void play_until_cut_off(std::atomic<int>& moves) {
        try {
            for (;; ++moves) play_one();
        } catch (const Disconnected&) {
            return;
        }
    }

    void expect_nothing_lost(const TestServer& server) {
        Json now = table_.reseat(server);
        EXPECT_GE(now["seq"], state_["seq"]);
        Json kept = now["game"] == state_["game"]
                        ? now["moves"]
                        : table_.black.ok("game", {{"game", state_["game"]}})["record"]["moves"];
        // The move that was on its way may or may not have landed.
        if (kept.size() == state_["moves"].size() + 1) kept.erase(kept.size() - 1);
        EXPECT_EQ(kept, state_["moves"]);
        Json ratings = table_.black.ok("profile", {{"player", table_.black.name}})["ratings"];
        EXPECT_EQ(ratings.empty() ? 0 : ratings[0]["games"].get<int>(),
                  now["score"]["black"].get<int>() + now["score"]["white"].get<int>())
            << "each game is rated exactly once";
        state_ = now;
    }

private:
    void play_one() {
        const std::size_t ply = state_["moves"].size();
        if (ply == script_.size()) {
            table_.black.ask("offer", table_.here({{"kind", "rematch"}}));
            table_.white.ok("offer", table_.here({{"kind", "rematch"}}));
            state_ = table_.state();
            table_.black.events.clear();
            table_.white.events.clear();
        }
        const Json at = script_[state_["moves"].size()];
        const char* color = state_["moves"].size() % 2 == 0 ? "black" : "white";
        (state_[color]["name"] == table_.black.name ? table_.black : table_.white)
            .ok("move", table_.here({{"at", at}}));
        state_["moves"].push_back(at);
        state_["seq"] = state_["seq"].get<int>() + 1;
    }

    Json script_ = list_of(black_wins);
    Table table_;
    Json state_;
};

TEST(KillsUnderLoad, LoseNoAcknowledgedMove) {
    const char* wanted = std::getenv("GOBANG_KILLS");
    const int kills = wanted ? std::stoi(wanted) : 5;
    TestServer server{{"--no-rate-limits"}};
    std::list<BusyTable> tables;
    while (tables.size() < 8) tables.emplace_back(server);
    std::mt19937 chance{1};
    std::atomic<int> moves = 0;
    for (int kill = 0; kill < kills && !HasFailure(); ++kill) {
        const int under_way = moves + 16;
        std::vector<std::jthread> players;
        for (BusyTable& table : tables) players.emplace_back([&] { table.play_until_cut_off(moves); });
        EXPECT_TRUE(eventually([&] { return moves >= under_way; }));
        std::this_thread::sleep_for(std::chrono::microseconds{chance() % 100'000});
        server.stop(SIGKILL);
        players.clear();
        server.start();
        for (BusyTable& table : tables) table.expect_nothing_lost(server);
    }
    std::cout << kills << " kills, " << moves << " acknowledged moves\n";
}

TEST(AFullDisk, StopsTheServerWithNothingAcknowledgedThatIsNotStored) {
    TestServer server{{"--no-rate-limits"}, {"prlimit", "--fsize=600000"}};
    BusyTable table{server};
    std::atomic<int> moves = 0;
    table.play_until_cut_off(moves);
    EXPECT_GT(moves, 0);
    EXPECT_EQ(server.process().wait(), 1);
    EXPECT_THAT(server.log(), HasSubstr("Cannot use the database " + server.data().string()));
    server.start();
    table.expect_nothing_lost(server);
}

}  // namespace
}  // namespace gobang::test

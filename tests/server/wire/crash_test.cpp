#include <algorithm>
#include <atomic>
#include <list>
#include <random>
#include <thread>

#include "tests/server/wire/busy_tournaments.hpp"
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
        table_.black.go_in_bulk();
        table_.white.go_in_bulk();
    }

    void step(std::atomic<int>& moves) {
        play_one();
        ++moves;
    }

    int games() const { return state_["score"]["black"].get<int>() + state_["score"]["white"].get<int>(); }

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
        state_ = std::move(now);
        EXPECT_EQ(ratings.empty() ? 0 : ratings[0]["games"].get<int>(), games()) << "each game is rated exactly once";
    }

private:
    void play_one() {
        const std::size_t ply = state_["moves"].size();
        if (ply == script_.size()) {
            table_.black.ask("offer", table_.here({{"kind", "rematch"}}));
            table_.white.ok("offer", table_.here({{"kind", "rematch"}}));
            state_ = table_.state();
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

void play_until_cut_off(auto& busy, std::atomic<int>& moves) {
    try {
        for (;;) busy.step(moves);
    } catch (const Disconnected&) {
        return;
    }
}

struct KillTally {
    int kills = 0;
    std::atomic<int> moves = 0;
    int games = 0;
    int tournaments = 0;
};

/// A new server with eight tables, and a tournament of each kind.
class BusyClub {
public:
    explicit BusyClub(KillTally& tally) : tally_{tally} {
        while (tables_.size() < 8) tables_.emplace_back(server_);
        const auto hold = [&](const Json& plan, int entrants) { series_.emplace_back(server_, plan, entrants); };
        hold({{"name", "swiss"}, {"system", "swiss"}, {"rounds", 3}, {"break_ms", 0}}, 5);
        hold({{"name", "arena"}, {"system", "arena"}, {"break_ms", 0}}, 5);
        hold({{"name", "cup"}, {"system", "knockout"}}, 3);
        hold({{"name", "slow"}, {"system", "round_robin"}, {"turn_ms", 86'400'000}, {"break_ms", 0}}, 3);
        hold({{"name", "hall"}, {"system", "swiss"}, {"rounds", 3}, {"over_the_board", true}}, 6);
    }

    /// The moment goes by the moves, so that a fast machine does no more work for a kill than a slow one.
    void kill_in_mid_play(std::mt19937& chance) {
        const int enough = tally_.moves + std::uniform_int_distribution{1, 80}(chance);
        auto players = set_off([&](auto& busy) { play_until_cut_off(busy, tally_.moves); });
        EXPECT_TRUE(eventually([&] { return tally_.moves >= enough; }));
        std::this_thread::sleep_for(std::chrono::microseconds{chance() % 3000});
        EXPECT_EQ(server_.stop(SIGKILL), 128 + SIGKILL) << server_.log();
        players.clear();
        ++tally_.kills;
        start_and_check();
    }

    void finish_and_audit() {
        for (BusyTournaments& series : series_) series.finish(tally_.moves);
        server_.stop(SIGKILL);
        start_and_check();
        for (const BusyTable& table : tables_) tally_.games += table.games();
        for (BusyTournaments& series : series_) {
            series.expect_all_on_record();
            tally_.games += series.games();
            tally_.tournaments += series.tournaments();
        }
    }

private:
    /// Each on a thread of its own.
    std::vector<std::jthread> set_off(auto work) {
        std::vector<std::jthread> threads;
        const auto start = [&](auto& busy) { threads.emplace_back([work, &busy] { EXPECT_NO_THROW(work(busy)); }); };
        std::ranges::for_each(tables_, start);
        std::ranges::for_each(series_, start);
        return threads;
    }

    void start_and_check() {
        server_.start();
        set_off([&](auto& busy) { busy.expect_nothing_lost(server_); }).clear();
    }

    KillTally& tally_;
    TestServer server_{{"--no-rate-limits"}};
    std::list<BusyTable> tables_;
    std::list<BusyTournaments> series_;
};

TEST(KillsUnderLoad, LoseNothingThatWasAcknowledged) {
    // Each start checks the file and replays the finished rooms that linger, so an old club makes every kill dearer.
    constexpr int kills_of_a_club = 50;
    const char* wanted = std::getenv("GOBANG_KILLS");
    const int kills = wanted ? std::stoi(wanted) : 5;
    std::mt19937 chance{1};
    KillTally tally;
    while (tally.kills < kills && !HasFailure()) {
        BusyClub club{tally};
        const int last = std::min(kills, tally.kills + kills_of_a_club);
        while (tally.kills < last && !HasFailure()) club.kill_in_mid_play(chance);
        if (!HasFailure()) club.finish_and_audit();
    }
    std::cout << tally.kills << " kills, " << tally.moves << " acknowledged moves, " << tally.games << " games, "
              << tally.tournaments << " tournaments\n";
}

TEST(AFullDisk, StopsTheServerWithNothingAcknowledgedThatIsNotStored) {
    TestServer server{{"--no-rate-limits"}, {"prlimit", "--fsize=600000"}};
    BusyTable table{server};
    std::atomic<int> moves = 0;
    play_until_cut_off(table, moves);
    EXPECT_GT(moves, 0);
    EXPECT_EQ(server.process().wait(), 1);
    EXPECT_THAT(server.log(), HasSubstr("Cannot use the database " + server.data().string()));
    server.start();
    table.expect_nothing_lost(server);
}

}  // namespace
}  // namespace gobang::test

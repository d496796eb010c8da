#include "server/net/turns.hpp"

#include <gtest/gtest.h>

#include "server/base/limits.hpp"

namespace gobang::server {
namespace {

class TakingTurns : public testing::Test {
public:
    void gather_crowd() {
        for (int i = 0; i < 5000; ++i) turns.at_leisure(waiter_for([this] { ++served; }));
    }

    asio::io_context io;
    Turns& turns = asio::use_service<Turns>(io);
    std::size_t served = 0;
};

TEST_F(TakingTurns, APlayerComesBeforeACrowdAndThenWaitsForOnlyAFewOfIt) {
    std::vector<std::size_t> served_before;
    gather_crowd();
    turns.soon(waiter_for([&] {
        served_before.push_back(served);
        turns.soon(waiter_for([&] { served_before.push_back(served); }));
    }));
    io.run();
    EXPECT_EQ(served_before, (std::vector<std::size_t>{0, limits::leisurely_turns}));
    EXPECT_EQ(served, 5000);
}

TEST_F(TakingTurns, PlayersWhoNeverRestStarveNobody) {
    gather_crowd();
    int rounds = 0;
    std::function<void()> keep_busy = [&] {
        ++rounds;
        if (served < 5000) turns.soon(waiter_for(std::ref(keep_busy)));
    };
    for (int player = 0; player < 1000; ++player) turns.soon(waiter_for(std::ref(keep_busy)));
    io.run();
    EXPECT_EQ(rounds, 6 * 1000);
}

}  // namespace
}  // namespace gobang::server

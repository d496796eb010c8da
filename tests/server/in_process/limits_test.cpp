// The rates and counts, with time standing still.

#include <gtest/gtest.h>

#include "tests/server/in_process/rig.hpp"

namespace gobang::test {
namespace {

using namespace std::chrono_literals;
using namespace protocol;
namespace limits = server::limits;

/// How often the request gets this verdict before it gets another, up to 2000.
int times_answered(Caller& caller, const Request& request, const std::string& verdict = "ok") {
    int count = 0;
    while (count < 2000 && caller.verdict(request) == verdict) ++count;
    return count;
}

TEST(HubLimits, RequestsAreCountedByPlayerAcrossConnectionsAndRecover) {
    Rig rig;
    Caller first = Caller::named(rig, "ada");
    Caller second{rig, "192.0.2.2"};
    ASSERT_EQ(second.verdict(Hello{.token = first.token}), "ok");
    EXPECT_EQ(times_answered(first, Ping{}), limits::player_requests.burst);
    const auto refusal = second.ask(Ping{}).error();
    EXPECT_EQ(refusal.code, Code::rate_limited);
    EXPECT_EQ(Caller::named(rig, "bob").verdict(Ping{}), "ok");
    rig.wait(refusal.retry_after.value());
    EXPECT_EQ(times_answered(second, Ping{}), 1);
}

TEST(HubLimits, StrangersAreCountedByAddress) {
    Rig rig;
    Caller stranger{rig};
    EXPECT_EQ(times_answered(stranger, GetLeaderboard{}), limits::address_queries.burst);
    EXPECT_EQ(times_answered(stranger, Ping{}), limits::address_requests.burst - limits::address_queries.burst - 1);
    EXPECT_EQ(Caller{rig}.verdict(Ping{}), "rate_limited");
    EXPECT_EQ((Caller{rig, "192.0.2.2"}.verdict(Ping{})), "ok");
}

TEST(HubLimits, LoadingPagesUsesUpNoRequests) {
    Rig rig;
    for (int i = 0; i < limits::page_files.burst; ++i) ASSERT_TRUE(rig.hub().allow_file({"192.0.2.1"}));
    EXPECT_FALSE(rig.hub().allow_file({"192.0.2.1"}));
    EXPECT_EQ((Caller{rig, "192.0.2.1"}.verdict(Ping{})), "ok");
}

TEST(HubLimits, OnlyNamesThatAreMadeCountAsNew) {
    Rig rig;
    for (int i = 1; i < limits::new_names.burst; ++i) Caller::named(rig, "player" + std::to_string(i));
    EXPECT_EQ(Caller{rig}.verdict(Hello{.name = "player1"}), "name_taken");
    EXPECT_EQ(Caller{rig}.verdict(Hello{.name = "last"}), "ok");
    EXPECT_EQ(Caller{rig}.verdict(Hello{.name = "too late"}), "rate_limited");
}

TEST(HubLimits, ChatAndRoomsAreBounded) {
    Rig rig;
    Caller ada = Caller::named(rig, "ada");
    const std::string room = ada.enter(Create{}).room;
    EXPECT_EQ(times_answered(ada, Chat{room, "hello"}), limits::chat_lines.burst);
    EXPECT_EQ(times_answered(ada, Create{}), limits::unfinished_rooms_per_player - 1);
    EXPECT_EQ(ada.verdict(Join{Caller::named(rig, "bob").enter(Create{}).room}), "too_many");
    ASSERT_EQ(ada.verdict(Leave{room}), "ok");
    EXPECT_EQ(ada.verdict(Create{}), "ok");
}

TEST(HubLimits, AConnectionFollowsOnlySoManyRooms) {
    Rig rig;
    Caller watcher{rig};
    for (std::size_t i = 0; i <= limits::rooms_per_connection; ++i) {
        const std::string room = Caller::named(rig, "host" + std::to_string(i)).enter(Create{}).room;
        EXPECT_EQ(watcher.verdict(Watch{room}), i < limits::rooms_per_connection ? "ok" : "too_many");
    }
}

TEST(HubLimits, GuessingCodesHidesPrivateRoomsButStopsNoGame) {
    Rig rig;
    Caller host = Caller::named(rig, "host");
    const std::string hidden = host.enter(Create{.is_private = true}).room;
    const std::string open = host.enter(Create{}).room;
    Caller guesser = Caller::named(rig, "guesser");
    EXPECT_EQ(times_answered(guesser, Watch{"ZZZZZZ"}, "no_such_room"), limits::wrong_room_codes.burst);
    EXPECT_EQ(guesser.verdict(Watch{hidden}), "rate_limited");
    EXPECT_EQ(guesser.verdict(protocol::Resign{hidden}), "rate_limited");
    EXPECT_EQ(guesser.verdict(Watch{open}), "ok");
    EXPECT_EQ(host.verdict(Join{hidden}), "ok");
}

TEST(HubLimits, WrongPasswordsAreCountedByNameFromAnyAddressAndLeaveTokensWorking) {
    Rig rig;
    Caller ada = Caller::named(rig, "ada");
    ASSERT_EQ(ada.verdict(SetPassword{"correct horse"}), "ok");
    Caller guesser{rig, "192.0.2.2"};
    EXPECT_EQ(times_answered(guesser, Hello{.name = "ada", .password = "wrong"}, "bad_credentials"),
              limits::wrong_passwords_by_player.burst);
    const Hello right{.name = "ada", .password = "correct horse"};
    EXPECT_EQ((Caller{rig, "192.0.2.3"}.verdict(right)), "rate_limited");
    EXPECT_EQ(Caller{rig}.verdict(Hello{.token = ada.token}), "ok");
    rig.wait(1min);
    EXPECT_EQ((Caller{rig, "192.0.2.3"}.verdict(right)), "ok");
}

TEST(HubLimits, TheServersPasswordCannotBeGuessedQuickly) {
    Rig rig{{.password = "club house"}};
    Caller guesser{rig};
    EXPECT_EQ(times_answered(guesser, Unlock{"guess"}, "bad_credentials"), limits::wrong_passwords_by_address.burst);
    EXPECT_EQ(guesser.verdict(Unlock{"club house"}), "rate_limited");
}

TEST(HubLimits, BenchmarksCanLiftThem) {
    Rig rig{{.rate_limits = false}};
    Caller ada = Caller::named(rig, "ada");
    for (int i = 0; i < 50; ++i) ASSERT_EQ(ada.verdict(Create{}), "ok");
    EXPECT_EQ(times_answered(ada, Ping{}), 2000);
}

}  // namespace
}  // namespace gobang::test

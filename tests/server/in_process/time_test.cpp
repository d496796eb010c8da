// What the hub does as time passes, and while the disk is slow.

#include "tests/server/in_process/two_players.hpp"

namespace gobang::test {
namespace {

using namespace std::chrono_literals;
using namespace protocol;
namespace limits = server::limits;

using HubTime = TwoPlayers;

TEST_F(HubTime, NobodyHearsOfAMoveBeforeItIsOnDisk) {
    seat_both({}, "");
    black.send(PlayMove{room, point("h8")});
    Caller latecomer{rig};
    latecomer.send(Watch{room});
    white.send(PlayMove{room, point("h8")});
    EXPECT_TRUE(black.inbox->lines.empty());
    EXPECT_TRUE(white.inbox->lines.empty()) << "even a refusal would tell of the stone";
    EXPECT_TRUE(latecomer.inbox->lines.empty());
    rig.runtime.settle();
    EXPECT_EQ(white.take<Moved>().size(), 1U);
}

TEST_F(HubTime, ASlowDiskIsChargedToNobody) {
    seat_both(minute, "h8");
    white.send(PlayMove{room, point("i9")});
    // Too short for time itself to stand still: only the stopped clock can spare Black.
    rig.wait_without(server::Lane::commits, limits::slow_commit / 2);
    rig.wait(1s);
    EXPECT_EQ(look()->clock->left, (Times{59s, 60s}));
}

TEST_F(HubTime, TheFlagFallsUnaskedAlsoAfterAnOfferAndAnUndo) {
    seat_both(minute, "h8 i9 h9");
    rig.wait(50s);
    ASSERT_EQ(black.verdict(MakeOffer{room, OfferKind::undo}), "ok");
    ASSERT_EQ(white.verdict(AnswerOffer{room, look()->offer->id, true}), "ok");
    rig.wait(60s);
    EXPECT_FALSE(look()->result);
    rig.wait(lag_allowance);
    EXPECT_EQ(white.take<Changed>().back().state.result, (Result{Stone::white, Ending::timeout}));
}

TEST_F(HubTime, ATimedGameWithNoStoneIsAborted) {
    seat_both(minute, "");
    rig.wait(first_stone_time);
    EXPECT_EQ(black.take<Changed>().at(0).state.result->reason, Ending::aborted);
}

TEST_F(HubTime, AStopKeepsTheClocksAndACrashGivesTheTurnAgain) {
    seat_both(minute, "h8");
    rig.wait(10s);
    rig.stop_and_restart(5h);
    reconnect(white);
    white.enter(Join{room});
    EXPECT_EQ(look()->clock->left.white, 50s);
    rig.wait(7s);
    EXPECT_EQ(look()->clock->left.white, 43s);
    rig.crash_and_restart(5h);
    EXPECT_EQ(look()->clock->left.white, 50s);
    EXPECT_EQ(look()->seats.black->claimable_in, limits::default_grace);
}

TEST_F(HubTime, AClaimWaitsForTheGraceWhichBeginsAnewWithEachAbsence) {
    seat_both({}, "h8 i9");
    ASSERT_EQ(black.verdict(Leave{room}), "ok");
    EXPECT_EQ(white.take<Presence>().at(0).seats.black->claimable_in, 120s);
    rig.wait(119s);
    black.enter(Join{room});
    black.disconnect();
    rig.wait(119s);
    EXPECT_EQ(white.ask(protocol::Claim{room}).error().retry_after, 1s);
    rig.wait(1s);
    EXPECT_EQ(white.verdict(protocol::Claim{room}), "ok");
    EXPECT_EQ(look()->result, (Result{Stone::white, Ending::abandon}));
}

TEST_F(HubTime, AWaitingRoomOutlivesItsCreatorsShortAbsenceUnlisted) {
    room = black.enter(Create{}).room;
    EXPECT_EQ(listed(), 1);
    black.disconnect();
    EXPECT_EQ(listed(), 0);
    expect_gone_after(limits::waiting_room_unattended);
}

TEST_F(HubTime, ACreatorWhoIsAwayWhenTheGameBeginsHasTheWholeGrace) {
    room = black.enter(Create{}).room;
    black.disconnect();
    rig.wait(10min);
    EXPECT_EQ(white.enter(Join{room}).seats.black->claimable_in, limits::default_grace);
}

TEST_F(HubTime, AWaitingRoomExpiresAtLastThoughItsCreatorStays) {
    room = black.enter(Create{}).room;
    expect_gone_after(limits::waiting_room);
    EXPECT_EQ(black.take<Closed>().size(), 1U);
}

TEST_F(HubTime, AFinishedRoomExpiresAndItsGameStays) {
    seat_both({}, "h8 a1 i8 a3 j8 a5 k8 a7 l8");
    const std::string game = look()->game.value();
    black.disconnect();
    white.disconnect();
    expect_gone_after(limits::finished_room_unattended);
    EXPECT_EQ(Caller{rig}.get<FoundGame>(GetGame{game}).record.plies, 9);
}

TEST_F(HubTime, ADesertedGameIsAbortedButOneWithAPlayerIsKept) {
    seat_both({}, "h8 i9");
    const std::string game = look()->game.value();
    black.disconnect();
    rig.wait(48h);
    white.disconnect();
    expect_gone_after(limits::deserted_game);
    EXPECT_EQ(Caller{rig}.get<FoundGame>(GetGame{game}).record.result.reason, Ending::aborted);
}

TEST_F(HubTime, ACrowdsArrivalIsAnnouncedOnceASecond) {
    seat_both({}, "");
    std::vector<Caller> crowd;
    for (int i = 0; i < 50; ++i) crowd.emplace_back(rig).enter(Watch{room});
    EXPECT_EQ(black.take<Presence>().size(), 1U);
    rig.wait(1s);
    const auto later = black.take<Presence>();
    ASSERT_EQ(later.size(), 1U);
    EXPECT_EQ(later.front().spectators, 50);
}

TEST_F(HubTime, TheLobbyIsSentAtMostOnceASecondAndOnlyOnAChange) {
    Caller follower{rig};
    ASSERT_EQ(follower.verdict(FollowLobby{}), "ok");
    for (int i = 0; i < 5; ++i) {
        black.enter(Create{});
        rig.wait(100ms);
    }
    EXPECT_EQ(follower.take<LobbyChanged>().size(), 1U);
    rig.wait(1min);
    EXPECT_EQ(follower.take<LobbyChanged>().at(0).list.total, 5);
    black.enter(Create{.is_private = true});
    rig.wait(1min);
    EXPECT_TRUE(follower.inbox->lines.empty());
}

TEST_F(HubTime, TheComputersMoveForAPositionThatWasUndoneIsDropped) {
    room = black.enter(Create{.computer = 1}).room;
    ASSERT_EQ(black.verdict(PlayMove{room, point("h8")}), "ok");
    rig.runtime.pass(lag_allowance);
    ASSERT_TRUE(rig.runtime.step(static_cast<std::size_t>(server::Lane::engine)));
    black.send(MakeOffer{room, OfferKind::undo});
    rig.wait(1s);
    EXPECT_TRUE(look()->moves.empty());
}

TEST_F(HubTime, OnlyACrowdWaitsForMoreToShareACommit) {
    seat_both(minute, "h8 a1 i8 a3 j8 a5 k8 a7 l8");
    ASSERT_EQ(black.verdict(MakeOffer{room, OfferKind::rematch}), "ok");
    ASSERT_EQ(white.verdict(MakeOffer{room, OfferKind::rematch}), "ok");
    EXPECT_EQ(rig.runtime.delays, 0);

    std::vector<Caller> crowd;
    while (crowd.size() < limits::crowded_commit) {
        crowd.emplace_back(rig);
        crowd.back().send(Hello{.name = "player " + std::to_string(crowd.size())});
    }
    rig.runtime.settle();
    EXPECT_EQ(rig.runtime.delays, 1);
    EXPECT_EQ(white.verdict(PlayMove{room, point("h8")}), "ok");
    EXPECT_EQ(rig.runtime.delays, 1);

    for (Caller& spectator : crowd) spectator.enter(Watch{room});
    EXPECT_EQ(black.verdict(PlayMove{room, point("i9")}), "ok");
    EXPECT_EQ(rig.runtime.delays, 1);
}

}  // namespace
}  // namespace gobang::test

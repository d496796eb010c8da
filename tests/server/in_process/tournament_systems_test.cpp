// Each system from its first round to its places.

#include "tests/server/in_process/club_night.hpp"

namespace gobang::test {
namespace {

using namespace std::chrono_literals;
using namespace protocol;
using tournament::System;

using Swiss = ClubNight;

TEST_F(Swiss, RunsByItselfFromItsStartWithABreak) {
    const Timestamp start = rig.runtime.calendar() + 5min;
    open({.rounds = 2, .starts_at = start, .pause = 30s}, 3);
    rig.wait(5min - 1ms);
    EXPECT_EQ(at("a").take<YourTournament>().back().next_round_at, start);
    EXPECT_EQ(status(), "open");
    rig.wait(1ms);
    EXPECT_EQ(boards(), "a-b, c");
    play(1, second_wins);
    crash(10s);
    const YourTournament between = at("c").take<YourTournament>().at(0);
    EXPECT_EQ(std::tie(between.next_round_at, between.points.value, between.bye), std::tuple(start + 30s, 1, true));
    rig.wait(20s);
    EXPECT_EQ(boards(), "b-c, a");
    play(1, first_wins);
    rig.wait(1s);
    EXPECT_EQ(at("b").take<YourTournament>().back().status, tournament::Stage::finished);
    EXPECT_EQ(boss.get<Profile>(GetProfile{"b"}).places, (std::vector<Place>{{id, "Friday", 1, 3, start + 30s}}));
}

TEST_F(Swiss, SeedsByRating) {
    open({}, 2);
    ASSERT_EQ(next_round(), "ok");
    play(1, second_wins);
    open({.name = "Saturday"}, 3);
    EXPECT_EQ(standings(), "1 b 0, 2 a 0, 3 c 0");
}

TEST_F(Swiss, TakesLateEntriesByesAndTwoWhoMustNotMeet) {
    open({.rounds = 3}, 5);
    ASSERT_EQ(boss.verdict(KeepApart{{{id}, 1, 3}}), "ok");
    EXPECT_EQ(at("e").verdict(BookBye{{{id}}, 1, tournament::Bye::half}), "not_allowed");
    ASSERT_EQ(at("e").verdict(BookBye{{{id}}, 1, tournament::Bye::zero}), "ok");
    ASSERT_EQ(next_round(), "ok");
    EXPECT_EQ(boards(), "a-d, c-b");
    enter("f");
    ASSERT_EQ(boss.verdict(BookBye{{{id}, 6}, 1, tournament::Bye::half}), "ok");
    EXPECT_EQ(boss.verdict(BookBye{{{id}, 1}, 1, tournament::Bye::full}), "not_allowed");
    EXPECT_THAT(standings(), testing::StartsWith("1 f 0.5"));
}

TEST_F(Swiss, OffersWhatToRelaxWhenNoPairingIsLeft) {
    open({.rounds = 2, .pause = 0s}, 2);
    ASSERT_EQ(next_round(), "ok");
    play(1, first_wins);
    EXPECT_EQ(page().remedies.at(0).at(0), tournament::Criterion::rematch);
    EXPECT_FALSE(page().next_round_at);
    EXPECT_THAT(boss.ask(BeginRound{{id}}).error().message, testing::HasSubstr("Relax rematch"));
    ASSERT_EQ(boss.verdict(BeginRound{{id}, {tournament::Criterion::rematch}}), "ok");
    EXPECT_EQ(boards(), "b-a");
}

TEST_F(Swiss, ADraftBeginsAsItWasChangedAndIsDroppedWithTheField) {
    open({}, 4);
    ASSERT_EQ(boss.verdict(BeginRound{{id}, {}, true}), "ok");
    enter("e");
    EXPECT_THAT(page().rounds, testing::IsEmpty());
    ASSERT_EQ(boss.verdict(BeginRound{{id}, {}, true}), "ok");
    ASSERT_EQ(boss.verdict(Exchange{{{id}, 1, 5}}), "ok");
    EXPECT_THAT(at("e").take<Paired>(), testing::IsEmpty());
    crash();
    ASSERT_EQ(next_round(), "ok");
    EXPECT_EQ(boards(), "e-c, d-b, a");
}

TEST_F(Swiss, IsPairedOffTheGameThreadOnceAndWithWhoeverCameMeanwhile) {
    open({}, 3);
    Caller phone{rig};
    phone.get<Welcome>(Hello{.token = boss.token});
    Caller& late = at("d");
    boss.send(BeginRound{{id}});
    phone.send(BeginRound{{id}});
    late.send(JoinTournament{{{id}}});
    rig.wait_without(server::Lane::pairings, 1s);
    EXPECT_TRUE(late.inbox->answered);
    EXPECT_FALSE(boss.inbox->answered);
    rig.runtime.settle();
    EXPECT_THAT(phone.inbox->lines.back(), testing::HasSubstr("round_open"));
    EXPECT_EQ(page().rounds.size(), 1);
    EXPECT_EQ(boards(), "a-c, d-b");
}

using RoundRobin = ClubNight;

TEST_F(RoundRobin, ALeaverForfeitsTheRestAndNobodyEntersLate) {
    open({.system = System::round_robin}, 3);
    ASSERT_EQ(next_round(), "ok");
    EXPECT_EQ(boards(), "b-c, a");
    EXPECT_EQ(at("d").verdict(JoinTournament{{{id}}}), "not_allowed");
    EXPECT_EQ(boss.verdict(Exchange{{{id}, 1, 2}}), "bad_request");
    play(1, first_wins);
    ASSERT_EQ(at("b").verdict(Withdraw{{{id}}}), "ok");
    ASSERT_EQ(next_round(), "ok");
    EXPECT_EQ(boards(), "a-b +-, c");
    ASSERT_EQ(next_round(), "ok");
    play(1, second_wins);
    EXPECT_EQ(standings() + ' ' + status(), "1 a 2, 2 b 1, 3 c 0 finished");
}

using Knockout = ClubNight;

TEST_F(Knockout, TopSeedsHaveTheByesAndMeetLast) {
    open({.system = System::knockout}, 6);
    ASSERT_EQ(next_round(), "ok");
    EXPECT_EQ(boards(), "a, d-e, b, c-f");
    play(2, second_wins);
    play(4, first_wins);
    ASSERT_EQ(next_round(), "ok");
    EXPECT_EQ(boards(), "a-e, b-c");
    play(1, second_wins);
    play(2, first_wins);
    ASSERT_EQ(next_round(), "ok");
    EXPECT_EQ(boards(), "b-e");
    play(1, second_wins);
    EXPECT_EQ(standings() + ' ' + status(), "1 e 3, 2 b 1, 3 a 0, 3 c 1, 5 d 0, 5 f 0 finished");
}

TEST_F(Knockout, ALevelMatchGoesToADeciderWhichADrawGivesToTheSecond) {
    open({.system = System::knockout, .games = 2}, 2);
    ASSERT_EQ(next_round(), "ok");
    play(1, first_wins);
    play(2, first_wins);
    EXPECT_EQ(boards(), "a-b 1-0, b-a 1-0, a-b");
    EXPECT_TRUE(board(3).decider);
    ASSERT_EQ(decide(1, 3, "1/2"), "ok");
    EXPECT_EQ(standings() + ' ' + status(), "1 b 1.5, 2 a 1.5 finished");
}

TEST_F(Knockout, ACorrectionStrikesANeedlessDeciderAndSendsTheRightPlayerOn) {
    open({.system = System::knockout}, 4);
    ASSERT_EQ(next_round(), "ok");
    ASSERT_EQ(decide(1, 1, "1/2"), "ok");
    const std::string decider = *board(3).room;
    ASSERT_EQ(decide(1, 1, "1-0"), "ok");
    EXPECT_EQ(boards(), "a-d 1-0, b-c");
    EXPECT_EQ(boss.verdict(Watch{decider}), "no_such_room");
    ASSERT_EQ(decide(1, 2, "1-0"), "ok");
    ASSERT_EQ(next_round(), "ok");
    ASSERT_EQ(decide(1, 2, "0-1"), "ok");
    EXPECT_EQ(boards(), "a-c");
    EXPECT_EQ(at("c").take<Paired>().back().room, board(1).room);
}

TEST_F(Knockout, NobodyGoesThroughFromAMatchThatBothMiss) {
    open({.system = System::knockout, .wait = 1min}, 4);
    ASSERT_EQ(next_round(), "ok");
    play(2, second_wins);
    rig.wait(1min);
    EXPECT_EQ(standings() + ' ' + status(), "1 c 1, 2 a 0, 2 b 0, 2 d 0 finished");
}

using Arena = ClubNight;

TEST_F(Arena, PairsAgainAfterARestAndDoublesAStreak) {
    open({.system = System::arena, .duration = 10min}, 2);
    ASSERT_EQ(next_round(), "ok");
    for (int number = 1; number <= 3; ++number) {
        play(number, number % 2 == 1 ? first_wins : second_wins);
        EXPECT_EQ(page().rounds.at(0).open, 0);
        rig.wait(server::limits::default_arena_rest + 1s);
    }
    EXPECT_EQ(standings(), "1 a 8, 2 b 0");
    EXPECT_TRUE(page().standings.at(0).streak);
    const std::string room = play(4, "h8 i9");
    for (const char* name : {"a", "b"}) ASSERT_EQ(at(name).verdict(MakeOffer{room, OfferKind::draw}), "ok");
    EXPECT_EQ(standings(), "1 a 8, 2 b 0") << "so short a draw scores nothing";
}

TEST_F(Arena, AvoidsARematchLeavesOutWhoeverIsAwayAndCountsNothingAfterItsEnd) {
    open({.system = System::arena, .duration = 2min, .pause = 0s, .wait = 10min}, 5);
    at("e").disconnect();
    ASSERT_EQ(next_round(), "ok");
    EXPECT_EQ(boards(), "a-b, c-d");
    play(1, first_wins);
    rig.wait(5s);
    play(2, first_wins);
    EXPECT_EQ(boards(), "a-b 1-0, c-d 1-0, a-c, b-d");
    const std::string running = play(3, "h8 i9");
    const std::string waiting = *board(4).room;
    rig.wait(2min);
    EXPECT_EQ(boss.verdict(Watch{waiting}), "no_such_room");
    ASSERT_EQ(at("a").verdict(protocol::Resign{running}), "ok");
    EXPECT_EQ(standings() + ' ' + status(), "1 a 2, 1 c 2, 3 b 0, 3 d 0, 3 e 0 finished");
}

}  // namespace
}  // namespace gobang::test

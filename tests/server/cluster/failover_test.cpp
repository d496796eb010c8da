// Servers that die, stop, freeze or lose the bus, and envelopes that go missing.

#include "tests/common/moves.hpp"
#include "tests/server/cluster/cluster_rig.hpp"

namespace gobang::test {
namespace {

using namespace std::chrono_literals;
using namespace protocol;
using server::limits::lease;
using server::limits::link_silence;

class PostgresFailOver : public TwoServers {
public:
    void outlive(Node& node) {
        rig.wait(lease);
        node.lapse();
        rig.wait(server::limits::lease_renewal);
    }
    /// The last that Ming has been sent.
    State snapshot() {
        auto changes = ming.take<Changed>();
        std::erase_if(changes, [](const Changed& each) { return each.change != Change::snapshot; });
        return changes.at(changes.size() - 1).state;
    }
};

TEST_F(PostgresFailOver, AGameGoesOnWithItsMovesAndClocksOnTheSameConnection) {
    seat_both({.clock = minute}, "h8 a1 i8");
    one.kill();
    rig.wait(link_silence + 400ms);
    EXPECT_EQ(Caller{two}.get<Welcome>(Hello{.token = ada.token}).rooms, std::vector{room});
    const PlayMove reply{room, point("a3")};
    ming.send(reply);
    rig.wait(1s);
    EXPECT_FALSE(ming.inbox->answered);
    one.lapse();
    rig.wait(500ms);

    EXPECT_TRUE(ming.reply_to(reply));
    EXPECT_EQ(snapshot().moves, moves_of("h8 a1 i8"));
    rig.wait(5s);
    ada = sign_in(two, ada.token);
    EXPECT_THAT(ada.enter(Join{room}).clock->left, testing::FieldsAre(1min, 1min));
    play("j8 a5 k8 a7 l8");
    EXPECT_EQ(ming.get<GameList>(ListGames{}).games.size(), 1);
    EXPECT_THAT(two.census(), testing::FieldsAre(1, 0, 1, testing::Gt(0), 1));
}

TEST_F(PostgresFailOver, ARoomBetweenOwnersIsUnavailableAndNeverUnknown) {
    seat_both({}, "h8");
    one.kill();
    Node& late = rig.start();
    Caller visitor{late};
    for (int tries = 0; tries < 2; ++tries) {
        visitor.send(Watch{room});
        rig.wait(server::limits::owner_wait + 200ms);
        EXPECT_EQ(visitor.reply_to(Watch{}).error().code, Code::unavailable);
    }
    outlive(one);
    EXPECT_EQ(visitor.verdict(Watch{room}), "ok");
}

TEST_F(PostgresFailOver, AStoppingServerHandsOverAtOnceAndRefusesNoMove) {
    seat_both({.clock = minute}, "h8");
    rig.wait(3s);
    const PlayMove reply{room, point("a1")};
    one.stop();
    ming.send(reply);
    rig.settle();
    EXPECT_TRUE(ming.reply_to(reply));
    EXPECT_EQ(snapshot().clock->left.white, 57s);
    EXPECT_EQ(two.census().lost_links, 0);
}

TEST_F(PostgresFailOver, AFrozenServerAcknowledgesNothingOnceItsRoomsHaveMoved) {
    seat_both({}, "h8 a1");
    Caller elsewhere = sign_in(two, ada.token);
    ada.send(PlayMove{room, point("i8")});
    one.is_frozen = true;
    rig.drops = [](std::string_view envelope) { return envelope.find("inherited") != std::string_view::npos; };
    outlive(one);
    ASSERT_EQ(elsewhere.verdict(PlayMove{room, point("g8")}), "ok");
    one.is_frozen = false;
    Caller visitor{one};
    visitor.send(Watch{room});
    rig.wait(1s);
    EXPECT_TRUE(one.has_lost_lease);
    EXPECT_THAT(ada.inbox->lines, testing::IsEmpty());
    EXPECT_FALSE(visitor.inbox->answered);
    EXPECT_EQ(ming.enter(Join{room}).moves, moves_of("h8 a1 g8"));
}

TEST_F(PostgresFailOver, APlayerWhoseServerDiesIsChargedNoTime) {
    seat_both({.clock = minute}, "h8");
    rig.wait(2s);
    two.kill();
    rig.wait(20s);
    EXPECT_EQ(sign_in(one, ming.token).enter(Join{room}).clock->left.white, 58s);
}

TEST_F(PostgresFailOver, NorIsOneWhoseServerFreezesOrWaitsForTheDatabase) {
    seat_both({.clock = minute}, "h8");
    two.is_frozen = true;
    rig.wait(1500ms);
    two.is_frozen = false;
    rig.wait(100ms);
    two.is_disk_stuck = true;
    two.hub().context().ledger.write([](server::store::Store& /*store*/) {});
    rig.wait(3s);
    two.is_disk_stuck = false;
    rig.settle();
    ASSERT_EQ(ming.verdict(PlayMove{room, point("a1")}), "ok");
    EXPECT_GE(ada.take<Moved>().at(0).clock->left.white, 59700ms);
    EXPECT_EQ(one.census().lost_links, 0);
}

TEST_F(PostgresFailOver, ADroppedMoveOrChatLineIsMadeGood) {
    seat_both({}, "");
    rig.drops = [](std::string_view envelope) { return envelope.find("tell") != std::string_view::npos; };
    play("h8");
    ASSERT_EQ(ada.verdict(Chat{room, "your turn"}), "ok");
    ASSERT_THAT(ming.inbox->lines, testing::IsEmpty());
    rig.drops = [](std::string_view /*envelope*/) { return false; };
    rig.wait(400ms);
    EXPECT_EQ(heard(ming, "chat"), 1);
    EXPECT_EQ(snapshot().moves, moves_of("h8"));
    EXPECT_TRUE(ada.enter(Join{room}).seats.white->online);
}

TEST_F(PostgresFailOver, AMoveThatNeverArrivedIsAskedAgain) {
    seat_both({}, "h8");
    one.kill();
    ming.send(PlayMove{room, point("a1")});
    outlive(one);
    EXPECT_TRUE(ming.reply_to(PlayMove{}));
    EXPECT_FALSE(ming.inbox->hung_up);
}

TEST_F(PostgresFailOver, ARequestThatMayHaveBeenCarriedOutIsNeitherRefusedNorDoubled) {
    seat_both({}, "h8");
    rig.drops = [](std::string_view envelope) { return envelope.find("done") != std::string_view::npos; };
    for (const Request& request : {Request{PlayMove{room, point("a1")}}, Request{Chat{room, "once"}}}) {
        Caller asker = sign_in(two, ming.token);
        asker.send(request);
        rig.wait(400ms);
        EXPECT_TRUE(asker.inbox->hung_up);
    }
    EXPECT_EQ(heard(ada, "moved"), 1);
    EXPECT_EQ(heard(ada, "chat"), 1);
    EXPECT_FALSE(ming.inbox->hung_up);
    EXPECT_EQ(snapshot().moves, moves_of("h8 a1"));
}

TEST_F(PostgresFailOver, APlayerWhoIsSentAwayForThatIsChargedNoTime) {
    seat_both({.clock = minute}, "h8");
    rig.drops = [](std::string_view envelope) { return envelope.find("done") != std::string_view::npos; };
    ming.send(Chat{room, "hm"});
    rig.wait(400ms);
    ASSERT_TRUE(ming.inbox->hung_up);
    ming.disconnect();
    rig.wait(10s);
    EXPECT_GT(sign_in(two, ming.token).enter(Join{room}).clock->left.white, 59s);
}

TEST_F(PostgresFailOver, ACrowdThatComesBackAtOnceIsSpreadOverCommits) {
    std::vector<Caller> crowd;
    while (crowd.size() <= std::size_t{2} * server::limits::errands_of_a_commit)
        crowd.emplace_back(two).send(Hello{.token = ada.token});
    const std::uint64_t before = two.hub().census().commits;
    rig.settle();
    EXPECT_EQ(two.hub().census().commits - before, 3);
    for (Caller& each : crowd) EXPECT_TRUE(each.reply_to(Hello{}));
}

TEST_F(PostgresFailOver, ARoomThatClosedUnheardIsToldOfAndOneThatWasLeftIsNotEnteredAgain) {
    const std::string left = ada.enter(Create{}).room;
    room = ada.enter(Create{}).room;
    for (const std::string& each : {left, room}) ming.enter(Watch{each});
    ASSERT_EQ(ming.verdict(Leave{left}), "ok");
    rig.drops = [](std::string_view envelope) { return envelope.find("gone") != std::string_view::npos; };
    ASSERT_EQ(ada.verdict(Leave{room}), "ok");
    rig.wait(400ms);
    EXPECT_EQ(ming.take<Closed>().at(0).room, room);
    EXPECT_EQ(ming.get<RoomList>(ListRooms{}).total, 1);
    EXPECT_EQ(ada.enter(Join{left}).spectators, 0);
}

TEST_F(PostgresFailOver, WithoutTheBusPlayPausesAndResumes) {
    seat_both({.clock = minute}, "h8");
    one.has_bus = two.has_bus = false;
    rig.wait(2min);
    EXPECT_EQ(one.hub().health({}).error().message, "The server is waiting for NATS.");
    EXPECT_EQ(ada.verdict(Ping{}), "ok");
    ming.send(PlayMove{room, point("a1")});
    one.has_bus = two.has_bus = true;
    rig.wait(1s);
    EXPECT_TRUE(ming.reply_to(PlayMove{}));
    EXPECT_GT(ada.enter(Join{room}).clock->left.white, 59s);
    EXPECT_TRUE(one.is_healthy() && one.owns(room));
}

TEST_F(PostgresFailOver, AServerThatAloneHasNoBusLosesItsRoomsAndFindsOut) {
    seat_both({}, "h8");
    one.has_bus = false;
    outlive(one);
    rig.wait(1s);
    EXPECT_TRUE(two.owns(room));
    EXPECT_TRUE(one.has_lost_lease);
}

TEST_F(PostgresFailOver, ATournamentMovesWithItsBoardsTwice) {
    const std::string id = enter_both();
    ASSERT_EQ(ada.verdict(BeginRound{{id}}), "ok");
    room = ming.take<Paired>().at(0).room;
    for (Caller* each : {&ada, &ming}) each->enter(Join{room});
    play("h8 a1 i8 a3");
    Node& three = rig.start();
    Caller follower{three};
    follower.get<TournamentPage>(GetTournament{id, true});

    one.kill();
    outlive(one);
    ASSERT_TRUE(two.owns(room));
    two.stop();
    rig.settle();
    ada = sign_in(three, ada.token);
    ming = sign_in(rig.start(), ming.token);
    play("j8 a5 k8 a7 l8");
    rig.wait(2s);
    EXPECT_EQ(follower.take<TournamentPage>().back().tournament.standings.at(0).points.value, 1);
}

TEST_F(PostgresFailOver, APairingThatItsOwnerTookToTheGraveIsToldByTheHeir) {
    const std::string id = enter_both();
    rig.drops = [](std::string_view /*envelope*/) { return true; };
    ASSERT_EQ(ada.verdict(BeginRound{{id}}), "ok");
    one.kill();
    outlive(one);
    EXPECT_TRUE(two.owns(ming.take<Paired>().at(0).room));
}

TEST_F(PostgresFailOver, ASlowGamesTurnIsToldAfterALostLinkAndAfterATakeover) {
    seat_both({.turn_time = 1h}, "");
    ASSERT_EQ(ming.verdict(Leave{room}), "ok");
    const auto unheard = [&](const std::string& moves) {
        rig.drops = [](std::string_view envelope) { return envelope.find("slow_game") != std::string_view::npos; };
        play(moves);
        rig.drops = [](std::string_view /*envelope*/) { return false; };
    };
    unheard("h8");
    rig.wait(400ms);
    EXPECT_EQ(ming.take<protocol::SlowGame>().at(0).plies, 1);
    ASSERT_EQ(ming.verdict(PlayMove{room, point("a1")}), "ok");
    clear_inboxes();
    unheard("i8");
    one.kill();
    outlive(one);
    EXPECT_EQ(ming.take<protocol::SlowGame>().at(0).plies, 3);
}

TEST_F(PostgresFailOver, ASlowBoardAtRestStaysWithItsTournament) {
    const WantedPlan plan{.name = "Winter", .terms = {.turn_time = 30s}, .rounds = 1};
    const std::string id = enter_both(plan);
    ASSERT_EQ(ada.verdict(BeginRound{{id}}), "ok");
    room = ming.take<Paired>().at(0).room;
    rig.wait(server::limits::idle_slow_game + 2s);
    ASSERT_FALSE(one.owns(room));
    one.stop();
    rig.settle();
    ada = sign_in(rig.start(), ada.token);
    play("h8 a1 i8 a3 j8 a5 k8 a7 l8");
    EXPECT_EQ(ada.get<TournamentPage>(GetTournament{id}).tournament.status, tournament::Stage::finished);
}

TEST(PostgresMoving, AClubGoesFromOneServerToSeveralAndBack) {
    using server::store::Tenure;
    ClusterRig rig;
    Node& alone = rig.start(Tenure::exclusive);
    Caller ada = Caller::named(alone, "ada");
    const std::string room = ada.enter(Create{}).room;
    const std::string id = ada.get<TournamentPage>(CreateTournament{{.name = "Friday"}}).tournament.id;
    alone.stop();
    rig.settle();

    Node& one = rig.start();
    Node& two = rig.start();
    Caller ming = Caller::named(two, "ming");
    EXPECT_EQ(ming.enter(Join{room}).status, Status::playing);
    EXPECT_EQ(ming.verdict(JoinTournament{{{id}}}), "ok");
    const std::string other = ming.enter(Create{}).room;
    one.stop();
    two.stop();
    rig.settle();

    Caller back{rig.start(Tenure::exclusive)};
    EXPECT_THAT(back.get<Welcome>(Hello{.token = ming.token}).rooms, testing::UnorderedElementsAre(room, other));
    EXPECT_EQ(back.take<YourTournament>().at(0).tournament, id);
    EXPECT_THAT(back.enter(Create{}).room, testing::Not(testing::AnyOf(room, other)));
}

}  // namespace
}  // namespace gobang::test

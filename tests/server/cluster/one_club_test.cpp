// Whichever server a connection has come to, it finds the same club.

#include "server/moderation/measures.hpp"
#include "tests/common/moves.hpp"
#include "tests/server/cluster/cluster_rig.hpp"

namespace gobang::test {
namespace {

using namespace std::chrono_literals;
using namespace protocol;
using testing::IsEmpty;

class PostgresCluster : public TwoServers {
public:
    void make_ada_a_moderator() {
        const auto as_admin = [](Node& node) {
            node.store->write(
                [&] { node.store->players->mark_changed(server::set_role(*node.store, "ada", true, {}).value().id); });
        };
        as_admin(one);
        as_admin(two);
        rig.wait(1s);
    }
};

TEST_F(PostgresCluster, PlaysAGameAcrossAndRatesItOnce) {
    seat_both({}, "h8 a1 i8 a3 j8 a5 k8 a7");
    EXPECT_TRUE(one.owns(room) && !two.owns(room));
    EXPECT_EQ(ming.verdict(PlayMove{room, point("l8")}), "not_your_turn");
    play("l8");
    EXPECT_EQ(ming.take<Changed>().at(0).change, Change::ended);
    const auto standings = ming.get<Standings>(GetLeaderboard{}).entries;
    ASSERT_EQ(standings.size(), 2);
    EXPECT_EQ(standings[0].name, "ada");
    EXPECT_EQ(ming.verdict(Join{"ZZZZZZ"}), "no_such_room");
    EXPECT_EQ(Caller{two}.verdict(Hello{.name = "ADA"}), "name_taken");
}

TEST_F(PostgresCluster, AForwardedRefusalKeepsAllItsDetails) {
    room = ming.enter(Create{{.variant = {.rule = Rule::renju}}, ColorWish::white}).room;
    ada.enter(Join{room});
    play("h8 a1 i8 a3 j9 a5 j10 a7");
    Caller beside = sign_in(two, ada.token);
    for (Caller* asker : {&ada, &beside}) asker->send(PlayMove{room, point("j8")});
    rig.settle();
    EXPECT_THAT(ada.inbox->lines.back(), testing::HasSubstr(R"("foul":{)"));
    EXPECT_EQ(ada.inbox->lines.back(), beside.inbox->lines.back());
}

TEST_F(PostgresCluster, AnEventCrossesOnceForAllSpectatorsOfAServer) {
    seat_both({}, "");
    std::vector<Caller> crowd;
    while (crowd.size() < 20) crowd.emplace_back(two).enter(Watch{room});
    std::string crossed;
    rig.drops = [&](std::string_view envelope) { return (crossed += envelope).empty(); };
    play("h8");
    EXPECT_EQ(crossed.find(R"("moved")"), crossed.rfind(R"("moved")"));
    EXPECT_EQ(crossed.find("card"), std::string::npos);
    for (Caller& each : crowd) EXPECT_EQ(each.take<Moved>().size(), 1);
    for (Caller& each : crowd) each.disconnect();
    rig.settle();
    EXPECT_EQ(ada.enter(Join{room}).spectators, 0);
    EXPECT_EQ(one.hub().sessions(), 1);
}

TEST_F(PostgresCluster, ShowsEveryServersRoomsPlayersAndBoards) {
    Caller stranger{two};
    EXPECT_EQ(stranger.get<RoomList>(FollowLobby{}).total, 0);
    seat_both({}, "h8 i9");
    const std::string hidden = ada.enter(Create{.is_private = true}).room;
    rig.wait(2s);
    EXPECT_EQ(stranger.take<LobbyChanged>().back().list.rooms.at(0).status, Status::playing);
    const auto page = stranger.get<ClubPage>(FollowClub{});
    ASSERT_EQ(page.online.total, 2);
    for (const Present& each : page.online.players) EXPECT_EQ(each.room, room);
    EXPECT_EQ(page.boards.at(0).moves, moves_of("h8 i9"));
    EXPECT_THAT(Caller{two}.get<Welcome>(Hello{.token = ada.token}).rooms, testing::UnorderedElementsAre(room, hidden));
    EXPECT_EQ(stranger.get<RoomList>(ListRooms{}).total, 1);
}

TEST_F(PostgresCluster, NeverGivesTwoRoomsOneCode) {
    std::set<std::string> codes;
    for (int i = 0; i < 70; ++i) codes.insert({ada.enter(Create{}).room, ming.enter(Create{}).room});
    one.stop();
    rig.wait(1s);
    Caller late = Caller::named(rig.start(), "late");
    for (int i = 0; i < 5; ++i) codes.insert(late.enter(Create{}).room);
    EXPECT_EQ(codes.size(), 145);
}

TEST_F(PostgresCluster, TwoWhoSeekAtTheSameMomentMeet) {
    std::set<const Node*> hosts;
    for (int game = 0; game < 2; ++game) {
        (game == 0 ? ada : ming).send(QuickMatch{});
        if (game == 1) rig.settle();
        (game == 0 ? ming : ada).send(QuickMatch{});
        rig.settle();
        room = std::get<Entered>(ada.reply_to(QuickMatch{}).value()).state.room;
        EXPECT_EQ(std::get<Entered>(ming.reply_to(QuickMatch{}).value()).state.room, room);
        hosts.insert(one.owns(room) ? &one : &two);
        ASSERT_EQ(ada.verdict(protocol::Resign{room}), "ok");
        rig.wait(1s);
    }
    EXPECT_EQ(hosts.size(), 2) << "one server keeps all quick games";
}

TEST_F(PostgresCluster, ARequestRepeatedOnAnotherServerMakesNothingTwice) {
    Caller again = sign_in(two, ada.token);
    EXPECT_EQ(ada.enter(QuickMatch{}).room, again.enter(QuickMatch{}).room);
    const Create challenge{.opponent = "小明"};
    EXPECT_EQ(ada.enter(challenge).room, again.enter(challenge).room);
    const CreateTournament friday{{.name = "Friday"}};
    EXPECT_EQ(ada.get<TournamentPage>(friday).tournament.id, again.get<TournamentPage>(friday).tournament.id);
}

TEST_F(PostgresCluster, ASeekerWhoComesBackMeetsWhoeverHasComeSinceElsewhere) {
    const std::string own = ada.enter(QuickMatch{}).room;
    ada.disconnect();
    rig.wait(1s);
    room = ming.enter(QuickMatch{}).room;
    ASSERT_TRUE(two.owns(room));
    ada = sign_in(one, ada.token);
    EXPECT_EQ(ada.enter(Join{own}).room, room);
    EXPECT_FALSE(one.owns(own));
}

TEST_F(PostgresCluster, AChallengeFindsItsGuestAndEndsWithABlock) {
    room = ada.enter(Create{.opponent = "小明"}).room;
    EXPECT_EQ(ming.take<Challenge>().at(0).room, room);
    EXPECT_EQ(sign_in(two, ming.token).take<Challenge>().size(), 1);
    ASSERT_EQ(ming.verdict(Block{"ada"}), "ok");
    EXPECT_EQ(ada.take<Closed>().at(0).reason, Closing::declined);
    room = ming.enter(QuickMatch{}).room;
    EXPECT_NE(ada.enter(QuickMatch{}).room, room);
}

TEST_F(PostgresCluster, HasOneLobbyChatInOneOrder) {
    for (Caller* each : {&ada, &ming}) each->get<ClubPage>(FollowClub{});
    for (const char* text : {"a", "b", "c"}) ASSERT_EQ((*text == 'b' ? ming : ada).verdict(LobbyChat{text}), "ok");
    rig.wait(server::limits::idle_claim + 1s);
    ASSERT_EQ(ming.verdict(LobbyChat{"d"}), "ok");
    for (Caller* each : {&ada, &ming}) {
        std::string said;
        for (const LobbyLine& line : each->take<LobbyLine>()) said += line.text;
        EXPECT_EQ(said, "abcd");
    }
    EXPECT_EQ(Caller{rig.start()}.get<ClubPage>(FollowClub{}).chat.size(), 4);
}

TEST_F(PostgresCluster, AModeratorsWordHoldsEverywhereAndIsSaidOnce) {
    make_ada_a_moderator();
    seat_both({}, "h8");
    ASSERT_EQ(ada.verdict(SetAbout{.announcement = "Tea"}), "ok");
    EXPECT_EQ(heard(ming, "about"), 1);
    EXPECT_EQ(heard(sign_in(two, ming.token), "about"), 1);
    ASSERT_EQ(ming.verdict(Report{"ada", "rude", room}), "ok");
    EXPECT_EQ(ada.take<ToModerate>().back().reports, 1);
    ASSERT_EQ(ada.verdict(Moderate{Measure::mute, "小明"}), "ok");
    EXPECT_EQ(heard(ming, "rights"), 1);
    EXPECT_EQ(ming.verdict(Chat{room, "hello"}), "muted");
}

TEST_F(PostgresCluster, ABanArrivesEvenIfTheBusDropsAllWordOfIt) {
    make_ada_a_moderator();
    rig.drops = [](std::string_view /*envelope*/) { return true; };
    ASSERT_EQ(ada.verdict(Moderate{Measure::ban, "小明"}), "ok");
    rig.wait(1100ms);
    EXPECT_EQ(ming.take<Goodbye>().at(0).why.code, Code::banned);
}

TEST_F(PostgresCluster, SigningOutAndTicketsHoldOnEveryServer) {
    const Hello hello{.ticket = ada.get<Ticket>(GetTicket{}).ticket};
    EXPECT_EQ(Caller{two}.get<Welcome>(hello).name, "ada");
    EXPECT_EQ(Caller{one}.verdict(hello), "bad_credentials");
    const Caller same_token = sign_in(one, ming.token);
    ASSERT_EQ(ming.verdict(SignOut{}), "ok");
    EXPECT_TRUE(same_token.inbox->hung_up);
}

TEST_F(PostgresCluster, AStrangerWhoSignsInWhileWatchingStaysAndCanChat) {
    seat_both({}, "h8");
    Caller visitor{two};
    visitor.enter(Watch{room});
    visitor.get<Welcome>(Hello{.name = "eve"});
    ASSERT_EQ(visitor.verdict(Chat{room, "hm"}), "ok");
    EXPECT_EQ(visitor.take<Said>().at(0).from, "eve");
    EXPECT_THAT(ming.take<Said>(), IsEmpty());
}

TEST_F(PostgresCluster, NoServerHelpsWithAnothersRatedGame) {
    seat_both({.clock = minute}, "h8 a1 i8 a3 j9 a5");
    const MayAnalyse running{Placement::of(study::Subject::of_game(15, moves_of("h8 a1 i8 a3 j9 a5")).board)};
    EXPECT_EQ(Caller{two}.verdict(running), "not_allowed");
    EXPECT_EQ(Caller{two}.verdict(MayAnalyse{}), "ok");
    EXPECT_EQ(ming.verdict(MayAnalyse{}), "not_allowed");
    ASSERT_EQ(ming.verdict(protocol::Resign{room}), "ok");
    EXPECT_EQ(ming.verdict(running), "ok");
}

TEST_F(PostgresCluster, ASlowGameWakesWhereItIsAskedForAndEndsOnce) {
    seat_both({.turn_time = 30s}, "h8 i9 j10");
    for (Caller* each : {&ada, &ming}) ASSERT_EQ(each->verdict(Leave{room}), "ok");
    rig.wait(server::limits::idle_slow_game + 2s);
    ASSERT_FALSE(one.owns(room) || two.owns(room));

    ming.send(PlayMove{room, point("a1")});
    ada.send(Watch{room});
    rig.settle();
    EXPECT_TRUE(ming.reply_to(PlayMove{}) && ada.reply_to(Watch{}));
    EXPECT_NE(one.owns(room), two.owns(room));
    EXPECT_TRUE(ada.take<protocol::SlowGame>().back().your_turn);
    ASSERT_EQ(ada.verdict(Leave{room}), "ok");
    rig.wait(32s);
    EXPECT_EQ(ming.take<protocol::SlowGame>().back().fate, Fate::won);
    EXPECT_EQ(one.hub().census().games + two.hub().census().games, 1);
}

TEST_F(PostgresCluster, HoldsATournamentForAll) {
    ming.get<TournamentList>(ListTournaments{.follow = true});
    const std::string id = enter_both();
    rig.wait(1s);
    EXPECT_GT(heard(ming, "tournaments"), 0);
    EXPECT_EQ(ming.verdict(BeginRound{{id}}), "not_allowed");
    ASSERT_EQ(ada.verdict(BeginRound{{id}}), "ok");
    room = ming.take<Paired>().at(0).room;
    for (Caller* each : {&ada, &ming}) each->enter(Join{room});
    play("h8 a1 i8 a3 j8 a5 k8 a7 l8");
    rig.wait(server::limits::idle_finished_tournament + 2s);
    ASSERT_FALSE(one.club->meets.find(id));

    Caller organiser = sign_in(two, ada.token);
    ASSERT_EQ(organiser.verdict(EnterResult{{{id}, 1, 1}, tournament::Verdict::second_wins}), "ok");
    EXPECT_EQ(ada.get<TournamentPage>(GetTournament{id}).tournament.standings.at(0).name, "小明");
}

}  // namespace
}  // namespace gobang::test

// What every back end of the store must do. It sees only the interfaces.

#include <gmock/gmock.h>

#include "server/base/limits.hpp"
#include "tests/common/actions.hpp"
#include "tests/server/in_process/test_database.hpp"

namespace gobang::server::store {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;

class EveryStore : public testing::Test {
public:
    PlayerId add(const std::string& name, PlayerKind kind = PlayerKind::person) {
        return players.create(check_name(name).value(), kind, Timestamp{1s}).value().id;
    }
    static FinishedGame win(const std::string& id, PlayerId winner, PlayerId loser, int plies = 9) {
        return {.id = id,
                .players = {winner, loser},
                .settings = {.rated = true},
                .plies = plies,
                .outcome = {Stone::black, Ending::five}};
    }
    static std::string ids(const std::vector<StoredGame>& list) {
        std::string text;
        for (const StoredGame& game : list) text += game.id;
        return text;
    }
    std::string ranked(Ranking by, Page page = all, std::optional<Rule> rule = {},
                       PlayerKind kind = PlayerKind::person) {
        std::string text;
        for (const RankedCareer& each : ratings.leaderboard(kind, rule, by, page, {}))
            text += std::to_string(each.rank) + each.name;
        return text;
    }

    static constexpr Page all{100};
    test::TestDatabase back_end;
    Store& store = back_end.writer();
    Players& players = *store.players;
    Games& games = *store.games;
    Ratings& ratings = *store.ratings;
    const PlayerId ada = add("Ada");
    const PlayerId bob = add("bob");
};

TEST_F(EveryStore, AWriteThatThrowsLeavesNothing) {
    const auto failing = [&] {
        add("cy");
        store.set_setting("key", "lost");
        throw std::logic_error{"half way"};
    };
    EXPECT_THROW(store.write(failing), std::logic_error);
    EXPECT_FALSE(players.find("cy"));
    for (const char* made : {"first", "second"}) {
        store.write([&] { EXPECT_EQ(store.setting_or("key", [&] { return made; }), "first"); });
    }
}

TEST_F(EveryStore, AnyBytesComeBackAsTheyWereAndFindOnlyThemselves) {
    using namespace std::string_literals;
    const std::array texts{"a"s, "a\0b"s, "a\001"s + "00b", "a\xff"s, "小\0明"s, "小明"s, "?1 $1 '\\"s, ""s};
    for (const std::string& text : texts) store.set_setting(text, text);
    for (const std::string& text : texts) {
        EXPECT_EQ(store.setting(text), text);
        EXPECT_FALSE(games.find(text));
    }
}

TEST_F(EveryStore, NamesAreInTheOrderOfTheirBytesInAnyLocale) {
    for (const char* name : {"élan", "zoe", "a_z", "a-z"}) add(name);
    std::string names;
    for (const Account& each : players.all()) names += each.name + ' ';
    EXPECT_EQ(names, "a-z a_z Ada bob zoe élan ");
}

TEST_F(EveryStore, ANameHasOneHolderUntilTheyAreRenamedOrRemoved) {
    Players& all = players;
    EXPECT_EQ(all.create(check_name("ADA").value(), PlayerKind::bot, {}).error().code, Code::name_taken);
    EXPECT_FALSE(all.rename(bob, check_name("ada").value()));
    EXPECT_TRUE(all.rename(ada, check_name("'; 小明 --").value()));
    EXPECT_EQ(all.find_by_name("'; 小明 --").value().id, ada);
    EXPECT_EQ(all.get(ada).joined_at, Timestamp{1s});

    all.set_password_hash(bob, "hash");
    all.add_token(bob, "digest", {});
    all.remove(bob);
    const Account gone = all.get(bob);
    EXPECT_TRUE(gone.deleted && gone.banned && !gone.password_hash && gone.name == deleted_name);
    EXPECT_FALSE(all.use_token("digest", {}));
    EXPECT_FALSE(all.find(gone.public_id));
    EXPECT_NE(add("bob"), bob);
    EXPECT_EQ(all.all().size(), 2U);
}

TEST_F(EveryStore, AnIdIsNobodysName) {
    const std::string id = players.get(ada).public_id;
    for (const std::string& name : {id, name_key(id), std::string{"Computer-1"}}) {
        EXPECT_FALSE(players.create(check_name(name).value(), PlayerKind::person, {})) << name;
        EXPECT_FALSE(players.rename(bob, check_name(name).value())) << name;
    }
    EXPECT_EQ(players.find(id).value().id, ada);
    EXPECT_EQ(players.find("computer-8").value().id, computer_id(8));
}

TEST_F(EveryStore, TheTokenUnusedForLongestGivesWayAndOthersCanBeRevoked) {
    Players& all = players;
    for (int i = 0; i < limits::tokens_per_player; ++i) all.add_token(ada, std::to_string(i), Timestamp{i * 1s});
    ASSERT_EQ(all.use_token("0", Timestamp{24h}).value().id, ada);
    all.add_token(ada, "new", Timestamp{25h});
    EXPECT_FALSE(all.use_token("1", Timestamp{26h}));
    all.revoke_token("2");
    EXPECT_EQ(all.token_digests(ada).size(), limits::tokens_per_player - 1);
    all.revoke_tokens(ada, "0");
    EXPECT_THAT(all.token_digests(ada), ElementsAre("0"));
}

TEST_F(EveryStore, AChangeIsTakenOnce) {
    back_end.another().players->mark_changed(bob);
    back_end.another().players->mark_changed(bob);
    EXPECT_THAT(players.take_changed(), ElementsAre(bob));
    EXPECT_THAT(players.take_changed(), ElementsAre());
}

TEST_F(EveryStore, AGameComesBackWholeAndRated) {
    const FinishedGame played{"a",
                              {bob, ada},
                              {{19, Rule::renju, Opening::swap2}, TimeControl{60s, 2s}, true},
                              true,
                              {test::action("h8"), test::action("white"), test::action("pass")},
                              2,
                              {Stone::white, Ending::five, {{0, 0}, {1, 1}}},
                              Timestamp{5s},
                              Timestamp{9s}};
    games.record(played);
    const StoredGame game = games.find("a").value();
    EXPECT_TRUE(game.players == played.players && game.settings == played.settings && game.actions == played.actions &&
                game.outcome == played.outcome);
    EXPECT_TRUE(game.is_private && game.plies == 2 && game.started_at == played.started_at &&
                game.ended_at == played.ended_at);
    EXPECT_EQ(game.names, (ByStone<std::string>{"bob", "Ada"}));
    EXPECT_EQ(game.ratings.before.white, 1500);
    EXPECT_NEAR(game.ratings.after.white.value(), 1662.3, 0.05);
    EXPECT_THAT(ratings.history(ada, 5), ElementsAre(std::pair{played.ended_at, *game.ratings.after.white}));
    const auto careers = ratings.of_player(players.get(bob));
    ASSERT_EQ(careers.size(), 2U);
    EXPECT_TRUE(!careers[0].rule && careers[1].rule == Rule::renju && careers[1].rank == 2 && careers[1].losses == 1);
    EXPECT_FALSE(games.find("A"));
}

TEST_F(EveryStore, ListsGoOnFromAnyGame) {
    const PlayerId cy = add("cy");
    auto hidden = win("p", ada, bob);
    hidden.is_private = true;
    for (const FinishedGame& game :
         {win("a", ada, bob), win("b", bob, cy), hidden, win("c", cy, ada), win("d", bob, ada), win("e", ada, bob)}) {
        games.record(game);
    }
    const auto two_before = [&](const char* id) { return GamePage{.limit = 2, .before = games.serial_of(id).value()}; };
    EXPECT_EQ(ids(games.latest(two_before("d"))), "cb");
    EXPECT_EQ(ids(games.latest(two_before("p"))), "ba");
    EXPECT_EQ(ids(games.latest(two_before("a"))), "");
    EXPECT_EQ(ids(games.of_player(bob, false, two_before("e"))), "db");
    EXPECT_EQ(ids(games.of_player(bob, true, two_before("e"))), "dp");
    EXPECT_EQ(ids(games.of_player(bob, true, two_before("c"))), "pb");
    ASSERT_TRUE(games.annul("d"));
    EXPECT_EQ(ids(games.latest(two_before("d"))), "cb");
    EXPECT_FALSE(games.serial_of("none"));
}

TEST_F(EveryStore, ListsHideWhatIsPrivateAbortedOrAnnulled) {
    auto hidden = win("p", ada, bob, 9);
    hidden.is_private = true;
    auto aborted = win("x", ada, bob);
    aborted.outcome = {};
    for (const FinishedGame& game :
         {win("a", ada, bob, 11), hidden, aborted, win("b", bob, ada, 13), win("c", ada, bob, 9)}) {
        games.record(game);
    }
    EXPECT_EQ(ids(games.latest({100})), "cba");
    EXPECT_EQ(ids(games.of_player(bob, true, {3, 1})), "bpa");
    EXPECT_EQ(ids(games.fastest_wins(PlayerKind::person, {}, all, {})), "cab");
    EXPECT_EQ(ids(games.fastest_wins(PlayerKind::person, Rule::caro, all, {})), "");

    for (const char* id : {"a", "p", "c"}) ASSERT_TRUE(games.annul(id));
    store.catch_up(std::nullopt);
    EXPECT_FALSE(games.annul("a") || games.annul("none"));
    EXPECT_TRUE(games.find("a")->annulled);
    EXPECT_EQ(ids(games.of_player(bob, true, {100})), "b");
    EXPECT_EQ(games.find("b")->ratings.before.black, 1500);
    EXPECT_EQ(ranked(Ranking::rating), "1bob2Ada");
}

TEST_F(EveryStore, BotsAreRankedApartAndTheBannedNowhere) {
    const PlayerId robot = add("robot", PlayerKind::bot);
    for (const FinishedGame& game : {win("a", ada, robot), win("b", ada, robot), win("c", bob, ada)})
        games.record(game);
    EXPECT_EQ(ranked(Ranking::rating), "1bob2Ada");
    EXPECT_EQ(ranked(Ranking::wins, {1, 1}, Rule::freestyle), "2bob");
    EXPECT_EQ(ranked(Ranking::rating, all, {}, PlayerKind::bot), "1robot");
    for (const bool banned : {true, false}) {
        players.set_banned(bob, banned);
        store.catch_up(bob);
        EXPECT_EQ(ranked(Ranking::rating), banned ? "1Ada" : "1bob2Ada");
        EXPECT_EQ(ids(games.fastest_wins(PlayerKind::person, {}, all, {})), banned ? "ab" : "abc");
        EXPECT_EQ(ratings.of_player(players.get(bob)).at(0).rank, 1);
    }
}

TEST_F(EveryStore, TheJournalGivesItsOpenRoomsAndNamesAGap) {
    Journal& journal = *store.journal;
    JournalPosition end = 0;
    const auto append = [&](const std::string& lines) {
        journal.append(end, lines);
        end += std::ssize(lines);
    };
    append(journal_line("CUT", RoomHeader{}));
    const JournalPosition kept = end;
    append(journal_line("OPEN", RoomHeader{}) + journal_line("SHUT", RoomHeader{}));
    append(journal_line("OPEN", Seeking{}) + journal_line("SHUT", RoomClosed{}));
    journal.cut_before(kept);
    const StoredJournal stored = journal.read();
    EXPECT_EQ(stored.end, end);
    ASSERT_EQ(stored.rooms.size(), 1U);
    EXPECT_TRUE(stored.rooms.front().code == "OPEN" && stored.rooms.front().position == kept &&
                stored.rooms.front().entries.size() == 1);
    journal.append(end + 1, journal_line("OPEN", RoomClosed{}));
    EXPECT_THROW(journal.read(), StoreError);
}

TEST_F(EveryStore, RanksAPeriodByItsOwnGames) {
    const PlayerId cy = add("cy");
    const auto record = [&](const std::string& id, PlayerId winner, PlayerId loser, Millis at) {
        FinishedGame game = win(id, winner, loser);
        game.ended_at = Timestamp{at};
        games.record(game);
    };
    for (const char* id : {"a", "b", "c"}) record(id, ada, cy, 1s);
    record("d", bob, ada, 2s);
    record("e", cy, bob, 3s);
    const Period period{Timestamp{2s}, Timestamp{3s}};
    const auto ranked = ratings.leaderboard(PlayerKind::person, {}, Ranking::wins, all, {.period = period});
    ASSERT_EQ(ranked.size(), 2);
    EXPECT_EQ(std::tuple(ranked[0].name, ranked[0].wins, ranked[1].rank, ranked[1].games(), ranked[1].losses),
              std::tuple("bob", 1, 2, 1, 1));
    const RatingChanges changes = games.find("d")->ratings;
    EXPECT_DOUBLE_EQ(ranked[1].change.value(), *changes.after.white - *changes.before.white);
    EXPECT_TRUE(ratings.leaderboard(PlayerKind::person, Rule::caro, Ranking::wins, all, {.period = period}).empty());
    EXPECT_EQ(ids(games.fastest_wins(PlayerKind::person, {}, all, period)), "d");
    EXPECT_EQ(games.rated_in({}, 4), 4);
    EXPECT_EQ(games.score(cy, ada), (protocol::HeadToHead{0, 3, 0}));
}

TEST_F(EveryStore, WinsOverThrowawayNamesEstablishNothingAndAbsenceUndoesIt) {
    const PlayerId cheat = add("cheat");
    for (int i = 0; i < 140; ++i) {
        const std::string id = std::to_string(i);
        games.record(win("x" + id, cheat, add("throwaway" + id)));
        if (i < 30) games.record(i % 2 == 0 ? win(id, ada, bob) : win(id, bob, ada));
    }
    EXPECT_EQ(ranked(Ranking::rating, {1}), "1cheat");
    const Career career = ratings.of_player(players.get(ada)).at(0);
    for (Timestamp at{}; at < Timestamp{std::chrono::days{1000}}; at += std::chrono::days{4}) {
        const auto established = ratings.leaderboard(PlayerKind::person, {}, Ranking::rating, all, {at});
        EXPECT_EQ(std::ranges::count(established, "cheat", &RankedCareer::name), 0);
        EXPECT_NE(std::ranges::count(established, "Ada", &RankedCareer::name) == 1, career.rating_at(at).provisional());
    }
    EXPECT_FALSE(career.rating.provisional());
}

TEST_F(EveryStore, KeepsRightsAndBlocksAndFindsMembersByThem) {
    players.set_rights(bob, {.muted = true, .pending = true});
    EXPECT_EQ(players.get(bob).rights, (Rights{.muted = true, .pending = true}));
    EXPECT_EQ(players.pending_names(), 1);
    EXPECT_EQ(players.list(Group::muted, "", all).at(0).name, "bob");
    EXPECT_EQ(players.list(Group::all, "aD", all).at(0).name, "Ada");
    EXPECT_TRUE(players.list(Group::all, "%", all).empty());

    for (int times = 0; times < 2; ++times) players.set_blocked(ada, bob, true);
    EXPECT_THAT(players.blocked_by(ada), ElementsAre(bob));
    EXPECT_THAT(players.blocked_by(bob), ElementsAre());
    players.remove(bob);
    EXPECT_THAT(players.blocked_by(ada), ElementsAre());
}

TEST_F(EveryStore, KeepsConversationsApartAndForgetsADeletedSpeaker) {
    Chats& chats = *store.chats;
    chats.add("A", {.at = Timestamp{2s}, .speaker = bob, .color = Stone::white, .text = "二"});
    chats.add("A", {.at = Timestamp{1s}, .speaker = ada, .text = "一"});
    chats.add("B", {.at = Timestamp{1s}, .speaker = ada, .text = "三", .spectators_only = true});
    EXPECT_EQ(chats.read("A").at(0).name + chats.read("A").at(1).text, "Ada二");
    chats.drop("A", Timestamp{1s});
    EXPECT_EQ(chats.read("A").at(0).color, Stone::white);
    EXPECT_TRUE(chats.read("B").at(0).spectators_only);
    players.remove(bob);
    EXPECT_TRUE(chats.read("A").empty());
}

TEST_F(EveryStore, ListsSlowGamesByWhatIsDueAndPutsOffOnlyThoseThatRun) {
    SlowGames& slow = *store.slow_games;
    const ByStone<SlowSide> sides{{ada, "Ada"}, {bob, "bob"}};
    const SlowGame running{"RUN", sides, 5s, Timestamp{2s}, 3, Stone::white, OfferKind::draw};
    SlowGame over{
        .room = "OVER", .sides = sides, .due_at = Timestamp{1s}, .ending = Ending::five, .winner = Stone::black};
    over.sides.white.has_news = true;
    for (const SlowGame& game : {running, over}) slow.put(game);
    EXPECT_THAT(slow.of_player(ada, 10), ElementsAre(running));
    EXPECT_THAT(slow.of_player(bob, 10), ElementsAre(running, over));
    slow.put_off_overdue(Timestamp{10s}, 1min);
    EXPECT_THAT(slow.next_due(10), ElementsAre(std::pair{Timestamp{1s}, "OVER"}, std::pair{Timestamp{15s}, "RUN"}));

    for (const auto& [line, afresh] : {std::pair{"a\n", true}, {"b\n", true}, {"c\n", false}})
        slow.add_entries("RUN", line, afresh);
    EXPECT_EQ(slow.entries("RUN"), "b\nc\n");
    slow.remove("RUN");
    EXPECT_FALSE(slow.find("RUN"));
}

TEST_F(EveryStore, HoldsOneOpenReportForEachComplaintAndALog) {
    Moderation& moderation = *store.moderation;
    const Report report{.reporter = ada, .accused = bob, .reason = "rude"};
    const ReportId first = moderation.file(report);
    EXPECT_EQ(moderation.file(report), first);
    const ReportId second = moderation.file({.reporter = bob, .accused = ada, .room = "ROOM"});
    moderation.close(second);
    EXPECT_EQ(moderation.reports(all).at(0).id, first);
    EXPECT_FALSE(moderation.find(second)->open);
    EXPECT_EQ(moderation.open_reports(std::nullopt), 1);
    EXPECT_EQ(moderation.open_reports(bob), 0);

    for (const char* action : {"mute", "ban"}) moderation.note({.action = action, .player = bob});
    EXPECT_EQ(moderation.log({1, 1}).at(0).action, "mute");
}

TEST_F(EveryStore, HoldsATournamentAsItsEventsBesideItsLineInTheLists) {
    namespace happened = tournament::event;
    Tournaments& tournaments = *store.tournaments;
    const tournament::Plan plan{.name = "周五  night",
                                .system = tournament::System::knockout,
                                .settings = {{19, Rule::renju, Opening::swap2}, TimeControl{1min, 2s}, true},
                                .games = 2,
                                .starts_at = Timestamp{5s},
                                .pause = 0s,
                                .tie_breaks = {tournament::TieBreak::wins}};
    const tournament::Events events{
        happened::Planned{plan},      happened::OrganiserSet{ada},
        happened::Entered{bob, 1500}, happened::Entered{{}, {}, "Bo  Li -"},
        happened::Announced{""},      happened::Drafted{{{1, 2, 1, true}}},
        happened::DraftBegan{},       happened::Decided{{1, 1}, tournament::Verdict::second_forfeits, "game", true}};
    tournaments.put({"T"});
    EXPECT_THAT(tournaments.unfinished(), ElementsAre("T"));
    int serial = 0;
    for (const tournament::Event& event : events) tournaments.append("T", ++serial, Timestamp{9s}, event);

    const tournament::Tournament found = tournaments.find("T").value();
    EXPECT_EQ(found.plan(), plan);
    EXPECT_EQ(found.entrant(2).name, "Bo  Li -");
    EXPECT_EQ(*found.find({1, 1}),
              (tournament::Board{{1, 2, 1, true}, {}, tournament::Verdict::second_forfeits, "game", true}));
    EXPECT_FALSE(tournaments.find("t"));

    tournaments.put(TournamentHead::of("T", found));
    EXPECT_THAT(tournaments.list(all), ElementsAre(TournamentHead::of("T", found)));
    EXPECT_THAT(tournaments.unfinished(), testing::IsEmpty());
    for (const int rank : {1, 2}) tournaments.set_places("T", {{bob, rank}});
    EXPECT_THAT(tournaments.places_of(bob, 10), ElementsAre(protocol::Place{"T", plan.name, 2, 2, Timestamp{9s}}));

    tournaments.append("T", serial + 2, {}, happened::Ended{});
    EXPECT_THROW(tournaments.find("T"), StoreError);
}

}  // namespace
}  // namespace gobang::server::store

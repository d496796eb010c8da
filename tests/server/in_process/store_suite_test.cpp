// What every back end of the store must do. It sees only the interfaces.

#include <gmock/gmock.h>

#include "server/base/limits.hpp"
#include "server/sqlite/schema.hpp"
#include "server/sqlite/sqlite_store.hpp"
#include "tests/common/actions.hpp"

namespace gobang::server::store {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;

/// A back end gives a new and empty `store`.
struct Sqlite {
    Sqlite() { migrate(database); }

    Database database{":memory:", Database::Access::write};
    SqliteStore store{database};
};

template <class BackEnd>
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
    BackEnd back_end;
    Store& store = back_end.store;
    Players& players = *store.players;
    Games& games = *store.games;
    Ratings& ratings = *store.ratings;
    const PlayerId ada = add("Ada");
    const PlayerId bob = add("bob");
};

TYPED_TEST_SUITE(EveryStore, testing::Types<Sqlite>, );

TYPED_TEST(EveryStore, AWriteThatThrowsLeavesNothing) {
    const auto failing = [&] {
        this->add("cy");
        this->store.set_setting("key", "lost");
        throw std::logic_error{"half way"};
    };
    EXPECT_THROW(this->store.write(failing), std::logic_error);
    EXPECT_FALSE(this->players.find("cy"));
    for (const char* made : {"first", "second"}) {
        this->store.write([&] { EXPECT_EQ(this->store.setting_or("key", [&] { return made; }), "first"); });
    }
}

TYPED_TEST(EveryStore, ANameHasOneHolderUntilTheyAreRenamedOrRemoved) {
    Players& all = this->players;
    EXPECT_EQ(all.create(check_name("ADA").value(), PlayerKind::bot, {}).error().code, Code::name_taken);
    EXPECT_FALSE(all.rename(this->bob, check_name("ada").value()));
    EXPECT_TRUE(all.rename(this->ada, check_name("'; 小明 --").value()));
    EXPECT_EQ(all.find_by_name("'; 小明 --").value().id, this->ada);
    EXPECT_EQ(all.get(this->ada).joined_at, Timestamp{1s});

    all.set_password_hash(this->bob, "hash");
    all.add_token(this->bob, "digest", {});
    all.remove(this->bob);
    const Account gone = all.get(this->bob);
    EXPECT_TRUE(gone.deleted && gone.banned && !gone.password_hash && gone.name == deleted_name);
    EXPECT_FALSE(all.use_token("digest", {}));
    EXPECT_FALSE(all.find(gone.public_id));
    EXPECT_NE(this->add("bob"), this->bob);
    EXPECT_EQ(all.all().size(), 2U);
}

TYPED_TEST(EveryStore, AnIdIsNobodysName) {
    const std::string id = this->players.get(this->ada).public_id;
    for (const std::string& name : {id, name_key(id), std::string{"Computer-1"}}) {
        EXPECT_FALSE(this->players.create(check_name(name).value(), PlayerKind::person, {})) << name;
        EXPECT_FALSE(this->players.rename(this->bob, check_name(name).value())) << name;
    }
    EXPECT_EQ(this->players.find(id).value().id, this->ada);
    EXPECT_EQ(this->players.find("computer-8").value().id, computer_id(8));
}

TYPED_TEST(EveryStore, TheTokenUnusedForLongestGivesWayAndOthersCanBeRevoked) {
    Players& all = this->players;
    for (int i = 0; i < limits::tokens_per_player; ++i) all.add_token(this->ada, std::to_string(i), Timestamp{i * 1s});
    ASSERT_EQ(all.use_token("0", Timestamp{24h}).value().id, this->ada);
    all.add_token(this->ada, "new", Timestamp{25h});
    EXPECT_FALSE(all.use_token("1", Timestamp{26h}));
    all.revoke_token("2");
    EXPECT_EQ(all.token_digests(this->ada).size(), limits::tokens_per_player - 1);
    all.revoke_tokens(this->ada, "0");
    EXPECT_THAT(all.token_digests(this->ada), ElementsAre("0"));
}

TYPED_TEST(EveryStore, AChangeIsTakenOnce) {
    this->players.mark_changed(this->bob);
    this->players.mark_changed(this->bob);
    EXPECT_THAT(this->players.take_changed(), ElementsAre(this->bob));
    EXPECT_THAT(this->players.take_changed(), ElementsAre());
}

TYPED_TEST(EveryStore, AGameComesBackWholeAndRated) {
    const FinishedGame played{"a",
                              {this->bob, this->ada},
                              {{19, Rule::renju, Opening::swap2}, TimeControl{60s, 2s}, true},
                              true,
                              {test::action("h8"), test::action("white"), test::action("pass")},
                              2,
                              {Stone::white, Ending::five, {{0, 0}, {1, 1}}},
                              Timestamp{5s},
                              Timestamp{9s}};
    this->games.record(played);
    const StoredGame game = this->games.find("a").value();
    EXPECT_TRUE(game.players == played.players && game.settings == played.settings && game.actions == played.actions &&
                game.outcome == played.outcome);
    EXPECT_TRUE(game.is_private && game.plies == 2 && game.started_at == played.started_at &&
                game.ended_at == played.ended_at);
    EXPECT_EQ(game.names, (ByStone<std::string>{"bob", "Ada"}));
    EXPECT_EQ(game.ratings.before.white, 1500);
    EXPECT_NEAR(game.ratings.after.white.value(), 1662.3, 0.05);
    EXPECT_THAT(this->ratings.history(this->ada, 5),
                ElementsAre(std::pair{played.ended_at, *game.ratings.after.white}));
    const auto careers = this->ratings.of_player(this->players.get(this->bob));
    ASSERT_EQ(careers.size(), 2U);
    EXPECT_TRUE(!careers[0].rule && careers[1].rule == Rule::renju && careers[1].rank == 2 && careers[1].losses == 1);
    EXPECT_FALSE(this->games.find("A"));
}

TYPED_TEST(EveryStore, ListsHideWhatIsPrivateAbortedOrAnnulled) {
    auto hidden = this->win("p", this->ada, this->bob, 9);
    hidden.is_private = true;
    auto aborted = this->win("x", this->ada, this->bob);
    aborted.outcome = {};
    for (const FinishedGame& game :
         {this->win("a", this->ada, this->bob, 11), hidden, aborted, this->win("b", this->bob, this->ada, 13),
          this->win("c", this->ada, this->bob, 9)}) {
        this->games.record(game);
    }
    EXPECT_EQ(this->ids(this->games.latest(this->all)), "cba");
    EXPECT_EQ(this->ids(this->games.of_player(this->bob, true, {3, 1})), "bpa");
    EXPECT_EQ(this->ids(this->games.fastest_wins(PlayerKind::person, {}, this->all, {})), "cab");
    EXPECT_EQ(this->ids(this->games.fastest_wins(PlayerKind::person, Rule::caro, this->all, {})), "");

    for (const char* id : {"a", "p", "c"}) ASSERT_TRUE(this->games.annul(id));
    this->store.catch_up(std::nullopt);
    EXPECT_FALSE(this->games.annul("a") || this->games.annul("none"));
    EXPECT_TRUE(this->games.find("a")->annulled);
    EXPECT_EQ(this->ids(this->games.of_player(this->bob, true, this->all)), "b");
    EXPECT_EQ(this->games.find("b")->ratings.before.black, 1500);
    EXPECT_EQ(this->ranked(Ranking::rating), "1bob2Ada");
}

TYPED_TEST(EveryStore, BotsAreRankedApartAndTheBannedNowhere) {
    const PlayerId robot = this->add("robot", PlayerKind::bot);
    for (const FinishedGame& game :
         {this->win("a", this->ada, robot), this->win("b", this->ada, robot), this->win("c", this->bob, this->ada)})
        this->games.record(game);
    EXPECT_EQ(this->ranked(Ranking::rating), "1bob2Ada");
    EXPECT_EQ(this->ranked(Ranking::wins, {1, 1}, Rule::freestyle), "2bob");
    EXPECT_EQ(this->ranked(Ranking::rating, this->all, {}, PlayerKind::bot), "1robot");
    for (const bool banned : {true, false}) {
        this->players.set_banned(this->bob, banned);
        this->store.catch_up(this->bob);
        EXPECT_EQ(this->ranked(Ranking::rating), banned ? "1Ada" : "1bob2Ada");
        EXPECT_EQ(this->ids(this->games.fastest_wins(PlayerKind::person, {}, this->all, {})), banned ? "ab" : "abc");
        EXPECT_EQ(this->ratings.of_player(this->players.get(this->bob)).at(0).rank, 1);
    }
}

TYPED_TEST(EveryStore, TheJournalGivesItsOpenRoomsAndNamesAGap) {
    Journal& journal = *this->store.journal;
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

TYPED_TEST(EveryStore, RanksAPeriodByItsOwnGames) {
    const PlayerId cy = this->add("cy");
    const auto record = [&](const std::string& id, PlayerId winner, PlayerId loser, Millis at) {
        FinishedGame game = this->win(id, winner, loser);
        game.ended_at = Timestamp{at};
        this->games.record(game);
    };
    for (const char* id : {"a", "b", "c"}) record(id, this->ada, cy, 1s);
    record("d", this->bob, this->ada, 2s);
    record("e", cy, this->bob, 3s);
    const Period period{Timestamp{2s}, Timestamp{3s}};
    const auto ranked = this->ratings.leaderboard(PlayerKind::person, {}, Ranking::wins, this->all, {.period = period});
    ASSERT_EQ(ranked.size(), 2);
    EXPECT_EQ(std::tuple(ranked[0].name, ranked[0].wins, ranked[1].rank, ranked[1].games(), ranked[1].losses),
              std::tuple("bob", 1, 2, 1, 1));
    const RatingChanges changes = this->games.find("d")->ratings;
    EXPECT_DOUBLE_EQ(ranked[1].change.value(), *changes.after.white - *changes.before.white);
    EXPECT_TRUE(this->ratings.leaderboard(PlayerKind::person, Rule::caro, Ranking::wins, this->all, {.period = period})
                    .empty());
    EXPECT_EQ(this->ids(this->games.fastest_wins(PlayerKind::person, {}, this->all, period)), "d");
    EXPECT_EQ(this->games.rated_in({}, 4), 4);
    EXPECT_EQ(this->games.score(cy, this->ada), (protocol::HeadToHead{0, 3, 0}));
}

TYPED_TEST(EveryStore, WinsOverThrowawayNamesEstablishNothingAndAbsenceUndoesIt) {
    const PlayerId cheat = this->add("cheat");
    for (int i = 0; i < 140; ++i) {
        const std::string id = std::to_string(i);
        this->games.record(this->win("x" + id, cheat, this->add("throwaway" + id)));
        if (i < 30)
            this->games.record(i % 2 == 0 ? this->win(id, this->ada, this->bob) : this->win(id, this->bob, this->ada));
    }
    EXPECT_EQ(this->ranked(Ranking::rating, {1}), "1cheat");
    const Career career = this->ratings.of_player(this->players.get(this->ada)).at(0);
    for (Timestamp at{}; at < Timestamp{std::chrono::days{1000}}; at += std::chrono::days{4}) {
        const auto established = this->ratings.leaderboard(PlayerKind::person, {}, Ranking::rating, this->all, {at});
        EXPECT_EQ(std::ranges::count(established, "cheat", &RankedCareer::name), 0);
        EXPECT_NE(std::ranges::count(established, "Ada", &RankedCareer::name) == 1, career.rating_at(at).provisional());
    }
    EXPECT_FALSE(career.rating.provisional());
}

TYPED_TEST(EveryStore, KeepsRightsAndBlocksAndFindsMembersByThem) {
    this->players.set_rights(this->bob, {.muted = true, .pending = true});
    EXPECT_EQ(this->players.get(this->bob).rights, (Rights{.muted = true, .pending = true}));
    EXPECT_EQ(this->players.pending_names(), 1);
    EXPECT_EQ(this->players.list(Group::muted, "", this->all).at(0).name, "bob");
    EXPECT_EQ(this->players.list(Group::all, "aD", this->all).at(0).name, "Ada");
    EXPECT_TRUE(this->players.list(Group::all, "%", this->all).empty());

    for (int times = 0; times < 2; ++times) this->players.set_blocked(this->ada, this->bob, true);
    EXPECT_THAT(this->players.blocked_by(this->ada), ElementsAre(this->bob));
    EXPECT_THAT(this->players.blocked_by(this->bob), ElementsAre());
    this->players.remove(this->bob);
    EXPECT_THAT(this->players.blocked_by(this->ada), ElementsAre());
}

TYPED_TEST(EveryStore, KeepsConversationsApartAndForgetsADeletedSpeaker) {
    Chats& chats = *this->store.chats;
    chats.add("A", {.at = Timestamp{2s}, .speaker = this->bob, .color = Stone::white, .text = "二"});
    chats.add("A", {.at = Timestamp{1s}, .speaker = this->ada, .text = "一"});
    chats.add("B", {.at = Timestamp{1s}, .speaker = this->ada, .text = "三", .spectators_only = true});
    EXPECT_EQ(chats.read("A").at(0).name + chats.read("A").at(1).text, "Ada二");
    chats.drop("A", Timestamp{1s});
    EXPECT_EQ(chats.read("A").at(0).color, Stone::white);
    EXPECT_TRUE(chats.read("B").at(0).spectators_only);
    this->players.remove(this->bob);
    EXPECT_TRUE(chats.read("A").empty());
}

TYPED_TEST(EveryStore, ListsSlowGamesByWhatIsDueAndPutsOffOnlyThoseThatRun) {
    SlowGames& slow = *this->store.slow_games;
    const ByStone<SlowSide> sides{{this->ada, "Ada"}, {this->bob, "bob"}};
    const SlowGame running{"RUN", sides, 5s, Timestamp{2s}, 3, Stone::white, OfferKind::draw};
    SlowGame over{
        .room = "OVER", .sides = sides, .due_at = Timestamp{1s}, .ending = Ending::five, .winner = Stone::black};
    over.sides.white.has_news = true;
    for (const SlowGame& game : {running, over}) slow.put(game);
    EXPECT_THAT(slow.of_player(this->ada, 10), ElementsAre(running));
    EXPECT_THAT(slow.of_player(this->bob, 10), ElementsAre(running, over));
    slow.put_off_overdue(Timestamp{10s}, 1min);
    EXPECT_THAT(slow.next_due(10), ElementsAre(std::pair{Timestamp{1s}, "OVER"}, std::pair{Timestamp{15s}, "RUN"}));

    for (const auto& [line, afresh] : {std::pair{"a\n", true}, {"b\n", true}, {"c\n", false}})
        slow.add_entries("RUN", line, afresh);
    EXPECT_EQ(slow.entries("RUN"), "b\nc\n");
    slow.remove("RUN");
    EXPECT_FALSE(slow.find("RUN"));
}

TYPED_TEST(EveryStore, HoldsOneOpenReportForEachComplaintAndALog) {
    Moderation& moderation = *this->store.moderation;
    const Report report{.reporter = this->ada, .accused = this->bob, .reason = "rude"};
    const ReportId first = moderation.file(report);
    EXPECT_EQ(moderation.file(report), first);
    const ReportId second = moderation.file({.reporter = this->bob, .accused = this->ada, .room = "ROOM"});
    moderation.close(second);
    EXPECT_EQ(moderation.reports(this->all).at(0).id, first);
    EXPECT_FALSE(moderation.find(second)->open);
    EXPECT_EQ(moderation.open_reports(std::nullopt), 1);
    EXPECT_EQ(moderation.open_reports(this->bob), 0);

    for (const char* action : {"mute", "ban"}) moderation.note({.action = action, .player = this->bob});
    EXPECT_EQ(moderation.log({1, 1}).at(0).action, "mute");
}

TYPED_TEST(EveryStore, HoldsATournamentAsItsEventsBesideItsLineInTheLists) {
    namespace happened = tournament::event;
    Tournaments& tournaments = *this->store.tournaments;
    const tournament::Plan plan{.name = "周五  night",
                                .system = tournament::System::knockout,
                                .settings = {{19, Rule::renju, Opening::swap2}, TimeControl{1min, 2s}, true},
                                .games = 2,
                                .starts_at = Timestamp{5s},
                                .pause = 0s,
                                .tie_breaks = {tournament::TieBreak::wins}};
    const tournament::Events events{happened::Planned{plan},
                                    happened::OrganiserSet{this->ada},
                                    happened::Entered{this->bob, 1500},
                                    happened::Entered{{}, {}, "Bo  Li -"},
                                    happened::Announced{""},
                                    happened::Drafted{{{1, 2, 1, true}}},
                                    happened::DraftBegan{},
                                    happened::Decided{{1, 1}, tournament::Verdict::second_forfeits, "game", true}};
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
    EXPECT_THAT(tournaments.list(this->all), ElementsAre(TournamentHead::of("T", found)));
    EXPECT_THAT(tournaments.unfinished(), testing::IsEmpty());
    for (const int rank : {1, 2}) tournaments.set_places("T", {{this->bob, rank}});
    EXPECT_THAT(tournaments.places_of(this->bob, 10),
                ElementsAre(protocol::Place{"T", plan.name, 2, 2, Timestamp{9s}}));

    tournaments.append("T", serial + 2, {}, happened::Ended{});
    EXPECT_THROW(tournaments.find("T"), StoreError);
}

}  // namespace
}  // namespace gobang::server::store

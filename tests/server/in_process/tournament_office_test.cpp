// Who may do what to a tournament, how it is shown and exported, and its limits.

#include "common/records/trf.hpp"
#include "common/text/ascii.hpp"
#include "tests/server/in_process/club_night.hpp"
#include "tests/support/pattern.hpp"

namespace gobang::test {
namespace {

using namespace std::chrono_literals;
using namespace protocol;
using tournament::System;

class Organising : public ClubNight {
public:
    std::string add(const std::vector<Newcomer>& list) { return boss.verdict(AddEntrants{{id}, {}, {}, list}); }
    std::string exported(ExportFormat format) { return boss.get<Exported>(ExportTournament{id, format}).text; }
    std::string listed() {
        std::string names;
        for (const TournamentSummary& each : boss.get<TournamentList>(ListTournaments{}).tournaments)
            names += each.name;
        return names;
    }
};

TEST_F(Organising, IsForItsOrganisersAlone) {
    open({}, 3);
    const std::vector<Request> theirs{
        EditTournament{{id}, {"x"}}, AddEntrants{{id}, "x"},  JoinTournament{{{id}, 2}}, Withdraw{{{id}, 3}},
        BookBye{{{id}, 2}},          KeepApart{{{id}, 1, 2}}, BeginRound{{id}},          Exchange{{{id}, 1, 2}},
        EnterResult{{{id}}},         Replay{{{id}}},          Announce{{id}, "x"},       SetOrganiser{{id}, "b"},
        EndTournament{{id}}};
    for (const Request& request : theirs) EXPECT_EQ(at("a").verdict(request), "not_allowed") << request.index();
    ASSERT_EQ(boss.verdict(SetOrganiser{{id}, "A"}), "ok");
    EXPECT_EQ(at("a").verdict(SetOrganiser{{id}, "boss", false}), "not_allowed");
    for (const Request& request : theirs) EXPECT_NE(at("a").verdict(request), "not_allowed") << request.index();
}

TEST_F(Organising, AskingTwiceMakesOneTournamentAndOneEntry) {
    open({}, 2);
    const std::string first = id;
    open({}, 2);
    EXPECT_EQ(id, first);
    EXPECT_EQ(page().entrants, 2);
    for (int tap = 0; tap < 2; ++tap) ASSERT_EQ(at("a").verdict(Withdraw{{{id}}}), "ok");
    EXPECT_EQ(standings(), "1 b 0");
}

TEST_F(Organising, AnIdIsShortIsNeverUsedAgainAndIsReadInEitherCase) {
    open({}, 0);
    const std::string first = id;
    EXPECT_THAT(first, test::has_pattern("^[2-9A-HJ-NP-Z]{6}$"));
    std::ranges::transform(id, id.begin(), ascii_lower);
    enter("a");
    EXPECT_EQ(page_over_http().id, first);
    crash();
    open({"Saturday"}, 0);
    EXPECT_NE(id, first);
}

TEST_F(Organising, APlanIsCheckedAndItsTermsAreFixedByTheFirstRound) {
    for (const WantedPlan& plan :
         std::vector<WantedPlan>{{.name = " "},
                                 {.name = "a\nb"},
                                 {.name = "x", .system = System::arena, .over_the_board = true},
                                 {.name = "x", .terms = {.clock = TimeControl{1min}, .turn_time = 1h}},
                                 {.name = "x", .starts_at = rig.runtime.calendar() - 1h},
                                 {.name = "x", .tie_breaks = std::vector(2, tournament::TieBreak::wins)}})
        EXPECT_EQ(boss.verdict(CreateTournament{plan}), "bad_request");
    open({.rounds = 1}, 4);
    ASSERT_EQ(next_round(), "ok");
    EXPECT_EQ(boss.verdict(EditTournament{{id}, {.name = "Friday", .terms = {.rated = false}}}), "not_allowed");
    for (const int number : {1, 2}) play(number, first_wins);
    ASSERT_EQ(status(), "finished");
    ASSERT_EQ(boss.verdict(EditTournament{{id}, {.name = "Friday", .rounds = 2}}), "ok");
    EXPECT_EQ(next_round(), "ok");
}

TEST_F(Organising, AListOfEntrantsIsTakenWholeOrNotAtAll) {
    open({.system = System::round_robin, .over_the_board = true}, 1);
    EXPECT_EQ(add({{"Bo"}, {"Ａ"}}), "name_taken");
    EXPECT_EQ(add({{"Bo"}, {" bo "}}), "name_taken");
    EXPECT_EQ(add({{"Bo"}, {"\x1b[2J"}}), "bad_request");
    std::vector<Newcomer> crowd;
    while (crowd.size() < 100) crowd.push_back({std::to_string(crowd.size())});
    EXPECT_EQ(add(crowd), "too_many");
    ASSERT_EQ(add({{" Bo  Li "}, {"王芳", 1800}}), "ok");
    crash();
    EXPECT_EQ(standings(), "1 王芳 0, 2 a 0, 3 Bo  Li 0");
    EXPECT_EQ(boss.verdict(EditTournament{{id}, {"online"}}), "bad_request");
}

TEST_F(Organising, AFinishedTournamentLeavesTheMemoryAndCanStillBeCorrected) {
    open({}, 2);
    ASSERT_EQ(next_round(), "ok");
    play(1, first_wins);
    rig.wait(server::limits::idle_finished_tournament + 1s);
    ASSERT_FALSE(rig.club().meets.find(id));
    at("b").get<TournamentPage>(GetTournament{id, true});
    EXPECT_EQ(at("b").verdict(EnterResult{{{id}}}), "not_allowed");
    EXPECT_EQ(at("c").verdict(JoinTournament{{{id}}}), "not_allowed");
    EXPECT_FALSE(rig.club().meets.find(id));

    ASSERT_EQ(decide(1, 1, "0-1"), "ok");
    rig.wait(1s);
    EXPECT_EQ(at("b").take<TournamentPage>().at(0).tournament.standings.at(0).name, "b");
    EXPECT_EQ(boss.get<Profile>(GetProfile{"a"}).places.at(0).rank, 2);
    EXPECT_TRUE(board(1).game);
}

TEST_F(Organising, TheListHasTheRunningThenTheComingThenTheFinished) {
    boss.get<TournamentList>(ListTournaments{.follow = true});
    for (const char* name : {"F", "R"}) {
        open({name}, 2);
        ASSERT_EQ(next_round(), "ok");
        if (*name == 'F') play(1, first_wins);
    }
    open({.name = "2", .starts_at = rig.runtime.calendar() + 2h}, 0);
    open({.name = "1", .starts_at = rig.runtime.calendar() + 1h}, 0);
    open({"called off"}, 2);
    ASSERT_EQ(boss.verdict(EndTournament{{id}}), "ok");
    EXPECT_EQ(listed(), "R12F");
    rig.wait(1s);
    EXPECT_EQ(boss.take<TournamentsChanged>().size(), 1);
    crash(server::limits::abandoned_tournament + 3h);
    EXPECT_EQ(listed(), "RF");
}

TEST_F(Organising, ExportsKeepNamesAsTextAndTheTrfPairsAsTheServerDoes) {
    open({.over_the_board = true, .rounds = 3}, 0);
    ASSERT_EQ(add({{"=1+1", 1900}, {"王芳", 1800}, {"Bo \"B\", Li"}, {std::string(40, 'x')}, {"Eve"}, {"Gone"}}), "ok");
    ASSERT_EQ(boss.verdict(KeepApart{{{id}, 1, 2}}), "ok");
    ASSERT_EQ(next_round(), "ok");
    for (const auto& [number, result] : {std::pair{1, "1-0"}, {2, "-+"}, {3, "1/2"}})
        ASSERT_EQ(decide(1, number, result), "ok");
    ASSERT_EQ(boss.verdict(Withdraw{{{id}, 6}}), "ok");
    EXPECT_THAT(exported(ExportFormat::csv),
                testing::AllOf(testing::StartsWith("\xEF\xBB\xBFrank,seed,name,rating,points,buchholz,"),
                               testing::HasSubstr(",1,\"'=1+1\",1900,1,0,0,0,1,4w1\r\n"),
                               testing::HasSubstr(",3,\"Bo \"\"B\"\", Li\",,0.5,")));

    const records::Trf trf = records::read_trf(exported(ExportFormat::trf)).value();
    EXPECT_EQ(trf.table.at(1).name, "王芳");
    ASSERT_EQ(next_round(), "ok");
    tournament::Pairing paired;
    const Tournament now = page();
    for (const TournamentPairing& each : now.rounds.back().pairings) {
        const tournament::Seed first = each.first_number - 1;
        if (each.second) {
            paired.boards.push_back({first, static_cast<tournament::Seed>(*each.second_number - 1)});
        } else {
            paired.bye = first;
        }
    }
    EXPECT_EQ(pair_swiss(trf.table, trf.next).value(), paired);
}

TEST_F(Organising, TheLargestPageFitsInALineAndCanBeReadInParts) {
    open({.system = System::knockout, .over_the_board = true}, 0);
    for (int part = 0; part < 5; ++part) {
        std::vector<Newcomer> list;
        while (list.size() < 200) list.push_back({std::to_string(part * 200 + list.size()) + std::string(37, '"')});
        ASSERT_EQ(add(list), "ok");
    }
    EXPECT_EQ(add({{"one more"}}), "too_many");
    ASSERT_EQ(next_round(), "ok");
    const Tournament cut = page();
    EXPECT_TRUE(cut.cut && !cut.standings.empty() && !cut.rounds.at(0).pairings.empty());
    EXPECT_LE(encode_reply({}, TournamentPage{cut}).size(), server::limits::tournament_line_bytes + 100);
    int standings = 0;
    int pairings = 0;
    const auto part = [&](const GetTournament& request) { return boss.get<TournamentPage>(request).tournament; };
    while (const auto more = part({id, {}, {}, standings}).standings.size()) standings += static_cast<int>(more);
    while (const auto more = part({id, {}, 1, pairings}).rounds.at(0).pairings.size())
        pairings += static_cast<int>(more);
    EXPECT_EQ(std::pair(standings, pairings), std::pair(1000, 512));
    EXPECT_FALSE(page_over_http().cut);
    EXPECT_EQ(boss.verdict(ExportTournament{id}), "too_large");
}

TEST_F(Organising, KeepsToItsLimitsAndToBlocks) {
    for (int i = 0; i < server::limits::tournaments_per_creator; ++i) open({std::to_string(i)}, 0);
    EXPECT_EQ(boss.verdict(CreateTournament{{"one more"}}), "too_many");
    Caller& pest = at("pest");
    ASSERT_EQ(boss.verdict(Block{"pest"}), "ok");
    EXPECT_EQ(pest.verdict(JoinTournament{{{id}}}), "not_allowed");
    for (int i = 0; i < server::limits::entrants_changes.burst / 2; ++i) {
        enter("a");
        ASSERT_EQ(at("a").verdict(Withdraw{{{id}}}), "ok");
    }
    EXPECT_EQ(at("a").verdict(JoinTournament{{{id}}}), "rate_limited");
}

}  // namespace
}  // namespace gobang::test

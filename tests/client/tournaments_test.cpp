// A server's tournaments, as the clients' core and someone at a terminal meet them.

#include <set>

#include "client/core/club/tournament_feed.hpp"
#include "client/core/club/whole_page.hpp"
#include "common/text/unicode.hpp"
#include "tests/client/at_a_terminal.hpp"

namespace gobang::client {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class InATournament : public AtATerminal {
protected:
    Session& org = connect({.name = "org"});
    Session& cy = connect({.name = "cy"});
};

TEST_F(InATournament, APlayerIsLedThroughItAndWatchesDuringTheBye) {
    Session& ming = connect({.name = "小明"});
    const std::string id = hold(org, {.system = tournament::System::round_robin});
    start(as_ada({"lobby"}));
    ASSERT_TRUE(shows("players are here"));
    ASSERT_TRUE(answers("join", "Type join and a tournament's ID."));
    ASSERT_TRUE(answers("tournament " + id, "To take part, type join " + id));
    ASSERT_TRUE(answers("join", "You are entered."));
    for (Session* player : {&cy, &ming})
        ASSERT_TRUE(ask<protocol::TournamentPage>(*player, protocol::JoinTournament{{{id}}}));

    begin_round(org, id);
    ASSERT_TRUE(shows("You have no game in this round."));
    ASSERT_TRUE(soon([&] { return cy.affairs().pairing_in(id) != nullptr; }));
    const std::string room = cy.affairs().pairing_in(id)->room;
    ASSERT_TRUE(answers("tournament", room));
    ASSERT_TRUE(answers("watch " + room, "The game begins when both are at the board."));
    ASSERT_TRUE(ask<protocol::Entered>(ming, protocol::Join{room}));
    lose_round(cy, id);
    ASSERT_TRUE(shows("Waiting for the organiser to begin round 2"));
    ASSERT_TRUE(ask<protocol::TournamentPage>(org, protocol::Announce{{id}, "Tea {}"}));
    ASSERT_TRUE(shows("Friday: Tea {}"));

    begin_round(org, id);
    ASSERT_TRUE(shows("Friday: your board is ready. Round 2, board 1, against cy."));
    lose_round(cy, id);
    ASSERT_TRUE(shows("with 1 point."));
    ASSERT_TRUE(answers("withdraw", "You lose your remaining games by forfeit."));
    EXPECT_TRUE(answers("yes", "You are withdrawn"));
}

TEST_F(InATournament, AScriptsMovesWaitForItsGameAndTheCommandsTellTheEnd) {
    const std::string id = hold(org, {.rounds = 1});
    EXPECT_THAT(piped({"tournament", id, "--join"}).out,
                AllOf(HasSubstr("You are entered."),
                      HasSubstr("the same --server and --name: gobang-cli play --tournament " + id)));
    EXPECT_THAT(piped({"tournament", id, "--export", "sgf"}).err, HasSubstr("No game has been finished yet."));
    ASSERT_TRUE(ask<protocol::TournamentPage>(cy, protocol::JoinTournament{{{id}}}));
    test::Process script{
        as_ada({test::program("gobang-cli"), "play", "--tournament", id}), {{"HOME", devices / "home"}}, "h8\n"};
    ASSERT_TRUE(soon([&] { return script.out().find("You are taken to your board") != std::string::npos; }))
        << script.err();

    begin_round(org, id);
    ASSERT_TRUE(soon([&] { return cy.affairs().pairing_in(id) != nullptr; }));
    OnlineTable table{cy, protocol::Join{cy.affairs().pairing_in(id)->room}};
    ASSERT_TRUE(soon([&] { return moves_on(table) == "h8"; })) << script.out();
    table.submit(stone_at("a1"));
    table.submit(command::Resign{});
    ASSERT_TRUE(soon([&] { return !script.running(); })) << script.out();
    EXPECT_EQ(script.wait(), 0);
    EXPECT_THAT(script.out(), HasSubstr("You came first."));

    EXPECT_THAT(piped({"tournament", id}).out,
                AllOf(HasSubstr("> 1  ada"), HasSubstr("1–0"), HasSubstr("Buchholz: The sum")));
    EXPECT_THAT(piped({"tournament", id, "--export", "sgf"}).out, HasSubstr("PB[ada]"));
    EXPECT_THAT(piped({"profile", "cy"}).out, HasSubstr("Friday      2 of 2"));
    EXPECT_THAT(piped({"play", "--tournament", folded(id)}).out, HasSubstr("The tournament is over."));
    EXPECT_THAT(piped({"play", "--tournament", "nosuch"}).err, HasSubstr("There is no such tournament."));
}

TEST_F(InATournament, ItsLinkServesAsTheIdAndAsTheServer) {
    const std::string link = "http://" + server.address() + "/t/" + hold(org, {.rounds = 1});
    const test::Arguments command{test::program("gobang-cli"), "tournament", link, "--server", link};
    EXPECT_THAT(test::run(command, {{"HOME", devices / "home"}}).out, HasSubstr("Friday"));
}

TEST_F(InATournament, AnotherGameKeepsAPlayerFromTheBoardUntilItIsForfeited) {
    const std::string id = hold(org, {.rounds = 3, .wait = Millis{1000}}, {&cy});
    meet_bob();
    ASSERT_TRUE(answers("join " + id, "You are entered."));
    begin_round(org, id);
    ASSERT_TRUE(shows("Friday: you did not come to your board in time"));
    EXPECT_TRUE(answers("a1", "Move 2: a1"));
}

TEST_F(InATournament, APageTooLongForOneMessageIsMadeWhole) {
    constexpr int entrants = 512;
    const std::string id = hold(org, {.system = tournament::System::knockout, .over_the_board = true});
    protocol::AddEntrants add{{id}};
    for (int number = 1; number <= entrants; ++number) {
        add.entrants.push_back({"名字很长很长很长很长很长很长很长很长 " + std::to_string(number)});
        if (number % 128 > 0) continue;
        ASSERT_TRUE(ask<protocol::TournamentPage>(org, add));
        add.entrants.clear();
    }
    TournamentFeed feed{cy, id};
    const auto has_whole = [&](std::size_t rounds) {
        feed.poll(Instant::clock::now(), true);
        return feed.page() && feed.page()->value().rounds.size() == rounds && is_whole(**feed.page(), {});
    };
    ASSERT_TRUE(soon([&] { return has_whole(0); }));
    begin_round(org, id);
    ASSERT_TRUE(soon([&] { return has_whole(1); }));

    const protocol::Tournament& page = **feed.page();
    EXPECT_TRUE(page.cut);
    std::set<int> ranked;
    std::set<int> paired;
    for (const auto& entrant : page.standings) ranked.insert(entrant.number);
    for (const auto& board : page.rounds.front().pairings)
        paired.insert({board.first_number, board.second_number.value()});
    EXPECT_EQ(std::ssize(ranked), entrants);
    EXPECT_EQ(paired, ranked);
}

}  // namespace
}  // namespace gobang::client

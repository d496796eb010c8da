// The window among other members, who are plain sessions here.

#include "client/core/view/phrases.hpp"
#include "tests/client/tables.hpp"
#include "tests/client/window_fixture.hpp"

namespace gobang::test {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

class WindowsInAClub : public client::WithServer {
protected:
    /// Signs in as ada.
    WindowDriver& open_window(const Environment& environment = {}) {
        window.emplace(home.path(), signed_in(server, "ada"), environment);
        window->sees("players are here");
        return *window;
    }

    TempFolder home;
    client::Session& bob = connect({.name = "bob"});
    std::optional<WindowDriver> window;
};

TEST_F(WindowsInAClub, TheEngineRestsOnARatedSlowGameThatTheWindowHasNotShown) {
    WindowDriver& ada = open_window();
    client::Session& cy = connect({.name = "cy"});
    const std::string room = slow_game(bob, cy, 3);
    int ply = 0;
    for (const char* at : {"h8", "i9", "j8", "g7", "f10", "c2"}) {
        ASSERT_TRUE(ask(ply++ % 2 == 0 ? bob : cy, protocol::PlayMove{room, parse_move(at).value()}));
    }
    // With a slow game of her own, her window asks the server.
    challenge(bob, "ada", std::chrono::days{3});
    ada.click("Accept");
    ada.play("a1");
    ada.click("Back");
    ada.sees("Quick match");
    ada.click("Back");
    ada.sees("Recent servers");
    ada.click("Back");
    ASSERT_TRUE(replace_file(home.path() / "mirrored.txt", "h8 g9 f8 i7 j10 m2"));
    ada.click("Open a record");
    ada.click("mirrored.txt");
    ada.click("Review");
    ada.sees("The engine rests");
    ada.click("Study");
    ada.click("Engine");
    ada.click("Analyse");
    ada.click("First");
    ada.sees("Chances for Black");
    ada.click("Last");
    ada.sees("The engine rests");
}

TEST_F(WindowsInAClub, SlowGamesBeginByChallengeLeadToEachOtherAndTellOfTheirEnd) {
    WindowDriver& ada = open_window();
    ada.click("Challenge a player");
    ada.fill("Opponent", "bop");
    ada.click("Slow game");
    ada.click("Challenge");
    ada.sees(client::describe(protocol::Error{Code::no_such_player}));
    ada.fill("Opponent", "bob");
    ada.click("Challenge");
    ada.sees("Waiting for bob");
    ASSERT_TRUE(soon([&] { return !bob.affairs().challenges().empty(); }));
    const protocol::Challenge first = bob.affairs().challenges().front();
    EXPECT_EQ(first.terms.turn_time, std::chrono::days{3});
    ada.click("Back");
    ada.sees("Quick match");
    ada.look_away();
    ASSERT_TRUE(ask<protocol::Entered>(bob, protocol::Join{first.room}));
    ada.has_title("(1) Your turn against bob – Gobang");

    client::Session& cy = connect({.name = "cy"});
    challenge(cy, "ada", std::chrono::days{14});
    ada.has_title("(2) cy challenges you");
    ada.sees("14 days a move");
    EXPECT_THAT(ada.misfits(), IsEmpty());
    ada.click("Accept");
    ada.play("h8");
    ada.click("Next game");
    ada.sees(first.room);
    ada.play("j10");
    EXPECT_EQ(ada.close(), 0);

    ASSERT_TRUE(ask(bob, protocol::PlayMove{first.room, parse_move("a1").value()}));
    ASSERT_TRUE(ask(bob, protocol::Resign{first.room}));
    window.emplace(home.path());
    window->sees("You won against bob");
    window->click("Play online");
    window->click("Connect");
    window->click("Your games (2)");
    window->sees("cy to play");
    window->sees(" left · ");
    window->click("Dismiss");
    window->sees("Your games (1)");
}

TEST_F(WindowsInAClub, ATournamentsBoardWaitsForAGameInPlayAndOutlivesTheWindow) {
    const std::string id = hold(bob, {.rounds = 1}, {&bob});
    WindowDriver& ada = open_window();
    ada.click("Tournaments (1)");
    ada.click("Open");
    ada.double_click("Join the tournament");
    ada.sees("You are entered.");
    client::Session& cy = connect({.name = "cy"});
    const std::string casual = challenge(cy, "ada");
    ada.click("Accept");
    ada.sees("Friday");

    begin_round(bob, id);
    ada.sees("Friday: your board is ready. Round 1, board 1, against bob.");
    ada.play("h8");
    EXPECT_THAT(ada.misfits(), IsEmpty());
    ASSERT_TRUE(ask(cy, protocol::Resign{casual}));
    ada.sees("Waiting for bob to come");
    EXPECT_EQ(ada.close(), 0);

    window.emplace(home.path());
    window->sees("Waiting for bob to come");
    lose_round(bob, id);
    window->click("Tournament");
    window->sees("You came first.");
    window->sees("The sum of the opponents' scores.");
}

TEST_F(WindowsInAClub, ARudeMemberIsReportedBlockedAndUnblocked) {
    WindowDriver& ada = open_window();
    ASSERT_TRUE(ask(bob, protocol::LobbyChat{"go away"}));
    ada.sees("bob: go away");
    ada.fill("Chat", "no");
    ada.press({"Return"});
    ada.sees("ada: no");
    ada.click("bob");
    ada.sees("You have not played bob yet.");
    ada.click("Report");
    ada.fill("Reason", "rude");
    ada.click("Block them too");
    ada.click("Send the report");
    ada.sees("Unblock");
    const auto challenges = [&] { return ask<protocol::Entered>(bob, protocol::Create{.opponent = "ada"}); };
    EXPECT_FALSE(challenges());

    for (const char* button : {"Back", "ada", "Blocked players", "Unblock"}) ada.click(button);
    ada.sees("You have blocked nobody.");
    const std::string room = challenges().value().state.room;
    ada.click("Decline");
    EXPECT_TRUE(eventually([&] { return !ask<protocol::Entered>(bob, protocol::Join{room}); }));

    ASSERT_EQ(server.admin({"role", "bob", "moderator"}).status, 0);
    ASSERT_TRUE(soon([&] { return bob.me().rights.moderator; }));
    EXPECT_EQ(ask<protocol::ReportList>(bob, protocol::ListReports{}).value().reports.at(0).reason, "rude");
    ASSERT_TRUE(ask<protocol::Moderated>(bob, protocol::Moderate{.player = "ada", .reason = "a slip"}));
    ASSERT_TRUE(ask(bob, protocol::SetAbout{"Stone Club", "Be kind.", "We close at nine.", true}));
    ada.sees("Announcement: We close at nine.");
    for (const char* button : {"Back", "Back"}) ada.click(button);
    for (const char* text : {"Stone Club", "Be kind.", "A moderator has muted you."}) ada.sees(text);
    EXPECT_THAT(ada.misfits(), IsEmpty());
}

TEST_F(WindowsInAClub, TheLeaderboardTakesAPeriodAndIsExported) {
    win(bob, connect({.name = "小明"}));
    WindowDriver& ada = open_window();
    for (const char* button : {"Leaderboard", "This week"}) ada.click(button);
    ada.sees("+162");
    ada.click("Established only");
    ada.sees("Nobody is ranked");
    for (const char* button : {"Established only", "Dates"}) ada.click(button);
    ada.fill("First day", "9/3/2026");
    ada.click("Show");
    ada.sees("is no date");
    ada.fill("First day", "2001-01-01");
    ada.click("Show");
    ada.sees("+162");
    for (const char* button : {"Export CSV", "Save"}) ada.click(button);
    ada.sees("Saved as leaderboard.csv");
    EXPECT_THAT(contents(home / "leaderboard.csv"), HasSubstr("小明"));
}

TEST_F(WindowsInAClub, ANameThatWaitsForApprovalCanLookButNotPlay) {
    ASSERT_EQ(server.admin({"role", "bob", "moderator"}).status, 0);
    ASSERT_TRUE(soon([&] { return bob.me().rights.moderator; }));
    ASSERT_TRUE(ask(bob, protocol::SetAbout{.approves_names = true}));
    window.emplace(home.path(), signed_in(server, "ada"));
    window->sees("waiting for a moderator's approval");
    window->click_disabled("Quick match");
    window->click("bob");
    window->sees("Joined");
    window->click("Back");
    ASSERT_TRUE(ask<protocol::Moderated>(bob, protocol::Moderate{protocol::Measure::approve, "ada"}));
    window->click("Challenge");
    window->sees("Slow game");
}

TEST_F(WindowsInAClub, TheNextPageOfGamesSkipsNoneThoughTheListHasChanged) {
    win(connect({.name = "the first winner"}), bob);
    client::Session& cy = connect({.name = "cy"});
    client::Session& di = connect({.name = "di"});
    for (int game = 0; game < 50; ++game) win(game % 2 == 0 ? cy : di, game % 2 == 0 ? di : cy);
    WindowDriver& ada = open_window();
    ada.click("Games");
    ada.sees("Black wins");
    const std::string newest = ask<protocol::GameList>(bob, protocol::ListGames{}).value().games.at(0).game;
    ASSERT_EQ(server.admin({"annul", newest}).status, 0);
    ada.click("Next");
    ada.sees("the first winner");
}

TEST_F(WindowsInAClub, AModeratorIsToldWhatWaitsAndOpensThePageSignedIn) {
    const auto browser = home / "xdg-open";
    std::ofstream{browser} << "#!/bin/sh\necho \"$1\" >\"$HOME/opened\"\n";
    permissions(browser, std::filesystem::perms::owner_all);
    WindowDriver& ada = open_window({{"PATH", home.path()}});
    ASSERT_EQ(server.admin({"role", "ada", "moderator"}).status, 0);
    ASSERT_TRUE(ask(connect({.name = "cy"}), protocol::Report{"bob"}));
    ada.click("Moderate (1)");
    ASSERT_TRUE(eventually([&] { return contents(home / "opened").ends_with('\n'); }));
    EXPECT_THAT(contents(home / "opened"), testing::StartsWith("http://" + server.address() + "/moderate#ticket="));
}

}  // namespace
}  // namespace gobang::test

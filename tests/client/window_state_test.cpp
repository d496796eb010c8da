// What the user has stays in sight, and is not dropped.

#include "tests/client/window_fixture.hpp"
#include "tests/common/moves.hpp"

namespace gobang::test {
namespace {

using testing::IsEmpty;

TEST_F(Windows, ARoomWaitsAndItsGameIsFollowedFromEveryScreenAndAfterARestart) {
    const TestServer server;
    const TempFolder other_home;
    std::optional<WindowDriver> ada{std::in_place, home, signed_in(server, "ada")};
    ada->click("Create a room");
    ada->fill("Another clock", "15+5");
    ada->click("Start");
    const std::string room = code_of_waiting_room(*ada);
    ada->sees("15+5 · Rated · Public");
    for (const char* next : {"Quick match", "Connect", "Play the computer"}) {
        ada->press({"Escape"});
        ada->sees(next);
        ada->sees("Waiting for an opponent");
    }
    WindowDriver bob{other_home.path(), signed_in(server, "bob")};
    bob.fill("Room code", "http://club.example/r/" + room + "?from=groupmessage");
    bob.press({"Return"});
    ada->click("Your turn against bob");
    ada->play("h8");
    ada->click("Back");
    ada->click("Study board");
    ada->click("Engine");
    ada->click("Analyse");
    ada->sees("The engine rests while you play a rated");
    ada->click("Back");
    bob.click("Chat");
    bob.fill("Chat", "still there?");
    bob.press({"Return"});
    bob.click("Draw");
    ada->sees("bob offers a draw.");
    ada->click("Play online");
    ada->click("Connect");
    ada->click("ada");
    ada->click("Sign out");
    ada->sees("your opponent can claim the win");
    EXPECT_EQ(ada->close(), 0);

    // An absence does not hide the offer.
    bob.sees("Your opponent is away.");
    bob.sees("Withdraw");
    EXPECT_THAT(bob.misfits(), IsEmpty());
    ada.emplace(home);
    ada->click(ada->sees("bob offers a draw."));
    ada->click("Chat");
    ada->sees("bob: still there?");
    ada->click("Accept");
    bob.sees("Rematch");
}

TEST_F(Windows, ASearchOffersThoseWhoWantOtherTerms) {
    const TestServer server;
    WindowDriver ada{home, signed_in(server, "ada")};
    WindowDriver bob{home, signed_in(server, "bob")};
    ada.click("Quick match");
    ada.click("Renju");
    ada.click("Start");
    ada.sees("Nobody else is searching.");
    ada.click("Back");
    bob.click("Quick match");
    bob.click("Start");
    bob.sees("Searching for an opponent…");
    bob.click(bob.sees("ada · 15×15 · Renju"));
    bob.sees("Renju · Rated");
    ada.sees_one_of({"Your turn against bob", "bob to play"});
}

TEST_F(Windows, TheLongestPromptFitsEachShapeOfWindowAndMarkedStonesAreKept) {
    Game game{{19, Rule::renju, Opening::yamaguchi}};
    for (const Move move : moves_of("j10 j11 l12")) game.play(move);
    keep(client::LocalGame::from(game));
    WindowDriver window{home};
    window.click("Continue the last game");
    window.click("Resign");
    for (const auto& [width, height] : {std::pair{900, 800}, {800, 1000}, {1600, 600}, {800, 600}}) {
        window.resize(width, height);
        switch_language(window, "English", "Русский");
        window.sees("Сдать эту партию?");
        EXPECT_THAT(window.misfits(), IsEmpty()) << width << "x" << height << " in Russian";
        switch_language(window, "Русский", "English");
        window.sees("Resign this game?");
        EXPECT_THAT(window.misfits(), IsEmpty()) << width << "x" << height;
    }
    window.click("2");
    window.sees("Black must propose 2 fifth stones.");
    window.click("Take White");
    window.play("i9");
    window.click_point("a19");
    window.sees("Propose (1 of 2)");
    window.click("Back");
    window.click("Continue the last game");
    window.sees("Propose (1 of 2)");
}

TEST_F(Windows, EverythingAtOnceFitsTheSmallestWindow) {
    const TestServer server;
    WindowDriver ada{home, signed_in(server, "ada")};
    for (const char* button :
         {"Create a room", "Start", "Back", "Create a room", "Renju", "Yamaguchi", "30+20", "Start"})
        ada.click(button);
    WindowDriver bob{home, signed_in(server, "bob", {"--join", code_of_waiting_room(ada)})};
    for (const char* point : {"h8", "h9", "j10"}) ada.play(point);
    ada.click("Draw");
    bob.sees("Accept");
    EXPECT_EQ(bob.close(), 0);
    for (const char* text : {"Your opponent is away.", "Withdraw", "Waiting for an opponent", "Name how many"})
        ada.sees(text);
    EXPECT_THAT(ada.misfits(), IsEmpty());
}

TEST_F(Windows, AFirstGameIsAtTheLowestLevelAndAWinOffersTheNext) {
    keep({.moves = moves_of("h8 a1 i8 a3 j8 a5 k8 a7"), .computer = 1});
    WindowDriver window{home};
    window.click("Play the computer");
    window.sees("The computer at level 1 of 8.");
    window.click("Back");
    window.click("Continue the last game");
    window.play("l8");
    window.sees("You win");
    window.double_click("Try level 2");
    window.sees("Computer 2");
    window.sees_moves("");
}

TEST_F(Windows, TheSizeIsRemembered) {
    WindowDriver window{home};
    window.resize(900, 800);
    EXPECT_EQ(window.close(), 0);
    EXPECT_EQ(WindowDriver{home}.first_size(), std::pair(900, 800));
}

TEST_F(Windows, ALostSoundDeviceIsOpenedAgain) {
    // SDL's driver that plays into a file loses its device when a write fails, as to a pipe that nobody reads.
    const auto device = folder / "device";
    ASSERT_EQ(run({"mkfifo", device}).status, 0);
    // The pipe's name goes first, since opening it again with no reader would wait for ever.
    Process listener{{"sh", "-c", R"(exec <"$0" && rm "$0" && head --bytes=1)", device}};
    WindowDriver window{home, {}, {{"SDL_AUDIODRIVER", "disk"}, {"SDL_DISKAUDIOFILE", device}}};
    ASSERT_EQ(listener.wait(), 0);
    EXPECT_TRUE(
        eventually([&] { return exists(device) && contents(device).find_first_not_of('\0') != std::string::npos; }));
    EXPECT_EQ(window.close(), 0);
}

}  // namespace
}  // namespace gobang::test

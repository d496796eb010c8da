

#include "client/core/net/keyring.hpp"
#include "common/platform/files.hpp"
#include "tests/client/certificates.hpp"
#include "tests/client/window_fixture.hpp"

namespace gobang::test {
namespace {

using testing::HasSubstr;

TEST_F(Windows, TwoPlayByMouseWithAnUndoWhileAThirdWatches) {
    const TestServer server;
    WindowDriver ada{home};
    WindowDriver bob{home};
    WindowDriver fan{home};
    sign_in(ada, server, "ada");
    sign_in(bob, server, "bob");
    sign_in(fan, server, "fan");
    ada.click("Create a room");
    ada.click("Start");
    bob.sees("Waiting");
    bob.click("Join");
    fan.sees("Playing");
    fan.click("Watch");

    fan.sees("only spectators see your lines");
    fan.fill("Chat", "h8!");
    fan.press({"Return"});
    fan.sees("fan (Spectators only): h8!");

    ada.play("h8");
    bob.play("a1");
    ada.play("o15");
    bob.play("a2");
    ada.click("Undo");
    bob.sees("ada asks to take back a move.");
    bob.click("Accept");
    for (WindowDriver* window : {&ada, &bob, &fan}) window->sees_moves("h8 a1");

    for (const auto& [black, white] : {std::pair{"i8", "b1"}, {"j8", "c1"}, {"k8", "d1"}}) {
        ada.play(black);
        bob.play(white);
    }
    EXPECT_TRUE(eventually([&] { return fan.colour_near("k8") < 0x600000 && (fan.colour_near("c1") & 0xFF) > 0xC0; }));
    ada.play("l8");
    for (WindowDriver* window : {&ada, &bob, &fan}) window->sees("Black wins");
    ada.sees("Rating 1662 (+162)");

    ada.sees("Black, you");
    fan.click("Back");
    fan.click("Leaderboard");
    fan.sees("1662?");
    EXPECT_THAT(run({program("gobang-cli"), "leaderboard", "--server", server.address()}).out, HasSubstr("1  ada"));

    bob.click("Rematch");
    ada.click("Accept");
    bob.sees("Your turn");
    for (WindowDriver* window : {&ada, &bob, &fan}) EXPECT_EQ(window->close(), 0);
}

TEST_F(Windows, ASwap2GameGoesOnAfterTheServerIsKilled) {
    TestServer server;
    WindowDriver ada{home, signed_in(server, "ada")};
    ada.click("Create a room");
    ada.click("Swap2");
    ada.click("30+20");
    ada.click("Start");
    WindowDriver ming{
        home, {"--server", server.address(), "--name", "小明", "--lang", "zh", "--join", code_of_waiting_room(ada)}};

    for (const char* point : {"h8", "h9", "j10"}) ada.play(point);
    ming.click("再摆两子");
    ming.play("g7");
    server.stop(SIGKILL);
    ada.sees("Offline. Reconnecting…");
    ming.sees("已离线");
    server.start();
    ming.play("k7");
    ada.click("Take White");
    ada.sees("White, you");
    ada.play("i9");
    ming.sees_moves("h8 h9 j10 g7 k7 i9");

    ada.click("Chat");
    ada.fill("Chat", "good luck");
    ada.press({"Return"});
    ming.click("聊天");
    EXPECT_EQ(ming.sees("good luck"), "ada: good luck");
}

TEST_F(Windows, AGameAtOneScreenSurvivesACrashAndIsSavedAndContinuedOnline) {
    {
        WindowDriver window{home};
        window.click("Two players at this screen");
        window.click("9×9");
        window.click("Start");
        window.sees("Black to play");
        // The first Space only shows the cursor. White's keys do nothing on Black's turn, and the cursor wraps.
        window.press({"space", "Left", "space", "Up", "Up", "Up", "Up", "Up", "Return"});
        window.sees_moves("e5 e1");
        window.resize(1600, 1000);
        window.play("i9");
    }
    WindowDriver window{home};
    window.click("Continue the last game");
    window.sees_moves("e5 e1 i9");
    window.click("Undo");
    window.sees_moves("e5 e1");
    window.click("Save");
    window.fill("File name", "evening");
    window.click("Save");
    window.sees("Black to play");
    EXPECT_THAT(contents(home / "evening.sgf"), HasSubstr(";B[ee]"));

    window.click("Back");
    window.click("Open a record");
    window.click("evening.sgf");
    window.click("Previous");
    window.sees_moves("e5");
    window.play("d4");
    window.click("Play on online");
    const TestServer server;
    window.fill("Server", server.address());
    window.fill("Your name", "ada");
    window.click("Connect");
    window.click("Start");
    window.sees("Waiting for an opponent");
    window.sees_moves("e5 d4");
    EXPECT_EQ(window.close(), 0);
}

TEST_F(Windows, AGameAgainstTheComputerIsLostAndReviewed) {
    WindowDriver window{home};
    window.click("Play the computer");
    window.click("5");
    window.click("Start");
    window.click("Hint");
    window.sees("Hint: ");
    // Stones that are far apart along the edge stop nothing, and the computer has no use for those points.
    for (const char* point : {"a1", "o15", "a15", "o1", "h1", "h15", "a8", "o8", "d1", "l15", "a12", "o4"}) {
        if (window.sees_one_of({"Your turn", "You lose"}) == "You lose") break;
        window.play(point);
    }
    window.sees("White wins");
    window.click("Replay");
    window.click("Review");
    window.sees("The dark part of the graph");
    window.click("", "graph");
    window.click("First");
    window.sees_moves("");
    // Some move on the way must be marked as a fault.
    for (int ply = 1;; ++ply) {
        window.click("Next");
        if (!window.sees_one_of({"was better", "Move " + std::to_string(ply) + " of"}).starts_with("Move ")) break;
    }
    EXPECT_EQ(window.close(), 0);
}

TEST_F(Windows, ASecondSaveIsOfferedANameOfItsOwn) {
    std::ofstream{folder / "game.sgf"} << "(;PB[小明]PW[a/b]DT[2025-03-09];B[hh])";
    WindowDriver window{home, {"--lang", "zh", folder / "game.sgf"}};
    for (const std::string name : {"2025-03-09 小明 - a_b.sgf", "2025-03-09 小明 - a_b (2).sgf"}) {
        window.sees_moves("h8");
        window.click("保存");
        window.sees("文件名");
        window.click("保存");
        EXPECT_TRUE(eventually([&] { return exists(home / name); })) << name;
    }
}

TEST_F(Windows, AnAnnotatedFileIsSavedWholeOrAsksFirst) {
    // The comment makes it large enough to be opened and saved in the background.
    const std::string comment = "C[" + std::string(300'000, 'x') + "]";
    std::ofstream{folder / "study.sgf"} << "(;PB[\x8E\x52\x93\x63];B[hh]" << comment << "(;W[ig])(;W[gg]))(;B[aa])";
    WindowDriver window{home, {folder / "study.sgf"}};
    window.sees_moves("h8 i9");
    window.click("Encoding");
    window.click("Japanese");
    window.sees("山田");
    window.play("a1");
    const auto save_as = [&](const std::string& name) {
        window.click("Save");
        window.fill("File name", name);
        window.click("Save");
    };
    save_as("kept.sgf");
    window.sees("Saved as kept.sgf");
    EXPECT_EQ(contents(home / "kept.sgf"), "(;FF[4]GM[4]CA[UTF-8]SZ[15]PB[山田]\n;B[hh]" + comment +
                                               "\n(;W[ig];B[ao])\n(;W[gg]))\n(;FF[4]GM[4]CA[UTF-8]SZ[15]\n;B[aa])\n");

    save_as("poor.psq");
    window.sees("the variations, the comments or the file's other games");
    EXPECT_FALSE(exists(home / "poor.psq"));
    window.click("Save anyway");
    window.sees("Saved as poor.psq");
    window.click("Game 2 of 2");
    window.sees_moves("a15");
}

TEST_F(Windows, AReviewPlaysOutAMissedWin) {
    std::ofstream{folder / "game.txt"} << "h8 g8 i8 a3 j8 a5 k8 a7 o15 l8";
    WindowDriver window{home, {folder / "game.txt"}};
    window.sees_moves("h8 g8 i8 a3 j8 a5 k8 a7 o15 l8");
    window.click("Review");
    window.click("Previous");
    window.click("Show the win");
    window.sees_moves("h8 g8 i8 a3 j8 a5 k8 a7 l8");
}

TEST_F(Windows, AnOpeningIsGuidedStepByStep) {
    WindowDriver window{home};
    window.click("Two players at this screen");
    window.click("Renju");
    window.click("Yamaguchi");
    window.click("Start");
    window.click_point("a1");
    window.sees("The opening does not allow that point.");
    for (const char* point : {"h8", "h9", "j10"}) window.play(point);
    window.click("2");
    window.click("Take White");
    window.play("g7");
    window.click_point("i9");
    window.click_point("k8");
    window.click("Propose (2 of 2)");
    window.sees("Pick the proposed stone that stays.");
    window.play("k8");
    window.click("Pass");
    window.click("Yes");
    window.sees("A second pass draws the game.");
    window.sees_moves("h8 h9 j10 g7 k8 pass");
}

TEST_F(Windows, ACertificateForAnotherHostIsAskedAbout) {
    const TestServer server{issue_certificate(folder, "DNS:other.example")};
    WindowDriver window{home};
    sign_in(window, server, "ada");
    window.sees("The server's certificate is not valid");
    window.click("Accept the key");
    window.click("ada");
}

TEST_F(Windows, ARenameIsFollowedAndSigningOutWarns) {
    const TestServer server;
    WindowDriver window{home};
    sign_in(window, server, "ada");
    window.sees("No room is open.");
    ASSERT_EQ(server.admin({"rename", "ada", "bo"}).status, 0);
    window.sees("You are signed in as bo.");
    window.click("Close");
    EXPECT_TRUE(eventually(
        [&] { return contents(home / ".config/gobang/preferences.json").find(R"("bo")") != std::string::npos; }));
    window.click("bo");
    window.click("Sign out");
    window.sees("bo has no password.");
    window.click("Sign out");
    window.fill("Your name", "bo");
    window.click("Connect");
    window.sees("That name is taken.");
}

TEST_F(Windows, AHostedServerServesUntilTheWindowCloses) {
    WindowDriver window{home};
    window.click("Play online");
    window.fill("Password for a game that you host", "open sesame");
    window.click("Host a game");
    window.click("Close");
    // The dialog has the address too, so the field comes first: it shows only once the dialog is gone.
    window.fill("Your name", "ada");
    const std::string address = window.sees("localhost:");
    window.click("Connect");
    window.sees("Moderate");
    window.click("Create a room");
    window.click("Start");
    const std::string room = code_of_waiting_room(window);
    EXPECT_EQ(window.sees("http://"), "In a browser: http://" + address + "/r/" + room);
    const Arguments list_rooms{program("gobang-cli"), "rooms", "--server", address};
    const Environment knowing{{"GOBANG_SERVER_PASSWORD", "open sesame"}};
    EXPECT_THAT(run(list_rooms).err, HasSubstr("password"));
    EXPECT_THAT(run(list_rooms, knowing).out, HasSubstr(room));
    EXPECT_EQ(window.close(), 0);
    EXPECT_EQ(run(list_rooms, knowing).status, 1);
}

TEST_F(Windows, AChangedKeyAndTheServersPasswordAreAskedAbout) {
    const TestServer server{{"--password", "open sesame"}};
    const client::Keyring keyring{home / ".local/share/gobang/keyring"};
    ASSERT_TRUE(keyring.pin_key(client::parse_address(server.address()).value(), "an earlier key"));
    WindowDriver window{home};
    sign_in(window, server, "ada");
    window.click("Accept the new key");
    window.fill("Server's password", "open sesame");
    window.click("Connect");
    window.click("ada");
    window.click("Set a password");
    window.fill("New password", "correct horse");
    window.fill("The same again", "correct horse");
    window.click("Save");
    window.sees("Change password");
}

TEST_F(Windows, DamagedSettingsAreSetAsideAndNewOnesRemembered) {
    const auto settings = home / ".config/gobang/preferences.json";
    create_directories(settings.parent_path());
    ASSERT_TRUE(replace_file(settings, "{\"vers"));
    WindowDriver window{home};
    window.sees("preferences.json.damaged");
    window.click("Close");
    switch_language(window, "English", "简体中文");
    window.sees("在线对弈");
    EXPECT_EQ(window.close(), 0);
    WindowDriver{home}.sees("在线对弈");
}

TEST(Desktop, SaysSoWhenThereIsNoDisplay) {
    const Finished done = run({program("gobang"), "--lang", "en"}, {{"DISPLAY", ""}, {"SDL_VIDEODRIVER", "x11"}});
    EXPECT_EQ(done.status, 1);
    EXPECT_THAT(done.err, HasSubstr("Cannot open a window"));
    EXPECT_EQ(run({program("gobang"), "--join", "A", "--watch", "B"}).status, 2);
}

}  // namespace
}  // namespace gobang::test

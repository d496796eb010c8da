#include <gmock/gmock.h>

#include "client/core/net/keyring.hpp"
#include "tests/support/eventually.hpp"
#include "tests/support/pattern.hpp"
#include "tests/support/server.hpp"

namespace gobang::client {
namespace {

using test::cli;
using testing::HasSubstr;
using testing::Not;

std::string room_opened_by(const test::Process& host) {
    const std::string before_code = "code is ";
    EXPECT_TRUE(test::eventually([&] { return host.out().find(before_code) != std::string::npos; })) << host.err();
    return host.out().substr(host.out().find(before_code) + before_code.size(), 6);
}

TEST(Cli, WrongUsageIsTwoAndFailureIsOne) {
    for (const test::Arguments& wrong : {test::Arguments{},
                                         {"rooms", "--limit", "0"},
                                         {"rooms", "--server", "a b"},
                                         {"play", "--clock", "5+x"},
                                         {"play", "--join", "ABCDEF"},
                                         {"play", "--continue", "--size", "9"},
                                         {"bot", "--engine", "e", "--name", "n", "--clock", "0+0"},
                                         {"export", "game.sgf"},
                                         {"play", "--size", "5", "--opening", "long_pro"}}) {
        EXPECT_EQ(test::run(cli(wrong)).status, 2) << testing::PrintToString(wrong);
    }
    test::TestServer server;
    const auto lost = test::run(cli({"watch", "ABCDEF", "--server", server.address()}));
    EXPECT_EQ(lost.status, 1);
    EXPECT_EQ(lost.err, "gobang-cli: There is no room with that code.\n");
}

TEST(Cli, TwoPlayAtOneKeyboardThroughAPipe) {
    const test::TempFolder folder;
    const std::string file = (folder / "a game.sgf").string();
    const auto first = test::run(cli({"play", "--size", "7", "--opening", "swap1"}), {},
                                 "D4\r\nblack\n1 1\nd4\n\033[2J\ne4\nundo\nＣ４\nsave " + file);
    EXPECT_EQ(first.status, 0);
    EXPECT_THAT(first.out, HasSubstr("That point already holds a stone."));
    EXPECT_THAT(first.out, HasSubstr("is no move or command"));
    EXPECT_THAT(first.out, Not(HasSubstr("\033")));

    const auto second = test::run(cli({"play"}), {}, "load nothing.sgf\nload " + file + "\na2\nb4\na3\ne4\na5\nf4\n");
    EXPECT_THAT(second.out, HasSubstr("Cannot read nothing.sgf"));
    EXPECT_THAT(second.out, HasSubstr(" 4  .[X X X X X].  4"));
    EXPECT_THAT(second.out, testing::EndsWith("Black wins · Five in a row\n"));
}

TEST(Cli, AnUnfinishedGameIsContinued) {
    const test::TempFolder home;
    const auto play = [&](const test::Arguments& arguments, const std::string& input) {
        return test::run(cli(arguments), {{"HOME", home.path().string()}}, input);
    };
    play({"play", "--size", "5"}, "a1\na2\nb1\nb2\nc1\nc2\nd1\n");
    EXPECT_THAT(play({"play", "--continue"}, "d2\ne1\n").out, testing::EndsWith("Black wins · Five in a row\n"));
    EXPECT_EQ(play({"play", "--continue"}, "").err, "gobang-cli: There is no unfinished game to continue.\n");
}

TEST(Cli, ASaveReplacesAFileOnlyWhenAskedTwice) {
    const test::TempFolder folder;
    const std::string file = (folder / "game.txt").string();
    ASSERT_TRUE(replace_file(file, "a1\n"));
    const std::string save = "save " + file + "\n";
    EXPECT_THAT(test::run(cli({"play"}), {}, "h8\n" + save).out, HasSubstr("already exists"));
    EXPECT_EQ(test::contents(file), "a1\n");
    test::run(cli({"play"}), {}, "h8\n" + save + save);
    EXPECT_EQ(test::contents(file), "h8\n");
}

TEST(Cli, ASaveBearsTheLocalDate) {
    const test::TempFolder folder;
    // These zones are more than a day apart, so their dates never agree.
    const auto saved_in = [&](const std::string& zone) {
        test::run(cli({"play"}), {{"TZ", zone}}, "h8\nsave " + (folder / (zone + ".sgf")).string());
        return test::contents(folder / (zone + ".sgf"));
    };
    EXPECT_GT(saved_in("EST-14"), saved_in("WST+12"));
}

TEST(Cli, HelpAndTheFaultsOfFilesAreInChinese) {
    const auto in_chinese = [](test::Arguments arguments, const std::string& input = "") {
        arguments.insert(arguments.begin(), test::program("gobang-cli"));
        return test::run(arguments, {{"LANGUAGE", ""}, {"LC_ALL", ""}, {"LC_MESSAGES", ""}, {"LANG", "zh_CN.UTF-8"}},
                         input);
    };
    EXPECT_THAT(in_chinese({"play", "--help"}).out, testing::AllOf(HasSubstr("用法"), HasSubstr("棋盘大小")));
    EXPECT_THAT(in_chinese({"--help", "--lang=en"}).out, HasSubstr("Five in a row"));
    EXPECT_EQ(in_chinese({"show", "-"}, "h8 i9 h8").err, "gobang-cli: 第 3 手（第 1 行）：h8 已有棋子。\n");
    EXPECT_EQ(in_chinese({"show", "nothing.sgf"}).err, "gobang-cli: 无法读取 nothing.sgf：没有这个文件或文件夹。\n");
}

TEST(Cli, TheServersComputerIsNamedInTheUsersLanguage) {
    const test::TestServer server;
    const auto done = test::run({test::program("gobang-cli"), "play", "--lang", "zh", "--server", server.address(),
                                 "--name", "ada", "--computer", "1"},
                                {}, "resign\n");
    EXPECT_THAT(done.out, HasSubstr("电脑 1 级 · 白方"));
}

TEST(Cli, AScriptWaitsForTheComputerAndForAHint) {
    const auto done =
        test::run(cli({"play", "--computer", "1", "--color", "white", "--opening", "pro"}), {}, "hint\na1\n");
    EXPECT_EQ(done.status, 0);
    EXPECT_THAT(done.out, test::has_pattern("Move 1: h8.*Hint: [a-o][0-9].*Move 2: a1.*Move 3: "));
}

TEST(Cli, TheServersComputerAnswersInAGameWithHints) {
    const test::TestServer server;
    const auto done = test::run(cli({"play", "--server", server.address(), "--name", "ada", "--computer", "1"}), {},
                                "h8\nhint\nresign\n");
    EXPECT_EQ(done.status, 0);
    EXPECT_THAT(done.out, test::has_pattern("Move 2: .*Hint: .*White wins"));
}

TEST(Cli, AScriptsProposalWaitsForItsTurn) {
    const test::TestServer server;
    const test::Process opener{
        cli({"play", "--server", server.address(), "--name", "ada", "--opening", "rif"}), {}, "h8\nh9\nj10\ni9 k8\n"};
    const auto guest =
        test::run(cli({"play", "--server", server.address(), "--name", "bob", "--join", room_opened_by(opener)}), {},
                  "white\ng7\nk8\nresign\n");
    EXPECT_THAT(guest.out, HasSubstr("Move 5: k8"));
}

TEST(Cli, AGameIsPlayedWatchedAndListed) {
    test::TestServer server;
    const auto on_server = [&](test::Arguments arguments) {
        arguments.insert(arguments.end(), {"--server", server.address()});
        return cli(arguments);
    };
    test::Process black{on_server({"play", "--name", "小明"}), {}, "a1\nb1\nsay 你好\nc1\nd1\ne1\n"};
    const std::string room = room_opened_by(black);
    EXPECT_THAT(test::run(on_server({"rooms"})).out,
                HasSubstr(room + "  小明   -      15×15 · Freestyle  -      Waiting"));

    test::Process fan{on_server({"watch", room})};
    const auto white = test::run(on_server({"play", "--name", "ada", "--join", room}), {}, "a2\nb2\nc2\nd2\n");
    EXPECT_THAT(white.out, HasSubstr("<小明> 你好"));
    EXPECT_THAT(white.out, testing::EndsWith("You lose · Black wins · Five in a row\n"
                                             "小明: Rating 1662 (+162)\nada: Rating 1338 (−162)\n"));
    EXPECT_EQ(black.wait(), 0);
    EXPECT_THAT(black.out(), HasSubstr("http://" + server.address() + "/r/" + room + "\n"));
    EXPECT_EQ(fan.wait(), 0);
    EXPECT_THAT(fan.out(), HasSubstr("Black wins"));

    EXPECT_EQ(test::run(on_server({"leaderboard"})).out,
              "#  Name  Rating  Played  Wins  Losses  Draws\n"
              "1  小明   1662?       1     1       0      0\n"
              "2  ada    1338?       1     0       1      0\n");
    EXPECT_THAT(test::run(on_server({"games", "--player", "ada"})).out, HasSubstr("小明   ada    Black wins"));
    const std::string listed = test::run(on_server({"games"})).out;
    const std::string only_game = listed.substr(listed.rfind(' ') + 1, listed.size() - listed.rfind(' ') - 2);
    EXPECT_THAT(test::run(on_server({"games", "--before=" + only_game, "--json"})).out, HasSubstr(R"("games":[])"));
    EXPECT_EQ(test::run(on_server({"games", "--before", "none"})).status, 1);
    EXPECT_THAT(test::run(on_server({"leaderboard", "--by", "fastest", "--json"})).out,
                testing::StartsWith(R"({"type":"ok","entries":[{"rank":1,"name":"小明")"));
}

TEST(Cli, ANewKeyPassesOnlyIfAnAuthorityVouchesForTheHostsName) {
#ifdef _WIN32
    GTEST_SKIP() << "The certificate is made by the openssl program.";
#endif
    const test::TempFolder folder;
    const std::string certificate = (folder / "certificate.pem").string();
    const std::string key = (folder / "key.pem").string();
    ASSERT_EQ(test::run({"openssl", "req", "-x509", "-newkey", "ed25519", "-nodes", "-subj", "/CN=localhost", "-addext",
                         "subjectAltName=DNS:localhost", "-keyout", key, "-out", certificate})
                  .status,
              0);
    test::TestServer server{{"--tls-cert", certificate, "--tls-key", key}};

    const auto visit = [&](const std::string& host, const std::string& authorities) {
        const Address address{host, static_cast<std::uint16_t>(server.port())};
        EXPECT_TRUE(Keyring{folder / "gobang/keyring"}.pin_key(address, "the key before it was renewed"));
        return test::run(cli({"rooms", "--server", to_string(address)}),
                         {{"XDG_DATA_HOME", folder.path().string()}, {"SSL_CERT_FILE", authorities}});
    };
    EXPECT_EQ(visit("localhost", certificate).status, 0);
    EXPECT_THAT(visit("127.0.0.1", certificate).err, HasSubstr("--accept-key"));
    EXPECT_THAT(visit("localhost", "/dev/null").err, HasSubstr("--accept-key"));

    const std::string address = "localhost:" + std::to_string(server.port());
    const auto host =
        test::run(cli({"play", "--server", address, "--name", "ada"}), {{"SSL_CERT_FILE", certificate}}, "quit\n");
    EXPECT_THAT(host.out, HasSubstr("https://" + address + "/r/"));
}

}  // namespace
}  // namespace gobang::client

#include <gmock/gmock.h>

#include "client/core/keyring.hpp"
#include "tests/support/eventually.hpp"
#include "tests/support/server.hpp"

namespace gobang::client {
namespace {

using testing::HasSubstr;
using testing::Not;

test::Arguments cli(test::Arguments arguments) {
    arguments.insert(arguments.begin(), {test::program("gobang-cli"), "--lang", "en"});
    return arguments;
}

TEST(Cli, WrongUsageIsTwoAndFailureIsOne) {
    for (const test::Arguments& wrong : {test::Arguments{},
                                         {"rooms", "--limit", "0"},
                                         {"rooms", "--server", "a b"},
                                         {"play", "--clock", "5+x"},
                                         {"play", "--join", "ABCDEF"},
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
    const std::string file = folder / "a game.sgf";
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

TEST(Cli, AScriptWaitsForTheComputerAndForAHint) {
    const auto done =
        test::run(cli({"play", "--computer", "1", "--color", "white", "--opening", "pro"}), {}, "hint\na1\n");
    EXPECT_EQ(done.status, 0);
    EXPECT_THAT(done.out, testing::ContainsRegex("Move 1: h8.*Hint: [a-o][0-9].*Move 2: a1.*Move 3: "));
}

TEST(Cli, TheServersComputerAnswersInAGameWithHints) {
    const test::TestServer server;
    const auto done = test::run(cli({"play", "--server", server.address(), "--name", "ada", "--computer", "1"}), {},
                                "h8\nhint\nresign\n");
    EXPECT_EQ(done.status, 0);
    EXPECT_THAT(done.out, testing::ContainsRegex("Move 2: .*Hint: .*White wins"));
}

TEST(Cli, AGameIsPlayedWatchedAndListed) {
    test::TestServer server;
    const auto on_server = [&](test::Arguments arguments) {
        arguments.insert(arguments.end(), {"--server", server.address()});
        return cli(arguments);
    };
    test::Process black{on_server({"play", "--name", "小明"}), {}, "a1\nb1\nsay 你好\nc1\nd1\ne1\n"};
    const std::string before_code = "code is ";
    ASSERT_TRUE(test::eventually([&] { return black.out().find(before_code) != std::string::npos; }));
    const std::string room = black.out().substr(black.out().find(before_code) + before_code.size(), 6);
    EXPECT_THAT(test::run(on_server({"rooms"})).out,
                HasSubstr(room + "  小明   -      15×15 · Freestyle  -      Waiting"));

    test::Process fan{on_server({"watch", room})};
    const auto white = test::run(on_server({"play", "--name", "ada", "--join", room}), {}, "a2\nb2\nc2\nd2\n");
    EXPECT_THAT(white.out, HasSubstr("<小明> 你好"));
    EXPECT_EQ(black.wait(), 0);
    EXPECT_THAT(black.out(), HasSubstr("http://" + server.address() + "/r/" + room + "\n"));
    EXPECT_EQ(fan.wait(), 0);
    EXPECT_THAT(fan.out(), HasSubstr("Black wins"));

    EXPECT_EQ(test::run(on_server({"leaderboard"})).out,
              "#  Name  Rating  Played  Wins  Losses  Draws\n"
              "1  小明   1662?       1     1       0      0\n"
              "2  ada    1338?       1     0       1      0\n");
    EXPECT_THAT(test::run(on_server({"games", "--player", "ada"})).out, HasSubstr("小明   ada    Black wins"));
    EXPECT_THAT(test::run(on_server({"leaderboard", "--by", "fastest", "--json"})).out,
                testing::StartsWith(R"({"type":"ok","entries":[{"rank":1,"name":"小明")"));
}

TEST(Cli, ANewKeyPassesOnlyIfAnAuthorityVouchesForTheHostsName) {
    const test::TempFolder folder;
    const std::string certificate = folder / "certificate.pem";
    const std::string key = folder / "key.pem";
    ASSERT_EQ(test::run({"openssl", "req", "-x509", "-newkey", "ed25519", "-nodes", "-subj", "/CN=localhost", "-addext",
                         "subjectAltName=DNS:localhost", "-keyout", key, "-out", certificate})
                  .status,
              0);
    test::TestServer server{{"--tls-cert", certificate, "--tls-key", key}};

    const auto visit = [&](const std::string& host, const std::string& authorities) {
        const Address address{host, static_cast<std::uint16_t>(server.port())};
        EXPECT_TRUE(Keyring{folder / "gobang/keyring"}.pin_key(address, "the key before it was renewed"));
        return test::run(cli({"rooms", "--server", to_string(address)}),
                         {{"XDG_DATA_HOME", folder.path()}, {"SSL_CERT_FILE", authorities}});
    };
    EXPECT_EQ(visit("localhost", certificate).status, 0);
    EXPECT_THAT(visit("127.0.0.1", certificate).err, HasSubstr("--accept-key"));
    EXPECT_THAT(visit("localhost", "/dev/null").err, HasSubstr("--accept-key"));
}

}  // namespace
}  // namespace gobang::client

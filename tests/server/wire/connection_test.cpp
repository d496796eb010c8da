// Framing, and clients that misbehave.

#include "server/base/limits.hpp"
#include "tests/server/wire/client.hpp"

namespace gobang::test {
namespace {

using Connections = WithServer;

TEST_F(Connections, ABadLineGetsAReasonAndTheConnectionGoesOn) {
    Client client = player(server, "ada");
    for (const char* line :
         {"{oops", "[]", R"({"id":1})", "{\"type\":\"\xff\"}", R"({"type":"create","size":"big"})"}) {
        client.send(line);
        EXPECT_EQ(client.reply()["code"], "bad_request") << line;
    }
    EXPECT_EQ(client.verdict("dance"), "unknown_type");
    EXPECT_EQ(client.verdict("ping"), "ok");
}

TEST_F(Connections, APipeGetsEveryReplyInOrderAfterItHasClosedItsSide) {
    for (const std::string name : {"plain", "secure"}) {
        Client client{server};
        if (name == "secure") client.socket.start_tls();
        const Json types = list_of("leaderboard hello ping create games rooms");
        std::string lines = "\ufeff";
        for (const Json& type : types) lines += "\r\n\r\n" + Json{{"type", type}, {"id", type}, {"name", name}}.dump();
        client.socket.write(lines);
        client.socket.stop_sending();
        for (const Json& type : types) EXPECT_EQ(client.reply()["id"], type);
        EXPECT_EQ(client.socket.read_all(), "");
    }
}

TEST_F(Connections, NothingIsLeftUnreadWhereverAReadEnds) {
    const std::string ping = R"({"type":"ping"})";
    for (const bool is_secure : {false, true}) {
        Client client{server};
        if (is_secure) client.socket.start_tls();
        for (const std::size_t bytes : {511, 512, 513, 1024, 16383, 16384, 16385, 32768}) {
            client.socket.write(std::string(bytes - ping.size() - 1, ' ') + ping + "\n");
            EXPECT_EQ(client.reply()["type"], "ok") << bytes;
        }
    }
}

TEST_F(Connections, WhatFollowsAnUrgentByteIsRead) {
    Client client{server};
    client.ok("ping");
    server.process().signal(SIGSTOP);
    client.socket.write_urgently(R"({"type":!)");
    client.socket.write("\"ping\"}\n");
    server.process().signal(SIGCONT);
    EXPECT_EQ(client.reply()["type"], "ok");
}

TEST_F(Connections, OversizedInputEndsOnlyItsOwnConnection) {
    Table table{server, "h8"};
    for (const std::string& bytes :
         {R"({"type":")" + std::string(200'000, 'x'), "{\"x\":" + std::string(40, '[') + "\n"}) {
        Client client{server};
        client.socket.write(bytes);
        EXPECT_EQ(client.reply()["code"], "too_large");
        EXPECT_EQ(client.socket.read_all(), "");
    }
    table.play("i9");
}

TEST_F(Connections, OneThatNeverFinishesItsFirstMessageIsClosed) {
    Client settled{server};
    settled.ok("ping");
    std::vector<Socket> dawdlers;
    for (const char* start : {"", "{\"type\":", "\n\n", "GET / HTTP/1.1\r\n", "\x16\x03"}) {
        dawdlers.emplace_back(server.port()).write(start);
    }
    Client silent_browser{server};
    silent_browser.upgrade();
    for (Socket& socket : dawdlers) EXPECT_EQ(socket.read_all(), "");
    EXPECT_THROW(silent_browser.read(), Disconnected);
    EXPECT_EQ(settled.verdict("ping"), "ok");
}

TEST_F(Connections, ALoopOfThemIsSlowedAndShutsNobodyOut) {
    for (int i = 0; i < server::limits::new_connections.burst + 200; ++i) {
        Socket socket{server.port()};
        socket.write("{\"type\":\"ping\"}\n");
        ASSERT_EQ(socket.read_through("\n"), "{\"type\":\"ok\"}\n") << i;
    }
}

TEST_F(Connections, AnAddressHasOnlySoMany) {
    std::vector<Socket> crowd;
    while (crowd.size() < server::limits::connections_per_address) crowd.emplace_back(server.port());
    EXPECT_EQ(Client{server}.event("goodbye")["code"], "too_many");
    crowd.back().stop_sending();
    crowd.back().read_all();
    EXPECT_TRUE(eventually([&] {
        Socket socket{server.port()};
        socket.write("{\"type\":\"ping\"}\n");
        return socket.read_through("\n") == "{\"type\":\"ok\"}\n";
    }));
}

class Floods : public WithServer {
public:
    Floods() : WithServer{{"--no-rate-limits"}} {}
};

TEST_F(Floods, ASpectatorWhoNeverReadsIsDroppedAndThePlayersGoOn) {
    Table table{server, "h8"};
    Client spectator{server};
    spectator.ok("watch", table.here());
    table.black.checks_schema = table.white.checks_schema = false;
    std::string text;
    for (int i = 0; i < 500; ++i) text += "五";

    std::size_t sent = 0;
    while (table.state()["spectators"] == 1) {
        for (int i = 0; i < 20; ++i, sent += text.size()) table.white.ok("chat", table.here({{"text", text}}));
        ASSERT_LT(sent, 4 * server::limits::unsent_bytes);
    }
    table.play("i9");
}

TEST_F(Floods, ALongPipelineIsPausedAndNotDroppedOnAnyTransport) {
    Client host = player(server, "host");
    for (int i = 0; i < 20; ++i) host.ok("create");
    constexpr int requests = 1000;
    for (const std::string transport : {"tcp", "tls", "ws", "tls ws"}) {
        Client client{server};
        if (transport.starts_with("tls")) client.socket.start_tls();
        if (transport.ends_with("ws")) client.upgrade();
        for (int id = 0; id < requests; ++id) client.send(Json{{"type", "rooms"}, {"id", id}}.dump());
        // By the time that these are answered, the server has had to wait for the client to read.
        for (int i = 0; i < 200; ++i) host.ok("ping");
        std::size_t bytes = 0;
        for (int id = 0; id < requests; ++id) {
            const std::string reply = client.socket.receive();
            ASSERT_TRUE(reply.starts_with(R"({"type":"ok","id":)" + std::to_string(id) + ",") && reply.ends_with("}"))
                << transport;
            bytes += reply.size();
        }
        EXPECT_GT(bytes, 4 * server::limits::unsent_bytes);
    }
}

TEST_F(Connections, ABrokenHandshakeEndsWithoutWaitingForTheTimeLimit) {
    // Its own time limit comes first.
    Client earlier{server};
    Socket broken{server.port()};
    broken.write(std::string{"\x16\x03\x01\x00\x10", 5} + std::string(16, 'x'));
    EXPECT_THAT(broken.read_all(), Not(HasSubstr("type")));
    earlier.socket.start_tls();
    earlier.send(R"({"type":"ping"})" + std::string(60'000, ' '));
    EXPECT_EQ(earlier.reply()["type"], "ok");
}

TEST(Descriptors, RunningOutOnlyPausesAccepting) {
#ifdef __SANITIZE_ADDRESS__
    GTEST_SKIP() << "UBSan needs a free descriptor to check an object's type";
#endif
    TestServer server{{}, {"prlimit", "--nofile=48:48"}};
    Table table{server, "h8 a1"};
    std::vector<Socket> crowd;
    while (crowd.size() < 60) crowd.emplace_back(server.port());
    ASSERT_TRUE(eventually([&] { return server.log().find("have to wait") != std::string::npos; }));
    table.play("i8 a3 j8 a5 k8 a7 l8");
    EXPECT_EQ(table.black.ok("leaderboard")["entries"].size(), 2U);
    crowd.clear();
    EXPECT_EQ(Client{server}.verdict("ping"), "ok");
}

/// Uses up the wrong room codes of whichever address the server takes this client for.
void guess_codes(Client client) {
    client.checks_schema = false;
    while (client.verdict("watch", {{"room", "NOROOM"}}) != "rate_limited") {
    }
}

TEST(Proxies, OnlyATrustedOneIsBelieved) {
    const std::string forwarded = "X-Forwarded-For: 198.51.100.1, 192.0.2.7\r\n";
    const auto logs = [](const TestServer& server, const std::string& text) {
        return eventually([&] { return server.log().find(text) != std::string::npos; });
    };
    const TestServer trusting{{"--trusted-proxy", "10.0.0.0/8,127.0.0.1"}};
    guess_codes(Client{trusting}.upgrade(forwarded));
    EXPECT_TRUE(logs(trusting, "192.0.2.7 hit a limit"));
    EXPECT_EQ(Client{trusting}.verdict("watch", {{"room", "NOROOM"}}), "no_such_room");
    Client tunnelled{trusting};
    tunnelled.socket.write("PROXY TCP6 2001:db8::7 ::1 4000 5515\r\n");
    tunnelled.socket.start_tls();
    tunnelled.hello({{"name", "ada"}});
    EXPECT_TRUE(logs(trusting, "from 2001:db8::/64"));

    const TestServer wary;
    guess_codes(Client{wary}.upgrade(forwarded));
    EXPECT_TRUE(logs(wary, "127.0.0.1 hit a limit"));
    Socket pretender{wary.port()};
    pretender.write("PROXY TCP4 192.0.2.7 127.0.0.1 4000 5515\r\n{\"type\":\"ping\"}\n");
    EXPECT_THAT(pretender.read_all(), HasSubstr("400 Bad Request"));
}

}  // namespace
}  // namespace gobang::test

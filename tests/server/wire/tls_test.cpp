#include <unistd.h>

#include "tests/server/wire/client.hpp"

namespace gobang::test {
namespace {

std::string certificate_of(const TestServer& server) { return Socket{server.port()}.start_tls(); }

void make_certificate(const TempFolder& folder, const std::string& name) {
    ASSERT_EQ(run({"openssl", "req", "-x509", "-newkey", "ed25519", "-nodes", "-subj", "/CN=" + name, "-out",
                   folder / "chain.pem", "-keyout", folder / "key.pem"})
                  .status,
              0);
}

using Tls = WithServer;

TEST_F(Tls, TheServersOwnKeyLastsAndIsTheOneThatItLogs) {
    const std::string first = certificate_of(server);
    server.restart();
    EXPECT_EQ(certificate_of(server), first);
    EXPECT_TRUE(eventually([&] { return server.log().find(first.substr(first.find(' '))) != std::string::npos; }));
}

TEST_F(Tls, CarriesLinesHttpAndWebSocket) {
    Client desktop{server};
    Client browser{server};
    desktop.socket.start_tls();
    browser.socket.start_tls();
    EXPECT_EQ(http_get(browser.socket, "/healthz").body, "ok\n");
    Table table{desktop.hello({{"name", "desktop"}}), browser.upgrade().hello({{"name", "browser"}})};
    table.play(black_wins);
    EXPECT_EQ(table.white.event("ended")["state"]["result"]["winner"], "black");
}

TEST_F(Tls, AWebSocketEndsWithCloseNotify) {
    Client browser{server};
    browser.socket.start_tls();
    browser.upgrade().socket.write(std::string{"\x88\x80\0\0\0\0", 6});
    browser.socket.read_all();
    EXPECT_TRUE(browser.socket.heard_close_notify());
}

TEST_F(Tls, RecordsWithoutDataHoldNothingUp) {
    Client client{server};
    client.socket.start_tls();
    for (int round = 0; round < 3; ++round) {
        for (int update = 0; update < 100; ++update) client.socket.update_tls_keys();
        EXPECT_EQ(client.verdict("ping"), "ok");
    }
}

TEST_F(Tls, RecordsThatArriveTogetherAreAllRead) {
    Client client{server};
    client.socket.start_tls();
    client.ok("ping");
    client.socket.hold_writes(true);
    for (int id = 0; id < 5; ++id) {
        client.socket.update_tls_keys();
        client.socket.write(R"({"type":"ping",)");
        client.socket.write(R"("id":)" + std::to_string(id) + "}\n");
    }
    client.socket.hold_writes(false);
    for (int id = 0; id < 5; ++id) EXPECT_EQ(client.reply()["id"], id);
}

TEST_F(Tls, AFloodOfKeyUpdatesGivesOthersTheirTurn) {
    Table table{server, "h8"};
    Client flooder{server};
    flooder.socket.start_tls();
    flooder.hello({{"token", table.white.token}});
    server.process().signal(SIGSTOP);
    flooder.socket.hold_writes(true);
    for (int update = 0; update < 500; ++update) flooder.socket.update_tls_keys();
    flooder.send(table.here({{"type", "move"}, {"at", "a1"}}).dump());
    flooder.socket.hold_writes(false);
    table.white.send(table.here({{"type", "move"}, {"at", "i9"}}).dump());
    server.process().signal(SIGCONT);
    EXPECT_EQ(table.white.reply()["type"], "ok");
    EXPECT_EQ(flooder.reply()["code"], "not_your_turn");
}

TEST_F(Tls, ABrokenRecordEndsOnlyItsOwnConnection) {
    Client bystander{server};
    Client client{server};
    for (Client* each : {&bystander, &client}) each->socket.start_tls();
    client.ok("ping");
    const std::string forged = std::string{"\x17\x03\x03\0\x20", 5} + std::string(32, 'x');
    ASSERT_EQ(::write(client.socket.descriptor(), forged.data(), forged.size()), std::ssize(forged));
    EXPECT_THROW(client.read(), Disconnected);
    bystander.socket.update_tls_keys();
    EXPECT_EQ(bystander.verdict("ping"), "ok");
}

TEST(OperatorsCertificate, IsReloadedOnHangUpUnlessItIsBroken) {
    const TempFolder folder;
    make_certificate(folder, "old");
    TestServer server{{"--tls-cert", folder / "chain.pem", "--tls-key", folder / "key.pem"}};
    Client connected{server};
    EXPECT_THAT(connected.socket.start_tls(), HasSubstr("CN=old"));
    connected.ok("ping");

    make_certificate(folder, "new");
    server.process().signal(SIGHUP);
    EXPECT_TRUE(eventually([&] { return certificate_of(server).starts_with("/CN=new"); }));
    std::ofstream{folder / "key.pem"} << "half written";
    server.process().signal(SIGHUP);
    EXPECT_TRUE(eventually([&] { return server.log().find("keeping the old certificate") != std::string::npos; }));
    EXPECT_THAT(certificate_of(server), HasSubstr("CN=new"));
    EXPECT_EQ(connected.verdict("ping"), "ok");

    EXPECT_EQ(server.stop(), 0);
    EXPECT_THAT([&] { server.start(); }, testing::ThrowsMessage<std::runtime_error>(HasSubstr("key.pem holds no")));
}

TEST(RequiredTls, ShutsOutAllPlainTrafficButTheHealthCheck) {
    const TestServer server{{"--require-tls"}};
    Client plain{server};
    EXPECT_EQ(plain.verdict("hello", {{"name", "ada"}}), "tls_required");
    EXPECT_EQ(plain.socket.read_all(), "");
    EXPECT_EQ(Client{server}.upgrade("X-Forwarded-Proto: https\r\n").verdict("ping"), "tls_required");
    EXPECT_EQ(http_get(server.port(), "/api/rooms").status, 403);
    EXPECT_EQ(http_get(server.port(), "/healthz").status, 200);
    Client secure{server};
    secure.socket.start_tls();
    EXPECT_EQ(secure.verdict("hello", {{"name", "ada"}}), "ok");
}

TEST(RequiredTls, TakesATrustedProxysWordInEachSpelling) {
    const TestServer server{{"--require-tls", "--trusted-proxy", "127.0.0.1"}};
    const auto verdict = [&](const std::string& protocol) {
        return Client{server}.upgrade("X-Forwarded-Proto: " + protocol + "\r\n").verdict("ping");
    };
    for (const char* secure : {"https", "wss", "HTTPS", "https , http"}) EXPECT_EQ(verdict(secure), "ok") << secure;
    for (const char* plain : {"http", "ws", "http,https", ""}) EXPECT_EQ(verdict(plain), "tls_required") << plain;
}

}  // namespace
}  // namespace gobang::test

#include "tests/server/wire/client.hpp"

namespace gobang::test {
namespace {

using Http = WithServer;

TEST_F(Http, TheApiGivesWhatTheWireGivesOnOneConnection) {
    Table table{player(server, "小 明"), player(server, "a+b/c")};
    table.play(black_wins);
    const std::string game = table.state()["game"];
    Socket socket{server.port()};
    Client visitor{server};
    const auto expect_same = [&](const std::string& target, const std::string& type, const Json& fields) {
        Json reply = visitor.ok(type, fields);
        reply.erase("id");
        EXPECT_EQ(Json::parse(http_get(socket, target).body), reply) << target;
    };
    expect_same("/api/rooms", "rooms", Json::object());
    expect_same("/api/leaderboard?by=wins&limit=1&rule=", "leaderboard", {{"by", "wins"}, {"limit", 1}});
    expect_same("/api/games?player=%E5%B0%8F+%E6%98%8E", "games", {{"player", "小 明"}});
    expect_same("/api/games?player=a%2Bb/c", "games", {{"player", "a+b/c"}});
    expect_same("/api/games/" + game, "game", {{"game", game}});
    expect_same("/api/players/a+b%2Fc", "profile", {{"player", "a+b/c"}});
    EXPECT_THAT(http_get(socket, "/api/games/" + game + ".sgf").body, HasSubstr("PB[小 明]"));
}

TEST_F(Http, ARefusalHasItsStatus) {
    const std::vector<std::pair<std::string, int>> cases{
        {"/api/leaderboard?limit=many", 400},
        {"/api/games?player=%ff", 400},
        {"/api/%zz", 400},
        {"/api/games/none", 404},
        {"/api/games/none.sgf", 404},
        {"/api/players/none", 404},
        {"/api/create", 404},
        {"/metrics", 404},
        {"/" + std::string(33'000, 'x'), 431},
    };
    for (const auto& [target, status] : cases) {
        const HttpResponse response = http_get(server.port(), target);
        EXPECT_EQ(response.status, status) << target;
        EXPECT_TRUE(fits_schema(Json::parse(response.body), "error_reply")) << response.body;
    }
}

TEST_F(Http, ABodyIsNeverTakenForRequests) {
    Socket socket{server.port()};
    socket.write("POST / HTTP/1.1\r\nContent-Length: 30\r\n\r\n{\"type\":\"hello\",\"name\":\"ada\"}\n");
    EXPECT_THAT(socket.read_all(), HasSubstr("405 Method Not Allowed"));
    EXPECT_EQ(Client{server}.verdict("hello", {{"name", "ada"}}), "ok");
}

TEST_F(Http, HeadGetsNoBody) {
    Socket socket{server.port()};
    socket.write("HEAD /healthz HTTP/1.0\r\n\r\n");
    EXPECT_THAT(socket.read_all(), testing::EndsWith("Content-Length: 3\r\n\r\n"));
}

TEST_F(Http, AWebSocketHasTheSameSizeLimit) {
    Client browser{server};
    browser.upgrade().send(R"({"type":"ping","x":")" + std::string(60'000, 'x') + "\"}");
    EXPECT_EQ(browser.reply()["type"], "ok");
    browser.send(std::string(70'000, ' '));
    EXPECT_EQ(browser.reply()["code"], "too_large");
    EXPECT_THROW(browser.read(), Disconnected);
}

TEST_F(Http, TheHealthCommandAsksTheServer) {
    const Environment place{{"GOBANG_HOST", "127.0.0.1"}, {"GOBANG_PORT", std::to_string(server.port())}};
    EXPECT_EQ(run({program("gobang-server"), "health"}, place).status, 0);
    server.stop();
    EXPECT_EQ(run({program("gobang-server"), "health"}, place).status, 1);
}

TEST_F(Http, EveryLinkGetsThePageAndAWrongOneItsStatus) {
    const std::vector<std::pair<std::string, int>> cases{
        {"/", 200},         {"/leaderboard?by=wins", 200}, {"/player?name=ada", 200},
        {"/r/K7QF2M", 200}, {"/r/K7QF2M/", 200},           {"/g/b3T9xQ1c", 200},
        {"/r/", 404},       {"/r/K7QF2M/more", 404},       {"/lobby", 404},
        {"/web/", 404},     {"/web/missing.js", 404},
    };
    for (const auto& [target, status] : cases) {
        const HttpResponse response = http_get(server.port(), target);
        EXPECT_EQ(response.status, status) << target;
        EXPECT_THAT(response.body, HasSubstr("/web/main.js")) << target;
        EXPECT_THAT(response.head, HasSubstr("Content-Security-Policy: default-src 'none'; script-src 'self';"));
        EXPECT_THAT(response.head, testing::Not(testing::AnyOf(HasSubstr("unsafe"), HasSubstr("Set-Cookie"))));
    }
}

TEST_F(Http, AFileIsCompressedForThoseWhoAskAndSentOnlyOnce) {
    Socket socket{server.port()};
    const HttpResponse plain = http_get(socket, "/web/main.js");
    EXPECT_THAT(plain.head, HasSubstr("Content-Type: text/javascript"));
    EXPECT_EQ(http_get(socket, "/web/main.js", "Accept-Encoding: br, gzip;q=0.0\r\n").body, plain.body);
    const HttpResponse packed = http_get(socket, "/web/main.js", "Accept-Encoding: br, gzip; q=0.5\r\n");
    EXPECT_THAT(packed.head, HasSubstr("Content-Encoding: gzip"));
    EXPECT_LT(packed.body.size(), plain.body.size());

    const std::size_t tag = plain.head.find("W/\"");
    const std::string condition = "If-None-Match: " + plain.head.substr(tag, plain.head.find('\n', tag) + 1 - tag);
    EXPECT_EQ(http_get(socket, "/web/main.js", condition).status, 304);
    EXPECT_EQ(http_get(socket, "/web/icon.svg", condition).status, 200);
}

TEST_F(Http, TakesWhatBrowsersAndProxiesSend) {
    player(server, "a|b^[c]");
    for (const char* target : {"/?from=a|b^[c]{d}`e\\f&off=100%", "/r/K7[QF]|2M", "http://club.example/leaderboard",
                               "HTTPS://club.example:8443", "http://club.example?from=poster", "/?next=http://a/b",
                               "/api/players/a|b^[c]", "http://club.example/api/games?player=a|b^[c]"}) {
        EXPECT_EQ(http_get(server.port(), target).status, 200) << target;
    }
    EXPECT_EQ(http_get(server.port(), "/", "Cookie: other=" + std::string(31'000, 'x') + "\r\n").status, 200);
    for (const char* target : {"/ws?v=2", "http://club.example/ws"}) {
        Client browser{server};
        browser.socket.upgrade(target, "Origin: https://anywhere.example\r\n");
        EXPECT_EQ(browser.verdict("ping"), "ok") << target;
    }
}

TEST_F(Http, ThePolicyNamesTheSitesWebSocketAndNothingThatAHostSlipsIn) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"Club.example:5515", " ws://club.example:5515 wss://club.example:5515"},
        {"a;script-src", ""},
        {"*", ""},
        {"a,b", ""},
        {"[::1]:5515", ""},
    };
    for (const auto& [host, sources] : cases) {
        EXPECT_THAT(http_get(server.port(), "http://" + host + "/").head,
                    HasSubstr("connect-src 'self'" + sources + "; base-uri"));
    }
}

TEST_F(Http, ACookieKeepsTokensForTheSitesOwnPagesAndOpensNothing) {
    const std::string token = player(server, "ada").token;
    const auto send = [&](const std::string& line, const std::string& headers) {
        Socket socket{server.port()};
        socket.write(line + " HTTP/1.0\r\n" + headers + "\r\n");
        return socket.read_all();
    };
    const std::string keep = "Gobang-Tokens: " + token + "\r\n";
    EXPECT_THAT(send("PUT /token-copy/http/5515", keep),
                HasSubstr("Set-Cookie: gobang-tokens=" + token +
                          "; Path=/token-copy/http/5515; Max-Age=34560000; HttpOnly; SameSite=Strict\r\n"));
    EXPECT_THAT(send("PUT /token-copy/https/443", keep), testing::ContainsRegex("__Secure-gobang-tokens=.*; Secure"));
    EXPECT_THAT(send("DELETE /token-copy/http/5515", keep),
                HasSubstr("gobang-tokens=; Path=/token-copy/http/5515; Max-Age=0;"));
    for (const std::string& refused :
         {send("PUT /token-copy/http/5515", ""), send("DELETE /token-copy/http/5515", ""),
          send("PUT /token-copy/http/1;a", keep), send("OPTIONS /token-copy/http/5515", keep),
          send("PUT /token-copy/http/5515", "Gobang-Tokens: " + token + "; Path=/\r\n")}) {
        EXPECT_THAT(refused, testing::StartsWith("HTTP/1.1 40"));
        EXPECT_THAT(refused, Not(testing::AnyOf(HasSubstr("Set-Cookie"), HasSubstr("Access-Control"))));
    }

    const std::string cookie = "Cookie: other=1; gobang-tokens=" + token + "\r\n";
    EXPECT_EQ(http_get(server.port(), "/token-copy/http/5515", cookie + "Gobang-Tokens: ?\r\n").body, token);
    EXPECT_THAT(http_get(server.port(), "/token-copy/http/5515", cookie).body, Not(HasSubstr(token)));
    EXPECT_EQ(Client{server}.upgrade(cookie).verdict("create"), Client{server}.verdict("create"));
}

TEST(LockedApi, OpensToThePasswordOrAMembersToken) {
    const TestServer server{{"--password", "sesame"}};
    Client member{server};
    member.ok("unlock", {{"password", "sesame"}});
    member.hello({{"name", "ada"}});
    const auto answer_to = [&](const std::string& header) {
        return http_get(server.port(), "/api/rooms", header + "\r\n");
    };
    EXPECT_EQ(answer_to("Authorization: basic  OnNlc2FtZQ==").status, 200);
    EXPECT_EQ(answer_to("Authorization: bearer " + member.token).status, 200);
    EXPECT_EQ(answer_to("Cookie: gobang-tokens=" + member.token).status, 401);
    EXPECT_THAT(answer_to("Authorization: Bearer " + std::string(43, 'x')).head, HasSubstr("WWW-Authenticate: Bearer"));
}

TEST(PublicUrl, IsToldToPlayersAndKeepsOtherSitesPagesOut) {
    const TestServer server{{"--public-url", "HTTPS://Club.example:443/", "--allow-origin", "http://blog.example:81"}};
    EXPECT_EQ(Client{server}.ok("hello", {{"name", "ada"}})["public_url"], "https://club.example");
    EXPECT_EQ(Client{server}.ok("addresses")["public_url"], "https://club.example");
    const auto opens = [&](const std::string& host, const std::string& page) {
        try {
            Client{server}.socket.upgrade("http://" + host + "/ws", page.empty() ? "" : "Origin: " + page + "\r\n");
            return true;
        } catch (const Disconnected& refusal) {
            EXPECT_THAT(refusal.what(), HasSubstr("403 Forbidden"));
            return false;
        }
    };
    for (const char* page : {"", "https://club.example", "http://blog.example:81", "http://127.0.0.1:5515"}) {
        EXPECT_TRUE(opens("127.0.0.1:5515", page)) << page;
    }
    for (const char* page : {"null", "http://club.example", "https://club.example.org", "http://127.0.0.1:8080"}) {
        EXPECT_FALSE(opens("127.0.0.1:5515", page)) << page;
    }
    EXPECT_FALSE(opens("other.example:5515", "http://other.example:5515"));
}

TEST(PublicUrl, MustBeASitesAddress) {
    for (const char* url :
         {"club.example", "ftp://club.example", "https://club.example/gobang", "https://a@club.example",
          "https://club.example:99999", "https://club.example?a", "https://"}) {
        EXPECT_EQ(
            run({program("gobang-server"), "--port", "0", "--host", "127.0.0.1", "--public-url", url, "health"}).status,
            2)
            << url;
    }
}

TEST(PublicUrl, IsWhereAPlainPageLeads) {
    const TestServer server{{"--require-tls", "--public-url", "https://club.example"}};
    EXPECT_THAT(http_get(server.port(), "/r/K7QF2M?a|b").head,
                HasSubstr("Location: https://club.example/r/K7QF2M?a%7Cb\r\n"));
}

TEST(Pages, LoadWithoutTheServersPassword) {
    const TestServer server{{"--password", "open sesame"}};
    EXPECT_EQ(http_get(server.port(), "/r/K7QF2M").status, 200);
    EXPECT_EQ(http_get(server.port(), "/web/main.js").status, 200);
    EXPECT_EQ(http_get(server.port(), "/api/rooms").status, 401);
}

TEST(Pages, LeadToHttpsWhereTlsIsRequired) {
    const TestServer server{{"--require-tls"}};
    const HttpResponse plain = http_get(server.port(), "/leaderboard?by=wins");
    EXPECT_EQ(plain.status, 307);
    EXPECT_THAT(plain.head, HasSubstr("Location: https://test/leaderboard?by=wins\r\n"));

    Socket nameless{server.port()};
    nameless.write("GET / HTTP/1.0\r\n\r\n");
    EXPECT_THAT(nameless.read_all(), HasSubstr("tls_required"));

    Socket secure{server.port()};
    secure.start_tls();
    EXPECT_EQ(http_get(secure, "/").status, 200);
}

TEST(Metrics, CountWhatHappened) {
    const TestServer server{{"--metrics"}};
    const Table table{server, black_wins};
    const std::string text = http_get(server.port(), "/metrics").body;
    for (const char* line :
         {"gobang_connections 2\n", "gobang_moves_total 9\n", "gobang_rooms{status=\"finished\"} 1\n"}) {
        EXPECT_THAT(text, HasSubstr(line));
    }
}

}  // namespace
}  // namespace gobang::test

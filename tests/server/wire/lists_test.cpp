#include "tests/server/wire/client.hpp"

namespace gobang::test {
namespace {

using Lists = WithServer;

TEST_F(Lists, GamesAndRatingsOutliveTheServer) {
    Table table{player(server, "小明"), player(server, "Zoë'; --")};
    table.play(black_wins);
    const Json game = table.state()["game"];
    server.restart(SIGTERM);

    Client visitor{server};
    const Json entries = visitor.ok("leaderboard")["entries"];
    EXPECT_EQ(column(entries, "name"), Json::array({"小明", "Zoë'; --"}));
    EXPECT_EQ(column(entries, "rating"), Json::array({1662.3, 1337.7}));
    EXPECT_EQ(column(entries, "provisional"), Json::array({true, true}));
    EXPECT_EQ(column(visitor.ok("games", {{"player", "zoË'; --"}})["games"], "game"), Json::array({game}));
    Json record = visitor.ok("game", {{"game", game}})["record"];
    EXPECT_EQ(record["moves"], list_of(black_wins));
    EXPECT_EQ(record["white_rating"], (Json{{"before", 1500}, {"after", 1337.7}}));
    EXPECT_EQ(visitor.verdict("game", {{"game", "none"}}), "no_such_game");
}

TEST_F(Lists, TheLeaderboardExportsCsvInWhichNamesStayText) {
    for (const auto& [winner, loser] : {std::pair{"小明", "=1+1"}, {"007", "a\"b;＠c"}})
        Table{player(server, winner), player(server, loser)}.play(black_wins);
    const HttpResponse csv = http_get(server.port(), "/api/leaderboard.csv?from_at_ms=1");
    EXPECT_THAT(csv.head, HasSubstr("text/csv"));
    EXPECT_EQ(csv.body,
              "\uFEFFrank,name,rating,provisional,games,wins,losses,draws,change\r\n"
              "1,\"小明\",1662,yes,1,1,0,0,162\r\n2,\"'007\",1662,yes,1,1,0,0,162\r\n"
              "3,\"'=1+1\",1338,yes,1,0,1,0,-162\r\n4,\"a\"\"b;'＠c\",1338,yes,1,0,1,0,-162\r\n");
    EXPECT_THAT(http_get(server.port(), "/api/leaderboard.csv?by=fastest").body, HasSubstr(",black,9,\"'=1+1\","));
    EXPECT_EQ(http_get(server.port(), "/api/leaderboard.csv?from_at_ms=2&to_at_ms=1").status, 400);
}

TEST_F(Lists, TheFilterForEstablishedRatingsBeginsWithTheThird) {
    const auto trade_wins = [](Table& table) {
        for (int game = 0; game < 16; ++game) {
            table.play(black_wins);
            table.agree(table.black, "rematch");
        }
    };
    Table{server}.play(black_wins);
    Table first{server};
    trade_wins(first);
    Json board = first.black.ok("leaderboard", {{"among", "auto"}});
    EXPECT_EQ(board["entries"].size(), 4);
    EXPECT_EQ(first.black.ok("leaderboard", {{"among", "established"}})["entries"].size(), 2);
    Table second{server};
    trade_wins(second);
    board = first.black.ok("leaderboard", {{"among", "auto"}});
    EXPECT_EQ(board["established"], true);
    EXPECT_EQ(column(board["entries"], "provisional"), Json::array({false, false, false, false}));
    EXPECT_EQ(first.black.ok("profile", {{"player", first.white.name}})["score"],
              (Json{{"wins", 8}, {"losses", 8}, {"draws", 0}}));
}

TEST_F(Lists, TheLeaderboardRanksThreeWaysForEachRuleInPages) {
    Table slow{player(server, "ada"), player(server, "bob")};
    slow.play("o1 o15 " + black_wins);
    slow.agree(slow.black, "rematch");
    slow.play("o1 " + black_wins);
    Table fast{player(server, "cy"), player(server, "di"), {{"rule", "caro"}}};
    fast.play(black_wins);

    const auto top = [&](const Json& fields, const char* field) {
        return column(fast.black.ok("leaderboard", fields)["entries"], field);
    };
    EXPECT_EQ(top({{"by", "rating"}}, "name"), list_of("ada cy di bob"));
    EXPECT_EQ(top({{"by", "wins"}}, "wins"), Json::array({2, 1, 0, 0}));
    EXPECT_EQ(top({{"limit", 2}, {"offset", 1}}, "rank"), Json::array({2, 3}));
    EXPECT_EQ(top({{"rule", "caro"}}, "name"), list_of("cy di"));
    EXPECT_EQ(top({{"by", "fastest"}}, "moves"), Json::array({9, 10, 11}));
    EXPECT_EQ(top({{"by", "fastest"}, {"rule", "freestyle"}}, "color"), list_of("white black"));
    EXPECT_EQ(column(fast.black.ok("games", {{"offset", 1}})["games"], "plies"), Json::array({10, 11}));

    Json profile = fast.black.ok("profile", {{"player", "BOB"}});
    EXPECT_EQ(column(profile["ratings"], "rank"), Json::array({4, 2}));
    EXPECT_EQ(column(profile["ratings"], "rule"), Json::array({nullptr, "freestyle"}));
    EXPECT_EQ(profile["history"][1]["rating"], profile["ratings"][0]["rating"]);
    EXPECT_EQ(column(profile["games"], "black"), list_of("bob ada"));
    EXPECT_EQ(fast.black.ok("profile", {{"player", profile["player"]}})["name"], "bob");
    EXPECT_EQ(fast.black.verdict("profile", {{"player", "nobody"}}), "no_such_player");
}

TEST_F(Lists, BotsAreMarkedAndHaveALeaderboardOfTheirOwn) {
    Table table{Client{server}.hello({{"name", "robot"}, {"bot", true}}), player(server, "ada")};
    table.play(black_wins);
    EXPECT_EQ(table.reseat(server)["black"]["bot"], true);
    EXPECT_EQ(column(table.white.ok("leaderboard")["entries"], "name"), list_of("ada"));
    EXPECT_EQ(table.white.ok("leaderboard", {{"by", "fastest"}})["entries"], Json::array());
    EXPECT_EQ(column(Json::parse(http_get(server.port(), "/api/leaderboard?bots=true").body)["entries"], "name"),
              list_of("robot"));
    EXPECT_EQ(table.white.ok("profile", {{"player", "ada"}})["ratings"][0]["rank"], 1);
    EXPECT_EQ(Client{server}.verdict("hello", {{"token", table.white.token}, {"bot", true}}), "name_taken");
}

TEST_F(Lists, PrivateAndAbortedGamesAreInNone) {
    Table hidden{server, black_wins, {{"private", true}}};
    Table aborted{server, "h8"};
    aborted.white.ok("resign", aborted.here());
    Client& visitor = aborted.black;
    EXPECT_EQ(visitor.ok("games")["games"], Json::array());
    EXPECT_EQ(visitor.ok("profile", {{"player", hidden.black.name}})["games"], Json::array());
    EXPECT_EQ(visitor.ok("leaderboard", {{"by", "fastest"}})["entries"], Json::array());
    EXPECT_EQ(visitor.ok("leaderboard")["entries"].size(), 2U);
    EXPECT_EQ(column(visitor.ok("rooms")["rooms"], "room"), Json::array({aborted.room}));
    EXPECT_EQ(visitor.verdict("game", {{"game", hidden.state()["game"]}}), "ok");
}

TEST_F(Lists, ACursorRepeatsAndSkipsNothingWhileGamesEnd) {
    Table table{server, black_wins};
    const auto play_another = [&] {
        table.agree(table.black, "rematch");
        table.play(black_wins);
    };
    for (int games = 1; games < 5; ++games) play_another();
    for (Json request : {Json::object(), Json{{"player", table.white.name}}}) {
        const Json all = table.black.ok("games", request)["games"];
        Json walked = Json::array();
        request["limit"] = 2;
        for (bool is_full = true; is_full; play_another()) {
            const Json page = table.black.ok("games", request);
            EXPECT_EQ(page.value("before", ""), request.value("before", ""));
            walked.insert(walked.end(), page["games"].begin(), page["games"].end());
            is_full = page["games"].size() == 2;
            request["offset"] = walked.size();
            request["before"] = walked.back()["game"];
        }
        EXPECT_EQ(walked, all);
    }
}

TEST_F(Lists, ACursorIsAFinishedGameAndShowsNoPrivateOne) {
    Table open{server, black_wins};
    Table hidden{server, black_wins, {{"private", true}}};
    const Json first = hidden.state()["game"];
    const Json second = hidden.agree(hidden.black, "rematch")["game"];
    for (const Json& bad : {second, Json(""), Json("1"), Json("' OR 1 --")}) {
        const Json refusal = open.black.ask("games", {{"before", bad}});
        EXPECT_EQ(refusal["code"], "no_such_game");
        EXPECT_EQ(refusal["field"], "before");
    }
    EXPECT_EQ(open.black.verdict("games", {{"before", 1}}), "bad_request");
    EXPECT_EQ(http_get(server.port(), "/api/games?before=1").status, 404);

    hidden.play(black_wins);
    const Json theirs{{"player", hidden.black.name}, {"before", second}};
    EXPECT_EQ(column(hidden.black.ok("games", theirs)["games"], "game"), Json::array({first}));
    EXPECT_EQ(open.black.ok("games", theirs)["games"], Json::array());
    const Json page = Json::parse(http_get(server.port(), "/api/games?before=" + second.get<std::string>()).body);
    EXPECT_EQ(column(page["games"], "game"), Json::array({open.state()["game"]}));
}

TEST_F(Lists, APlayerSeesTheirOwnPrivateGames) {
    Table table{server, black_wins, {{"private", true}}};
    const Json game = table.state()["game"];
    table.agree(table.black, "rematch");
    table.black.ok("resign", table.here());
    for (const char* request : {"games", "profile"}) {
        const Json own = table.black.ok(request, {{"player", table.black.name}})["games"];
        EXPECT_EQ(column(own, "game"), Json::array({game}));
        EXPECT_EQ(column(own, "private"), Json::array({true}));
        EXPECT_EQ(table.white.ok(request, {{"player", table.black.name}})["games"], Json::array());
    }
    EXPECT_EQ(table.black.ok("games")["games"], Json::array());
    EXPECT_EQ(Client{server}.ok("game", {{"game", game}})["record"]["private"], true);
    ASSERT_EQ(server.admin({"annul", game}).status, 0);
    EXPECT_EQ(table.black.ok("games", {{"player", table.black.name}})["games"], Json::array());
}

TEST_F(Lists, TheLobbyPutsWaitingRoomsFirstAndUpdatesUnasked) {
    Client follower{server};
    EXPECT_EQ(follower.ok("lobby")["total"], 0);
    Client host = player(server, "host");
    host.ok("create");
    EXPECT_EQ(follower.event("lobby")["rooms"][0]["black"]["name"], "host");
    const Table finished{server, black_wins};
    const Table playing{server};
    EXPECT_EQ(column(host.ok("rooms")["rooms"], "status"), list_of("waiting playing finished"));
    EXPECT_EQ(column(host.ok("rooms", {{"limit", 1}, {"offset", 1}})["rooms"], "room"), Json::array({playing.room}));
    EXPECT_EQ(host.ok("rooms", {{"offset", 9}})["rooms"], Json::array());
}

}  // namespace
}  // namespace gobang::test

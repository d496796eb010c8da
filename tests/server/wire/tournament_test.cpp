// Tournaments over real sockets, and so against the schema. Their rules are tested in process.

#include "tests/server/wire/client.hpp"

namespace gobang::test {
namespace {

/// A Swiss whose rounds follow at once.
class Evening {
public:
    Evening(const TestServer& server, int entrants, int rounds) : boss_{player(server, "boss")} {
        const Json plan{{"name", "周五"}, {"system", "swiss"}, {"rounds", rounds}, {"break_ms", 0}};
        here = {{"tournament", boss_.ok("tournament_create", plan)["tournament"]["id"]}};
        while (std::ssize(players_) < entrants) {
            const std::string name = "p" + std::to_string(players_.size());
            players_.emplace(name, player(server, name)).first->second.ok("tournament_join", here);
        }
        boss_.ok("tournament_round", here);
    }

    Json page() { return boss_.ok("tournament", here)["tournament"]; }
    Client& at(const std::string& name) { return players_.at(name); }

    /// Takes up each open board where it stands. False once the tournament is over.
    bool play_round() {
        const Json now = page();
        for (const Json& board : now["rounds"].back()["pairings"]) {
            if (!board["result"].is_null() || board["second"].is_null()) continue;
            at(board["first"]).ok("join", {{"room", board["room"]}});
            const Json state = at(board["second"]).ok("join", {{"room", board["room"]}})["state"];
            for (std::size_t ply = state["moves"].size(); ply < script_.size(); ++ply)
                at(board[ply % 2 == 0 ? "first" : "second"])
                    .ok("move", {{"room", board["room"]}, {"at", script_[ply]}});
        }
        return now["status"] != "finished";
    }

    Json here;

private:
    Client boss_;
    std::map<std::string, Client> players_;
    Json script_ = list_of(black_wins);
};

using TournamentsOnTheWire = WithServer;

TEST_F(TournamentsOnTheWire, AreToldToTheirEntrantsAndServedOverHttp) {
    Evening evening{server, 3, 2};
    EXPECT_EQ(evening.at("p0").event("paired")["opponent"], "p1");
    Client watcher{server};
    watcher.ok("tournament", {{"tournament", evening.here["tournament"]}, {"follow", true}});
    while (evening.play_round()) {
    }
    EXPECT_EQ(watcher.event("tournament")["tournament"]["name"], "周五");
    while (evening.at("p2").event("your_tournament")["status"] != "finished") {
    }

    const std::string path = "/api/tournaments/" + evening.here["tournament"].get<std::string>();
    EXPECT_EQ(Json::parse(http_get(server.port(), path).body)["tournament"], evening.page());
    EXPECT_EQ(Json::parse(http_get(server.port(), "/api/tournaments").body)["total"], 1);
    EXPECT_THAT(http_get(server.port(), path + ".csv").head, HasSubstr("text/csv"));
    EXPECT_THAT(http_get(server.port(), path + ".trf").body, HasSubstr("012 周五\r\n"));
    const std::string games = http_get(server.port(), path + ".sgf").body;
    EXPECT_EQ(std::ranges::count(games, '('), 2);
    EXPECT_THAT(games, HasSubstr("EV[周五]RO[1]"));
    EXPECT_EQ(http_get(server.port(), path + ".pdf").status, 400);
    EXPECT_EQ(http_get(server.port(), path + "x").status, 404);
    EXPECT_EQ(http_get(server.port(), path + "%0D%0Ax.csv").status, 404);
}

}  // namespace
}  // namespace gobang::test

#include "tests/server/wire/client.hpp"

namespace gobang::test {
namespace {

class ComputerRooms : public WithServer {
public:
    void open(const Json& settings) { room = {{"room", human.ok("create", settings)["state"]["room"]}}; }
    Json in_room(Json fields) const {
        fields.update(room);
        return fields;
    }
    /// Once the computer has done all that it has to.
    Json state_at_own_turn() {
        for (;; human.read()) {
            Json state = human.ok("join", room)["state"];
            if (state["turn"].is_null() || state[state["turn"].get<std::string>()]["name"] == "human") return state;
        }
    }

    Client human = player(server, "human");
    Json room;
};

TEST_F(ComputerRooms, ItOpensGrantsAnUndoDeclinesADrawAndIsNeverAway) {
    open({{"computer", 1}, {"color", "white"}});
    Json opened = state_at_own_turn();
    EXPECT_EQ(opened["black"],
              (Json{{"player", "computer-1"}, {"name", "Computer 1"}, {"online", true}, {"computer", 1}}));
    human.ok("move", in_room({{"at", "a1"}}));
    EXPECT_EQ(state_at_own_turn()["moves"].size(), 3U);
    human.ok("offer", in_room({{"kind", "undo"}}));
    EXPECT_EQ(human.events.back()["state"]["moves"], opened["moves"]);
    human.ok("offer", in_room({{"kind", "draw"}}));
    EXPECT_EQ(human.events.back()["reason"], "declined");
    EXPECT_EQ(human.verdict("claim", room), "too_early");
    EXPECT_EQ(Client{server}.verdict("hello", {{"name", "computer 1"}}), "name_taken");
}

TEST_F(ComputerRooms, ItsGameResumesAfterACrashAndIsRecordedUnrated) {
    open({{"computer", 8}, {"start", list_of("a1 h8 a3 i8 a5 j8 a7 k8")}});
    human.ok("move", in_room({{"at", "g8"}}));
    server.restart();
    human = Client{server}.hello({{"token", human.token}});
    EXPECT_EQ(state_at_own_turn()["result"]["winner"], "white");
    EXPECT_EQ(human.ok("games")["games"][0]["white"], "Computer 8");
    EXPECT_EQ(human.ok("leaderboard")["entries"], Json::array());
    human.ok("offer", in_room({{"kind", "rematch"}}));
    EXPECT_EQ(state_at_own_turn()["black"]["computer"], 8);
}

TEST_F(ComputerRooms, ItMakesTheOpeningsChoices) {
    open({{"computer", 2}, {"opening", "swap1"}, {"clock", {{"initial_ms", 600'000}}}});
    human.ok("move", in_room({{"at", "h8"}}));
    Json state = state_at_own_turn();
    EXPECT_EQ(state["choices"].size(), 1U);
    EXPECT_EQ(state["expect"], nullptr);
}

}  // namespace
}  // namespace gobang::test

#include "tests/server/wire/busy_tournaments.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <thread>
#include <tuple>
#include <utility>

namespace gobang::test {
namespace {

/// An arena is ended after so many results, so that nothing depends on the time.
constexpr int arena_games = 5;

struct ScriptedGame {
    Json moves;
    std::string result;
};

/// A room's code settles who wins there.
const ScriptedGame& game_in(const std::string& room) {
    static const ScriptedGame first_wins{list_of(black_wins), "1-0"};
    static const ScriptedGame second_wins{list_of("o1 " + black_wins), "0-1"};
    return room.back() % 2 == 0 ? first_wins : second_wins;
}

/// All but the byes.
std::vector<const Json*> boards_of(const Json& page) {
    std::vector<const Json*> boards;
    for (const Json& round : page.at("rounds")) {
        for (const Json& board : round.at("pairings")) {
            if (!board.at("second").is_null()) boards.push_back(&board);
        }
    }
    return boards;
}

bool is_undecided(const Json* board) { return board->at("result").is_null(); }

void expect_pairings_kept(const Json& before, const Json& now) {
    ASSERT_GE(now.size(), before.size()) << "a round is lost";
    for (std::size_t round = 0; round < before.size(); ++round) {
        const Json& heard = before[round].at("pairings");
        const Json& kept = now[round].at("pairings");
        ASSERT_GE(kept.size(), heard.size()) << "a board is lost";
        for (std::size_t board = 0; board < heard.size(); ++board) {
            for (const auto& [field, value] : heard[board].items()) {
                if (value.is_null()) continue;
                EXPECT_EQ(kept[board].value(field, Json{}), value) << field << " of " << heard[board];
            }
        }
    }
}

void expect_entrants_kept(const Json& before, const Json& now) {
    for (const Json& heard : before) {
        const auto kept = std::ranges::find(now, heard.at("name"), [](const Json& row) { return row.at("name"); });
        ASSERT_NE(kept, now.end()) << heard << " is lost";
        EXPECT_EQ(kept->at("number"), heard.at("number"));
        EXPECT_GE(kept->at("points"), heard.at("points"));
    }
}

/// For a Swiss or a round robin that is over.
void expect_points_to_add_up(const Json& page) {
    const std::map<Json, double> to_the_first{{"1-0", 1}, {"1/2", 0.5}, {"0-1", 0}};
    std::map<Json, double> points;
    for (const Json& round : page.at("rounds")) {
        for (const Json& board : round.at("pairings")) {
            if (board.at("second").is_null()) {
                points[board.at("first")] += page.at("system") == "swiss" ? 1 : 0;
            } else {
                points[board.at("first")] += to_the_first.at(board.at("result"));
                points[board.at("second")] += 1 - to_the_first.at(board.at("result"));
            }
        }
    }
    for (const Json& row : page.at("standings")) EXPECT_EQ(row.at("points"), points[row.at("name")]) << page;
}

}  // namespace

BusyTournaments::BusyTournaments(const TestServer& server, Json plan, int entrants)
    : plan_(std::move(plan)), entrants_{entrants} {
    while (std::ssize(players_) < (is_over_the_board() ? 1 : entrants)) {
        const std::string name = plan_.at("name").get<std::string>() + std::to_string(players_.size());
        players_.emplace(name, player(server, name)).first->second.go_in_bulk();
    }
}

void BusyTournaments::step(std::atomic<int>& moves) {
    if (page_.is_null()) return hear(organiser().ok("tournament_create", plan_)["tournament"]);
    if (page_["status"] == "finished") {
        plies_.clear();
        return finished_.push_back(std::exchange(page_, {}));
    }
    if (page_["entrants"] < entrants_) return enter_next();

    const auto boards = boards_of(page_);
    const auto open = std::ranges::find_if(boards, is_undecided);
    if (plan_["system"] == "arena" && std::ranges::count_if(boards, std::not_fn(is_undecided)) >= arena_games) {
        ask(organiser(), "tournament_end");
    } else if (open == boards.end() && (page_["status"] == "open" || !plan_.contains("break_ms"))) {
        ask(organiser(), "tournament_round");
    } else if (open == boards.end()) {
        // The server pairs by itself.
        std::this_thread::sleep_for(std::chrono::milliseconds{5});
        ask(organiser(), "tournament");
    } else if (is_over_the_board()) {
        const Json& board = (*open)->at("board");
        const Json result = list_of("1-0 1/2 0-1")[(board.get<std::size_t>() + finished_.size()) % 3];
        ask(organiser(), "tournament_result",
            {{"round", page_["rounds"].size()}, {"board", board}, {"result", result}});
    } else {
        play(**open, moves);
        ask(organiser(), "tournament");
    }
}

void BusyTournaments::enter_next() {
    const int entered = page_["entrants"];
    if (is_over_the_board()) return ask(organiser(), "tournament_add", {{"name", "guest " + std::to_string(entered)}});
    ask(std::next(players_.begin(), entered)->second, "tournament_join");
}

void BusyTournaments::play(const Json& board, std::atomic<int>& moves) {
    const std::string room = board.at("room");
    const std::array seats{&players_.at(board.at("first")), &players_.at(board.at("second"))};
    for (Client* seat : seats) seat->ok("join", {{"room", room}});
    const Json& script = game_in(room).moves;
    for (std::size_t& ply = plies_[room]; ply < script.size(); ++ply, ++moves)
        seats.at(ply % 2)->ok("move", {{"room", room}, {"at", script[ply]}});
}

void BusyTournaments::ask(Client& client, const std::string& type, Json fields) {
    fields["tournament"] = page_["id"];
    hear(std::move(client.ok(type, fields)["tournament"]));
}

void BusyTournaments::hear(Json page) {
    if (!page_.is_null()) {
        EXPECT_TRUE(page["status"] == page_["status"] || (page["status"] != "open" && page_["status"] != "finished"));
        expect_entrants_kept(page_["standings"], page["standings"]);
        expect_pairings_kept(page_["rounds"], page["rounds"]);
        const auto basis = [](Json& each) { return std::tie(each["status"], each["entrants"], each["rounds"]); };
        if (basis(page) == basis(page_)) {
            EXPECT_EQ(page["standings"], page_["standings"]);
        }
    }
    if (!is_over_the_board()) expect_results_of_the_games(page);
    page_ = std::move(page);
}

void BusyTournaments::expect_results_of_the_games(const Json& page) {
    for (const Json* board : boards_of(page)) {
        const std::string room = board->at("room");
        const ScriptedGame& game = game_in(room);
        const std::size_t plies = plies_[room];
        if (is_undecided(board)) {
            EXPECT_LT(plies, game.moves.size()) << "the result is lost of " << *board;
        } else {
            // The last move may have landed unacknowledged.
            EXPECT_GE(plies + 1, game.moves.size()) << *board;
            EXPECT_EQ(board->at("result"), game.result) << *board;
        }
    }
}

void BusyTournaments::expect_nothing_lost(const TestServer& server) {
    for (auto& [name, client] : players_) client.come_back(server);
    if (page_.is_null()) return;
    ask(organiser(), "tournament");
    if (is_over_the_board() || page_["status"] == "finished") return;
    for (const Json* board : boards_of(page_)) {
        if (!is_undecided(board)) continue;
        const std::string room = board->at("room");
        const Json kept = organiser().ok("watch", {{"room", room}})["state"]["moves"];
        const Json& script = game_in(room).moves;
        ASSERT_LT(kept.size(), script.size()) << "the game has ended without a result at " << *board;
        EXPECT_TRUE(std::equal(kept.begin(), kept.end(), script.begin())) << kept;
        EXPECT_THAT(kept.size(), testing::AnyOf(plies_[room], plies_[room] + 1)) << *board;
        plies_[room] = kept.size();
    }
}

void BusyTournaments::finish(std::atomic<int>& moves) {
    const auto has_ended = [&] {
        if (!page_.is_null()) step(moves);
        return page_.is_null();
    };
    ASSERT_TRUE(eventually(has_ended)) << "it is stuck: " << page_;
}

void BusyTournaments::expect_all_on_record() {
    std::map<std::string, int> played;
    for (const Json& page : finished_) {
        EXPECT_EQ(organiser().ok("tournament", {{"tournament", page.at("id")}})["tournament"], page);
        if (plan_["system"] == "swiss" || plan_["system"] == "round_robin") expect_points_to_add_up(page);
        for (const Json* board : boards_of(page)) {
            if (!board->contains("game")) continue;
            const Json record = organiser().ok("game", {{"game", board->at("game")}})["record"];
            EXPECT_EQ(record.at("moves"), game_in(board->at("room")).moves);
            for (const char* side : {"first", "second"}) ++played[board->at(side)];
        }
    }
    for (const auto& [name, games] : played) {
        const Json ratings = organiser().ok("profile", {{"player", name}})["ratings"];
        EXPECT_EQ(ratings.at(0).at("games"), games) << "each game is rated exactly once";
    }
}

int BusyTournaments::games() const {
    int games = 0;
    for (const Json& page : finished_) {
        for (const Json* board : boards_of(page)) games += board->contains("game") ? 1 : 0;
    }
    return games;
}

}  // namespace gobang::test

#include <fstream>
#include <thread>

#include <gmock/gmock.h>

#include "client/bridge/bot.hpp"
#include "client/bridge/stand_ins.hpp"
#include "tests/client/tables.hpp"
#include "tests/engine/games.hpp"

namespace gobang::bridge {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr const char* faulty_engine = GOBANG_SOURCE "/tests/client/faulty_engine.sh";

class WithFaultyEngine : public testing::Test {
protected:
    OutsideEngine engine_that(const std::string& fault, Millis grace = test::patience) {
        std::filesystem::remove(folder / "log");
        faults.clear();
        return {{.command = {faulty_engine, fault, folder / "log"}, .grace = grace},
                [this](const std::string& text) { faults.push_back(text); }};
    }

    static std::string move_of(OutsideEngine& engine, const std::string& moves, Millis time = Millis{1}) {
        const auto point = engine.move(test::game_after(moves), time);
        return point ? to_string(*point) : "none";
    }

    std::string heard() const { return test::contents(folder / "log"); }

    test::TempFolder folder;
    std::vector<std::string> faults;
};

TEST_F(WithFaultyEngine, AGameGoesOnByTurnAndAnUndoByBoard) {
    OutsideEngine engine = engine_that("none");
    EXPECT_EQ(move_of(engine, ""), "a1");
    EXPECT_EQ(move_of(engine, "a1 b1"), "c1");
    EXPECT_EQ(move_of(engine, "a1 h8"), "b1");
    EXPECT_THAT(heard(), testing::AllOf(HasSubstr("BEGIN"), HasSubstr("TURN 1,0"), HasSubstr("0,0,1 \n7,7,2 \nDONE")));
    EXPECT_THAT(faults, testing::IsEmpty());
}

TEST_F(WithFaultyEngine, OneFaultCostsOnlyARestart) {
    for (const auto& [fault, report] : {std::pair{"crash-once", "has crashed"},
                                        {"off-board-once", "99,99 is not legal"},
                                        {"occupied-once", "7,7 is not legal"},
                                        {"refuse-once", "ERROR only 20x20"}}) {
        OutsideEngine engine = engine_that(fault);
        EXPECT_EQ(move_of(engine, "h8"), "a1") << fault;
        EXPECT_THAT(faults, testing::ElementsAre(HasSubstr(report)));
    }
}

TEST_F(WithFaultyEngine, AnEngineThatNeverMovesIsGivenUp) {
    for (const char* fault : {"hang", "babble"}) {
        OutsideEngine engine = engine_that(fault, Millis{50});
        EXPECT_EQ(move_of(engine, "h8"), "none");
        EXPECT_EQ(faults, std::vector<std::string>(OutsideEngine::max_tries, "The engine did not answer in time."));
    }
}

TEST_F(WithFaultyEngine, MissingCommandsAreWorkedAround) {
    for (const char* fault : {"lacks-INFO", "suggest"}) {
        OutsideEngine engine = engine_that(fault);
        EXPECT_EQ(move_of(engine, "h8"), "a1") << fault;
        EXPECT_THAT(faults, testing::IsEmpty());
    }
    OutsideEngine engine = engine_that("lacks-BEGIN", std::chrono::seconds{2});
    EXPECT_EQ(move_of(engine, ""), "a1");
    EXPECT_THAT(heard(), HasSubstr("BOARD"));
}

Game renju_after(std::initializer_list<const char*> moves) {
    Game game{{.rule = Rule::renju}};
    for (const char* move : moves) game.play(parse_move(move).value());
    return game;
}

TEST_F(WithFaultyEngine, APassBecomesAStoneOutOfTheWay) {
    EXPECT_EQ(to_string(moves_with_stand_ins(renju_after({"b2", "pass", "h8", "pass"}))), "b2 a15 h8 o1");
    OutsideEngine engine = engine_that("none");
    EXPECT_TRUE(engine.move(renju_after({"b2", "h8", "pass"}), Millis{1}));
    EXPECT_THAT(heard(), HasSubstr("1,1,2 \n7,7,1 \n0,14,2 \nDONE"));
}

TEST_F(WithFaultyEngine, AnEngineKeepsItsColourAcrossPasses) {
    // Six in a row, on d8, wins for White alone. By the number of stones it would be Black's turn.
    const Game game = renju_after({"l2", "a8", "n3", "b8", "j14", "c8", "m12", "e8", "h2", "f8", "pass"});
    OutsideEngine engine{{.command = {test::program("pbrain-gobang")}, .grace = test::patience}, [](const auto&) {}};
    EXPECT_EQ(engine.move(game, Millis{1}), parse_move("d8").value());
}

TEST_F(WithFaultyEngine, ARefusalOfTheRuleIsReported) {
    OutsideEngine engine{
        {.command = {faulty_engine, "freestyle-only", folder / "log"}, .objection_time = test::patience}, {}};
    EXPECT_TRUE(engine.start({}));
    EXPECT_THAT(engine.start({.rule = Rule::renju}).error(),
                testing::AllOf(HasSubstr("Renju"), HasSubstr("not supported")));
    for (const char* fault : {"shy", "lacks-ABOUT"})
        EXPECT_TRUE(engine_that(fault).start({.rule = Rule::renju})) << fault;
}

TEST_F(WithFaultyEngine, StartsInItsOwnFolderWithRelativePaths) {
    std::filesystem::create_directory(folder / "engine");
    std::ofstream{folder / "engine/weights"} << "1";
    std::ofstream{folder / "settings"} << "1";
    std::ofstream{folder / "engine/run"} << "#!/bin/sh\ntest -f weights && test -f \"$1\" && echo OK && exec cat\n";
    std::filesystem::permissions(folder / "engine/run", std::filesystem::perms::owner_all);
    const auto before = std::filesystem::current_path();
    std::filesystem::current_path(folder.path());
    const auto started = OutsideEngine{{.command = {"engine/run", "settings"}}, {}}.start({});
    std::filesystem::current_path(before);
    EXPECT_TRUE(started) << started.error();
}

TEST_F(WithFaultyEngine, AStopEndsTheWait) {
    OutsideEngine engine = engine_that("hang");
    const std::jthread asker{[&](const std::stop_token& stop) {
        EXPECT_FALSE(engine.move(test::game_after("h8"), std::chrono::hours{1}, stop));
        EXPECT_THAT(faults, testing::IsEmpty());
    }};
    EXPECT_TRUE(test::eventually([&] { return heard().find("TURN") != std::string::npos; }));
}

class BotOnAServer : public client::WithServer {
protected:
    explicit BotOnAServer(test::Arguments flags = {}) : WithServer{std::move(flags)} {}

    /// It takes the first free point of the bottom row.
    test::Arguments simple_bot(test::Arguments flags) const {
        flags.insert(flags.end(), {"--grace", "90", "--engine", faulty_engine, "--", "none", devices / "log"});
        return bot_command("robot", flags);
    }

    [[nodiscard]] bool answers(client::OnlineTable& table, std::string_view point, const std::string& moves) {
        if (!soon([&] { return table.my_turn(); })) return false;
        table.submit(client::stone_at(point));
        return soon([&] { return client::moves_on(table) == moves; });
    }

    test::Arguments bot_command(const std::string& name, const test::Arguments& flags) const {
        test::Arguments command = test::cli({"bot", "--server", server.address(), "--name", name});
        command.insert(command.end(), flags.begin(), flags.end());
        return command;
    }

    /// The code in "The bot sits in room CODE."
    static std::string room_of(const test::Process& bot) {
        EXPECT_TRUE(test::eventually([&] { return bot.out().find(".\n") != std::string::npos; })) << bot.err();
        const std::string line = bot.out().substr(0, bot.out().find(".\n"));
        return line.substr(line.rfind(' ') + 1);
    }
};

TEST_F(BotOnAServer, LeavesItsSlowGamesAlone) {
    client::Session& robot = connect({.name = "robot", .bot = true}, "home/.local/share/gobang/keyring");
    const std::string slow = slow_game(robot, connect({.name = "ada"}), 1);
    const test::Process bot{simple_bot({}), {{"HOME", devices / "home"}}};
    EXPECT_NE(room_of(bot), slow);
}

TEST_F(BotOnAServer, IsMarkedGrantsAnUndoAndOutlivesACrash) {
    test::Process bot{bot_command("robot", {"--casual", "--color", "white", "--games", "1", "--grace", "90", "--engine",
                                            faulty_engine, "--", "crash-once", devices / "log"})};
    client::OnlineTable table{connect({.name = "ada"}), protocol::Join{room_of(bot)}};
    ASSERT_TRUE(soon([&] { return table.my_turn(); }));
    EXPECT_TRUE(table.state().seats.white->bot);

    table.submit(client::stone_at("h8"));
    ASSERT_TRUE(soon([&] { return client::moves_on(table) == "h8 a1"; }));
    table.submit(command::Ask{OfferKind::undo});
    ASSERT_TRUE(soon([&] { return table.state().moves.empty(); }));
    table.submit(client::stone_at("a1"));
    ASSERT_TRUE(soon([&] { return client::moves_on(table) == "a1 b1"; }));
    table.submit(command::Resign{});
    EXPECT_EQ(bot.wait(), 0);
    EXPECT_THAT(bot.out(), testing::AllOf(HasSubstr("has crashed"), HasSubstr("White wins")));
}

TEST_F(BotOnAServer, MeetsAQuickMatchAndAcceptsARematch) {
    client::OnlineTable table{connect({.name = "ada"}), protocol::QuickMatch{{.variant = {9, Rule::standard}}}};
    ASSERT_TRUE(soon([&] { return table.seat().has_value(); }));
    test::Process bot{simple_bot({"--quick", "--size", "9", "--rule", "standard", "--games", "2"})};
    ASSERT_TRUE(soon([&] { return table.my_turn(); }));
    EXPECT_EQ(room_of(bot), table.state().room);
    const auto first_seat = table.seat();
    table.submit(command::Resign{});
    ASSERT_TRUE(soon([&] { return table.state().result.has_value(); }));

    table.submit(command::Ask{OfferKind::rematch});
    ASSERT_TRUE(soon([&] { return table.my_turn(); }));
    EXPECT_NE(table.seat(), first_seat);
    table.submit(command::Resign{});
    EXPECT_EQ(bot.wait(), 0) << bot.err();
}

TEST_F(BotOnAServer, ReturnsToItsGameAfterTheServerRestartsAndAfterItDoes) {
    const test::Environment device{{"XDG_DATA_HOME", devices / "robot"}};
    const test::Arguments command = simple_bot({"--color", "white"});
    std::optional<test::Process> bot{std::in_place, command, device};
    client::Session& ada = connect({.name = "ada"});
    client::OnlineTable table{ada, protocol::Join{room_of(*bot)}};
    ASSERT_TRUE(answers(table, "h8", "h8 a1"));

    server.stop(SIGKILL);
    ASSERT_TRUE(soon([&] { return !ada.online(); }));
    server.start();
    ASSERT_TRUE(soon([&] { return ada.online(); }));
    ASSERT_TRUE(answers(table, "h9", "h8 a1 h9 b1"));

    bot.emplace(command, device);
    EXPECT_EQ(room_of(*bot), table.state().room);
    EXPECT_TRUE(answers(table, "c1", "h8 a1 h9 b1 c1 d1"));
}

class BotOnAnImpatientServer : public BotOnAServer {
protected:
    BotOnAnImpatientServer() : BotOnAServer{{"--grace", "1"}} {}
};

TEST_F(BotOnAnImpatientServer, ClaimsADesertedGameAndOpensAnotherRoom) {
    const test::Process bot{simple_bot({"--color", "white"})};
    const std::string first_room = room_of(bot);
    client::Session& ada = connect({.name = "ada"});
    {
        client::OnlineTable table{ada, protocol::Join{first_room}};
        ASSERT_TRUE(answers(table, "h8", "h8 a1"));
    }
    const std::string claimed = "White wins · Black left the game\nThe bot sits in room ";
    ASSERT_TRUE(soon([&] { return bot.out().find(claimed) != std::string::npos; })) << bot.out();
    const auto rooms = ask<protocol::RoomList>(ada, protocol::ListRooms{}).value().rooms;
    EXPECT_TRUE(std::ranges::any_of(
        rooms, [&](const auto& room) { return room.room != first_room && room.status == Status::waiting; }));
}

TEST_F(BotOnAServer, ThreePlayATournamentToItsEndThroughACrash) {
    client::Session& organiser = connect({.name = "org"});
    const std::string id =
        hold(organiser, {.system = tournament::System::round_robin, .terms = {{7}}, .pause = Millis{0}});
    std::list<test::Process> bots;
    for (const char* name : {"one", "two", "three"}) {
        bots.emplace_back(bot_command(name, {"--engine", test::program("pbrain-gobang"), "--think", "0.01", "--grace",
                                             "90", "--tournament", "http://club/t/" + id}));
    }
    const auto said = [](const test::Process& bot, const char* text) {
        return bot.out().find(text) != std::string::npos;
    };
    for (const auto& bot : bots)
        ASSERT_TRUE(soon([&] { return said(bot, "The bot has joined Friday."); })) << bot.err();
    begin_round(organiser, id);
    ASSERT_TRUE(soon([&] { return std::ranges::any_of(bots, [&](const auto& bot) { return said(bot, "sits in"); }); }));
    server.restart();
    for (auto& bot : bots) {
        EXPECT_EQ(bot.wait(), 0) << bot.err();
        EXPECT_THAT(bot.out(), testing::AllOf(HasSubstr("The tournament is over. You "), Not(HasSubstr("forfeit"))));
    }
}

TEST_F(BotOnAServer, StaysOutOfATournamentThatItCannotPlay) {
    client::Session& organiser = connect({.name = "org"});
    const std::string id = hold(organiser, {.terms = {{15, Rule::renju}}});
    const auto refusal = test::run(bot_command("robot", {"--tournament", id, "--grace", "90", "--engine", faulty_engine,
                                                         "--", "freestyle-only", devices / "log"}));
    EXPECT_EQ(refusal.status, 1) << refusal.out;
    EXPECT_EQ(ask<protocol::TournamentPage>(organiser, protocol::GetTournament{id}).value().tournament.entrants, 0);
}

TEST_F(BotOnAServer, TwoPlayAnOpeningAndAGameAndStayOffTheLadder) {
    const std::string brain = test::program("pbrain-gobang");
    test::Process host{bot_command("one", {"--engine", brain, "--think", "0.01", "--grace", "90", "--games", "1",
                                           "--size", "7", "--clock", "90+0.5", "--opening", "swap2"})};
    const auto guest = test::run(bot_command(
        "two", {"--engine", brain, "--think", "0.01", "--grace", "90", "--games", "1", "--join", room_of(host)}));
    EXPECT_EQ(guest.status, 0) << guest.err;
    EXPECT_EQ(host.wait(), 0) << host.err();
    EXPECT_THAT(guest.out, testing::AnyOf(HasSubstr("Five in a row"), HasSubstr("Draw")));
    const auto ladder = test::run({test::program("gobang-cli"), "leaderboard", "--json", "--server", server.address()});
    EXPECT_THAT(ladder.out, HasSubstr(R"("entries":[])"));
}

TEST_F(BotOnAServer, ResignsForAnEngineThatOnlyPlaysIllegally) {
    test::Process bot{bot_command("robot", {"--color", "black", "--games", "1", "--grace", "90", "--engine",
                                            faulty_engine, "--", "off-board", devices / "log"})};
    client::OnlineTable table{connect({.name = "ada"}), protocol::Join{room_of(bot)}};
    ASSERT_TRUE(soon([&] { return table.state().result.has_value(); }));
    EXPECT_EQ(bot.wait(), 1);
    EXPECT_THAT(bot.err(), HasSubstr("The engine gave no legal move"));
}

TEST_F(BotOnAServer, WaitsWhenItStartsGamesTooFast) {
    client::Session& session = connect({.name = "robot", .bot = true});
    std::string said;
    Bot bot{session,
            {.engine = {{faulty_engine, "none", devices / "log"}}, .entry = protocol::Create{}},
            [&](const std::string& text) { said += text; },
            {}};
    for (int rooms = 0; rooms < 1000; ++rooms) {
        const auto entered = ask<protocol::Entered>(session, protocol::Create{});
        if (!entered) {
            ASSERT_EQ(entered.error().code, Code::rate_limited);
            break;
        }
        session.tell(protocol::Leave{entered->state.room});
    }
    EXPECT_TRUE(
        soon([&] { return bot.poll(Instant::clock::now()) && said.find("sits in room") != std::string::npos; }));
}

TEST_F(BotOnAServer, CannotTakeAPersonsName) {
    connect({.name = "ada"});
    const auto finished = test::run(bot_command("ada", {"--engine", test::program("pbrain-gobang")}));
    EXPECT_EQ(finished.status, 1);
    EXPECT_THAT(finished.err, HasSubstr("name"));
}

TEST_F(BotOnAServer, NamesAnEngineThatIsNotThere) {
    const auto finished = test::run(bot_command("robot", {"--engine", devices / "nothing"}));
    EXPECT_EQ(finished.status, 1);
    EXPECT_THAT(finished.err, HasSubstr("nothing: No such file"));
}

}  // namespace
}  // namespace gobang::bridge

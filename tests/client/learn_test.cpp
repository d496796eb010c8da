#include <fstream>

#include <gmock/gmock.h>

#include "client/core/learn/puzzle_try.hpp"
#include "client/core/storage/game_history.hpp"
#include "client/core/storage/stored.hpp"
#include "client/core/tables/local_table.hpp"
#include "tests/common/moves.hpp"
#include "tests/support/eventually.hpp"
#include "tests/support/pattern.hpp"
#include "tests/support/process.hpp"

namespace gobang::client {
namespace {

using test::moves_of;
using testing::HasSubstr;

/// Black lets an open three go at move 7.
constexpr const char* careless_game = "g8 h9 h8 h7 i8 a1 o15 j8";

void play(Table& table, const std::string& moves) {
    for (const Move move : moves_of(moves)) table.submit(command::Play{move});
}

class Learning : public testing::Test {
protected:
    std::string cli(const test::Arguments& arguments, const std::string& input) const {
        const std::string home = folder.path().string();
        const auto done = test::run(test::cli(arguments), {{"XDG_DATA_HOME", home}, {"APPDATA", home}}, input);
        EXPECT_EQ(done.status, 0) << done.err;
        return done.out;
    }

    std::vector<Move> kept_moves(std::size_t index) const {
        return load_game_history(files.history).games.at(index).record()->game().moves();
    }

    test::TempFolder folder;
    LocalFiles files{folder / "unfinished", {}, folder / "history"};
    std::filesystem::path progress = folder.path() / user_data_folder().filename() / "progress.json";
};

TEST_F(Learning, GamesAreKeptWhenTheyEndRestartOrAreReplaced) {
    {
        LocalTable table{{}, {}, files};
        play(table, "a1 a2 b1 b2 c1 c2 d1 d2 e1");
        table.submit(command::Ask{OfferKind::rematch});
        play(table, "h8 h9");
        table.submit(command::Ask{OfferKind::restart});
        play(table, "c3 d4 e5");
    }
    {
        LocalTable continued{load<LocalGame>(files.autosave).value().value(), {}, files};
        play(continued, "f6");
    }
    LocalTable another{{}, {}, files};
    play(another, "g7");

    const GameHistory history = load_game_history(files.history);
    ASSERT_EQ(history.games.size(), 3U);
    EXPECT_EQ(kept_moves(0), moves_of("c3 d4 e5 f6"));
    EXPECT_EQ(kept_moves(1), moves_of("h8 h9"));
    EXPECT_EQ(history.games[2].record()->result, (records::Result{Stone::black, Ending::five}));
    EXPECT_THAT(history.scores.levels, testing::IsEmpty());
}

TEST_F(Learning, TheHistoryIsBoundedAndTheLevelsOutlastIt) {
    for (int game = 0; game < static_cast<int>(max_kept_games) + 2; ++game) {
        const KeptGame won{Timestamp{Millis{game}}, "(;GM[4]SZ[15]RE[B+R];B[hh])", game % 2 + 1, Stone::black,
                           game > 0};
        ASSERT_TRUE(keep_game(files.history, won));
    }
    std::ofstream{files.history / "game-000000000000002.json"} << "{";
    const GameHistory history = load_game_history(files.history);
    EXPECT_EQ(history.games.size(), max_kept_games - 1);
    EXPECT_EQ(history.games.back().ended_at, Timestamp{Millis{3}});
    EXPECT_THAT(history.problems, testing::ElementsAre(HasSubstr(".damaged")));
    EXPECT_EQ(history.scores.at(1), (LevelScore{1, 101, 101, 1}));
}

TEST_F(Learning, AHintHasItsReasonAndAThreatThatIsShownCountsAsHelp) {
    LocalTable table{{.moves = moves_of("a1 g8 a15 h8 o1 i8"), .computer = 1}, {}, files};
    ASSERT_EQ(table.threats().size(), 1U);
    EXPECT_EQ(to_string(table.threats().front().stones), "g8 h8 i8");
    EXPECT_TRUE(load<LocalGame>(files.autosave).value()->assisted);

    table.ask_for_hint({});
    ASSERT_TRUE(test::eventually([&] { return !table.awaits_hint(); }));
    EXPECT_EQ(table.hint_reason().value().motive, teach::Motive::blocks_three);

    LocalTable two_people{{.moves = moves_of("a1 g8 a15 h8 o1 i8")}};
    EXPECT_THAT(two_people.threats(), testing::IsEmpty());
}

TEST_F(Learning, TwoLearnersShareAFileAndADamagedOneIsSetAside) {
    Learner one{progress};
    Learner other{progress};
    one.change([](teach::Progress& mine) { mine.finish_lesson("five"); });
    other.change([](teach::Progress& mine) { mine.finish_lesson("four"); });
    EXPECT_THAT(Learner{progress}.progress().lessons, testing::ElementsAre("five", "four"));

    teach::Progress damaged = other.progress();
    damaged.misses = {{"nonsense"}};
    ASSERT_TRUE(save(progress, damaged));
    Learner later{progress};
    EXPECT_THAT(later.take_problem().value(), HasSubstr("A missed win is not a legal puzzle."));
    EXPECT_THAT(test::contents(progress.string() + ".damaged"), HasSubstr("nonsense"));
}

TEST_F(Learning, TheFullestProgressStillFitsItsFile) {
    teach::Progress full;
    full.seen.assign(teach::Progress::max_seen, "01234567");
    for (const teach::Lesson& lesson : teach::lessons()) full.finish_lesson(lesson.id);
    constexpr std::size_t longest_line = 3 * max_board_size * max_board_size + 40;
    full.misses.assign(teach::Progress::max_misses, {std::string(longest_line, 'x'), 99'999});
    ASSERT_TRUE(save(progress, full));
    EXPECT_TRUE(read_stored(progress, [](const auto& /*field*/) {}));
}

TEST_F(Learning, TheTerminalRatesAPuzzleThatIsSolvedAndOneThatIsFailed) {
    const teach::Puzzle first = teach::Progress{}.next_puzzle(Rule::renju);
    std::string moves;
    for (std::size_t ply = 0; ply < first.solution.size(); ply += 2) moves += to_string(first.solution[ply]) + '\n';
    EXPECT_THAT(cli({"puzzles", "--rule", "renju"}, "z99\nwhat\n" + moves + "next\nsolution\n"),
                test::has_pattern("no move or command.*Solved.*1 of 1 solved.*The solution: .*1 of 2 solved"));
    EXPECT_EQ(Learner{progress}.progress().seen.front(), first.id());
}

TEST_F(Learning, AGameWithAMissedWinComesBackAsAPuzzleInTheTerminal) {
    std::string game = std::string{careless_game} + " resign ";
    std::ranges::replace(game, ' ', '\n');
    EXPECT_THAT(cli({"play"}, game + "puzzle\no1\n"),
                test::has_pattern("You had a win at move 7: find it.*No win was found.*It comes back in 1 day"));
    EXPECT_THAT(cli({"puzzles"}, ""), testing::Not(HasSubstr("You had a win")));

    Learner{progress}.change([](teach::Progress& mine) { --mine.misses.at(0).due; });
    EXPECT_THAT(cli({"puzzles"}, "f8\ne8\nj8\ne8\n"),
                test::has_pattern("You had a win at move 7.*Makes an open four.*Solved.*It comes back in 3 days"));
}

// The programs wrote these files, and every later version has to open them as they are.
TEST_F(Learning, TheSecondReleasesProgressAndHistoryOpenWhole) {
    copy(GOBANG_SOURCE "/tests/client/released/2", folder.path(), std::filesystem::copy_options::recursive);
    Learner learner{folder / "progress.json"};
    EXPECT_EQ(learner.take_problem(), std::nullopt);
    EXPECT_THAT(learner.progress().lessons, testing::Contains("open-three"));
    EXPECT_EQ(std::ssize(learner.progress().seen), learner.progress().solved + learner.progress().failed);
    EXPECT_EQ(learner.progress().due(teach::Day{std::chrono::days{99'999}}).size(), 1U);

    const GameHistory history = load_game_history(files.history);
    EXPECT_THAT(history.problems, testing::IsEmpty());
    EXPECT_EQ(kept_moves(1), moves_of(careless_game));
    EXPECT_EQ(history.games.at(0).computer, 1);
    EXPECT_EQ(history.scores.at(1).games, 1);
}

}  // namespace
}  // namespace gobang::client

// The programs of each release wrote the files in released/. They are never written again: every later version has to
// open them as they are.
#include <gmock/gmock.h>

#include "client/core/net/keyring.hpp"
#include "client/core/storage/local_wins.hpp"
#include "client/core/storage/stored.hpp"
#include "client/core/tables/local_table.hpp"
#include "client/desktop/preferences.hpp"
#include "common/records/write.hpp"
#include "tests/common/moves.hpp"
#include "tests/support/temp_folder.hpp"

namespace gobang::client {
namespace {

using namespace std::chrono_literals;

/// It works on a copy, as a file that does not open is renamed.
template <int Number>
class Released : public testing::Test {
protected:
    Released() {
        std::filesystem::copy(GOBANG_SOURCE "/tests/client/released/" + std::to_string(Number), folder.path(),
                              std::filesystem::copy_options::recursive);
    }

    template <class T>
    T opened(const std::filesystem::path& usual_path) const {
        const auto loaded = load<T>(folder.path() / usual_path.filename());
        if (!loaded) throw std::runtime_error{loaded.error()};
        return loaded->value();
    }

    test::TempFolder folder;
};

using FirstRelease = Released<1>;
using ThirdRelease = Released<3>;

TEST_F(FirstRelease, ASaveOpensWhole) {
    using test::point;
    const records::Record saved{
        .variant = {15, Rule::renju, Opening::soosorv8},
        .actions = {point("h8"), point("h9"), point("j10"), Option::black, point("g7"), Count{2}, Option::white,
                    Proposal{{point("i9"), point("k8")}}, point("k8"), pass_move, point("j9")},
        .players = {"小明", "ada [b]"},
        .result = records::Result{Stone::black, Ending::resign},
        .date = 2026y / 12 / 25};
    const records::Reading reading = records::load_record(folder / "game.sgf").value();
    EXPECT_EQ(reading.record, saved);
    EXPECT_THAT(reading.notes, testing::IsEmpty());
}

TEST(SecondRelease, AStudyOpensWholeInBothFormats) {
    const std::filesystem::path folder = GOBANG_SOURCE "/tests/client/released/2";
    for (const char* name : {"study.sgf", "study.lib"}) {
        const records::Reading reading = records::load_record(folder / name).value();
        EXPECT_EQ(reading.record.variant.rule, Rule::renju) << name;
        EXPECT_EQ(records::write_sgf(reading.tree), test::contents(folder / "study.sgf")) << name;
    }
}

TEST_F(FirstRelease, TheSettingsOpenWhole) {
    const desktop::Preferences chosen{.language = Language::zh,
                                      .music = false,
                                      .music_volume = 50,
                                      .effects_volume = 50,
                                      .move_numbers = true,
                                      .confirm_moves = true,
                                      .name = "小明",
                                      .servers = {"127.0.0.1:55150"},
                                      .folder = "/tmp/games",
                                      .variant = {19, Rule::standard, Opening::swap1},
                                      .clock = TimeControl{10min, 5s},
                                      .color = protocol::ColorWish::white,
                                      .rated = false,
                                      .level = 2};
    EXPECT_EQ(opened<desktop::Preferences>("preferences.json"), chosen);
}

TEST_F(FirstRelease, AGameAgainstTheComputerGoesOn) {
    const auto game = opened<LocalGame>(unfinished_game_path());
    EXPECT_TRUE(game.assisted);
    const LocalTable table{game};
    const protocol::State& state = table.state();
    EXPECT_EQ(game.variant, (Variant{19, Rule::standard, Opening::swap1}));
    EXPECT_EQ(state.moves, test::moves_of("d13 d12 j10 e12"));
    EXPECT_THAT(state.choices, testing::ElementsAre(protocol::MadeChoice{1, Option::black}));
    EXPECT_EQ(state.time_control, (TimeControl{10min, 5s}));
    EXPECT_EQ(state.clock, (protocol::ClockFace{{607'598ms, 609'623ms}, Stone::black}));
    EXPECT_EQ(state.seats.black->name, "小明");
    EXPECT_EQ(state.seats.white->computer, 2);
    EXPECT_TRUE(table.my_turn());
}

TEST_F(FirstRelease, AMatchInTheTerminalGoesOn) {
    const auto game = opened<LocalGame>(unfinished_terminal_game_path());
    const LocalTable table{game};
    const protocol::State& state = table.state();
    EXPECT_EQ(game.variant, (Variant{15, Rule::renju, Opening::yamaguchi}));
    EXPECT_EQ(state.moves, test::moves_of("h8 h9 j10 g7 k8 pass j9"));
    EXPECT_EQ(state.choices,
              (std::vector<protocol::MadeChoice>{{.ply = 3, .count = 2},
                                                 {.ply = 3, .option = Option::black},
                                                 {.ply = 4, .points = {test::point("i9"), test::point("k8")}}}));
    EXPECT_EQ(state.time_control, (TimeControl{30min, 20s}));
    EXPECT_EQ(state.clock, (protocol::ClockFace{{1'860'000ms, 1'859'989ms}, Stone::white}));
    EXPECT_EQ(state.seats.black->name, "Player 2");
    EXPECT_EQ(state.score, (Score{{1, 0}, 1}));
}

TEST_F(FirstRelease, TheFastestWinsOpenWhole) {
    EXPECT_THAT(opened<LocalWins>(local_wins_path()).wins, testing::ElementsAre(LocalWin{"", Stone::black, 9, 1}));
}

// They are from a server that existed only to write them.
TEST_F(FirstRelease, TheKeyringFindsItsTokenAndItsKey) {
    const Keyring keyring{folder / "keyring"};
    const Address server{"127.0.0.1", 55150};
    EXPECT_EQ(keyring.token(server, "小明").value(), "mvwkernxCCfGiiJ1NzoWH59Lf8P4pPEL83uLrtCCZEM");
    EXPECT_EQ(keyring.pinned_key(server).value(), "a31008f3ae27152187d451ff908ef92d75eb3590c44948245f0cad2cc3e17bfd");
}

TEST_F(ThirdRelease, TheSettingsOpenWhole) {
    const desktop::Preferences chosen{.show_threats = true,
                                      .puzzle_rule = Rule::renju,
                                      .name = "ada",
                                      .servers = {"127.0.0.1:38015", "127.0.0.1:40449", "127.0.0.1:44807"},
                                      .folder = "/tmp/games",
                                      .study_engine = "/usr/bin/pbrain-other",
                                      .width = 1000,
                                      .height = 700,
                                      .playing_on = "127.0.0.1:38015",
                                      .playing_as = "ada"};
    EXPECT_EQ(opened<desktop::Preferences>("preferences.json"), chosen);
}

TEST_F(ThirdRelease, TheKeyringKnowsAFormerNameAndOneThatWasAskedFor) {
    const Keyring keyring{folder / "keyring"};
    const Address server{"127.0.0.1", 41971};
    const std::string token = "41c5011c69d169a035d0551ff0003195351f300cde84d51af8ee062af758ac6d";
    EXPECT_EQ(keyring.token(server, "小明").value(), token);
    EXPECT_EQ(keyring.token(server, "ada").value(), token);
    EXPECT_FALSE(keyring.is_alias(server, "小明"));
    EXPECT_TRUE(keyring.is_alias(server, "ada"));
    EXPECT_EQ(keyring.claim(server, "bo").value(), "3433602999ba0016c5c7fae523bbcc38bc963c7eeb575661663a0d90770d4720");
    EXPECT_EQ(keyring.pinned_key(server).value(), "c37634cc34d99a956da719f4a72a7244f9643f12367d8b759a68e25e16d4b7e7");
}

TEST_F(ThirdRelease, AStudyOfSeveralGamesOpensWhole) {
    const records::RecordFile file = records::RecordFile::load(folder / "study.sgf").value();
    ASSERT_EQ(file.games(), 3);
    EXPECT_THAT(records::write_sgf(file.tree(1).value()),
                testing::HasSubstr(";B[hh];W[hg]C[first];B[jf]CR[hh]LB[cm:A];AB[ao])"));
    const records::Record last = file.read(3).value().record;
    EXPECT_EQ(last.players.black, "Cy");
    EXPECT_THAT(last.actions, testing::ElementsAre(Action{test::point("h8")}, Action{test::point("a15")}));
}

TEST_F(ThirdRelease, IsInTodaysVersion) {
    EXPECT_THAT(test::contents(folder / "preferences.json"),
                testing::HasSubstr("\"version\":" + std::to_string(stored_version) + ","))
        << "add a folder with files of the new version";
}

}  // namespace
}  // namespace gobang::client

#include <gmock/gmock.h>

#include "common/records/encoding.hpp"
#include "common/records/write.hpp"
#include "tests/common/actions.hpp"
#include "tests/common/records/reading.hpp"

namespace gobang::test {
namespace {

using namespace records;

TEST(Sgf, ReadsTheMainLine) {
    struct Row {
        const char* story;
        const char* file;
        const char* moves_or_error;
    };
    const std::vector<Row> rows{
        {"aa is the top left", "(;GM[4]SZ[15];B[aa];W[hh];B[oo])", "a15 h8 o1"},
        {"any game number, no size, an empty node", "(;GM[1];B[hh];)", "h8"},
        {"first variations", "(;B[hh](;W[ig](;B[aa])(;B[bb]))(;W[cc]))", "h8 i9 a15"},
        {"brackets in a comment", R"((;C[a \] (;B[aa\]) \\];B[hh]))", "h8"},
        {"names spelt out", "(;SiZe[9];Black[aa];White[ii])", "a9 i1"},
        {"a digit in a name", "(;B[hh]5A[aa];W[ig])", "h8 i9"},
        {"both ways to pass", "(;B[hh];W[];B[aa];W[tt])", "h8 pass a15 pass"},
        {"tt on a large board", "(;SZ[20];B[tt])", "t1"},
        {"Black twice", "(;B[hh];B[aa])", "h8 pass a15"},
        {"White first", "(;W[hh];B[aa])", "h8 a15"},
        {"White first in renju", "(;RU[Renju];W[hh];B[aa])", "pass h8 a15"},
        {"set-up stones", "(;AB[hh][aa]AW[ig];W[cc])", "h8 i9 a15 c13"},
        {"a rectangle, partly cleared", "(;AB[hh:hj]AE[hj]AW[aa:ba]PL[B])", "h8 b15 h7 a15"},
        {"a handicap", "(;AB[hh][aa];W[cc])", "h8 pass a15 c13"},
        {"taken", "(;B[hh]\n;W[hh])", "Move 2, on line 2: h8 already holds a stone."},
        {"off the board", "(;SZ[9];B[aj])", "Move 1, on line 1: 'B[aj]' is off the 9x9 board."},
        {"set up twice", "(;AB[hh]AW[hh])", "Move 2, on line 1: h8 already holds a stone."},
        {"not a point", "(;B[hh];\nW[h8])", "Line 2: 'W[h8]' is not a move."},
        {"oblong", "(;SZ[15:19])", "Line 1: 'SZ[15:19]' is not the size of a square board."},
        {"cut off", "(;B[hh]\n;W[ig]", "Line 2: the file ends before the game's closing bracket."},
        {"cut off in a value", "(;B[hh]\nC[so\nfar", "Line 2: the value 'so\uFFFDfar' has no closing bracket."},
        {"no value", "(;B[hh];W ig)", "Line 1: the property 'W' has no value in square brackets."},
        {"a stone removed", "(;B[hh];W[ig];B[aa];AE[hh][ig];W[bb])", "a15 b14"},
        {"a choice out of place", "(;XO[swap];B[hh]XC[choose:white])",
         "The choice after move 1, on line 1: Black must place a stone now."},
    };
    for (const auto& row : rows) EXPECT_EQ(moves_in(row.file), row.moves_or_error) << row.story;
}

TEST(Sgf, ReadsNamesInAnyEncodingAndLosesNoMoveToThem) {
    struct Row {
        const char* story;
        const char* properties;
        const char* name;
    };
    std::vector<Row> rows{
        {"UTF-8", "PB[小明]", "小明"},
        {"GBK that claims to be UTF-8", "CA[UTF-8]PB[\xD0\xA1\xC3\xF7]", "小明"},
        {"a second byte that is ]", "PB[\x81]]", "乚"},
        {"a second byte that is a backslash", "PB[\x81\\]", "乗"},
        {"the same, escaped", "PB[\x81\\\\]", "乗"},
        {"a declared charset", "CA[Big5]PB[\xA4p\xA9\xFA]", "小明"},
        {"its name spelt freely", "CA[Windows 1251]PB[\xDF\xED]", "Ян"},
        {"Windows Japanese", "CA[SJIS]PB[\xFB\xFC]", "髙"},
        {"Windows Korean", "CA[EUC-KR]PB[\x8C\x63]", "똠"},
        {"a euro sign from Chinese Windows", "PB[\xCD\xF5\x80]", "王€"},
        {"Windows Western that claims to be Latin-1", "CA[ISO-8859-1]PB[\x8A\xED]", "Ší"},
        {"a charset that does not exist", "CA[../x//IGNORE]PB[\xD0\xA1\xC3\xF7]", "小明"},
        {"a charset that cannot be the file's", "CA[UTF-16]PB[\xD0\xA1\xC3\xF7]", "小明"},
        {"Western, with an accent before the bracket", "PB[Ren\xE9]", "René"},
        {"line breaks", "PB[ two\nwo\\\nrds ]", "two words"},
        {"a terminal's escape", "PB[\x1B[2J]", "\uFFFD[2J"},
    };
    // Wine lacks that set.
    if (records::is_known_encoding("GB18030"))
        rows.push_back({"GBK that claims to be GB2312", "CA[gb2312]PB[Li\x86\x43]", "Li咰"});
    for (const auto& row : rows) {
        const Record record = opened_record(std::string{"(;"} + row.properties + ";B[hh];W[ig]C[])").record;
        EXPECT_EQ(record.players.black, row.name) << row.story;
        EXPECT_EQ(record.game(), played({}, "h8 i9")) << row.story;
    }
}

TEST(Sgf, ReadsResultsAsProgramsWriteThem) {
    struct Row {
        std::string text;
        std::optional<Result> result;
    };
    const std::vector<Row> rows{
        {"B+R", Result{Stone::black, Ending::resign}},
        {"W+Time", Result{Stone::white, Ending::timeout}},
        {"W+1", Result{Stone::white}},
        {"黑胜", Result{Stone::black}},
        {"B+Draw", Result{std::nullopt, Ending::agreement}},
        {"Void", Result{std::nullopt, Ending::aborted}},
        {"?", std::nullopt},
    };
    for (const auto& row : rows) {
        EXPECT_EQ(opened_record("(;RE[" + row.text + "])").record.result, row.result) << row.text;
    }
}

TEST(Sgf, BelievesTheBoardOverTheResult) {
    const Reading reading = opened_record("(;RE[W+R];B[aa];W[ao];B[ba];W[bo];B[ca];W[co];B[da];W[do];B[ea])");
    EXPECT_EQ(reading.record.result, (Result{Stone::black, Ending::five}));
    EXPECT_TRUE(reading.notes.contains(Note::result_ignored));
}

TEST(Sgf, ReadsRulesAndDates) {
    EXPECT_EQ(opened_record("(;RU[4])").record.variant.rule, Rule::renju);
    EXPECT_EQ(opened_record("(;RU[4])", {Rule::caro}).record.variant.rule, Rule::caro);
    EXPECT_TRUE(opened_record("(;RU[Japanese])").notes.contains(Note::assumed_rule));
    for (const std::string date : {"2024-03-09", "2024年3月9日", "20240309", "2024-03-09,10"}) {
        EXPECT_EQ(iso_date(opened_record("(;DT[" + date + "])").record.date.value()), "2024-03-09") << date;
    }
    for (const std::string date : {"2024-02-30", "09/03/2024", "2024"}) {
        EXPECT_EQ(opened_record("(;DT[" + date + "])").record.date, std::nullopt) << date;
    }
}

TEST(Sgf, OpensOneGameOfManyWhateverTheOthersHold) {
    const std::string file = "(;B[hh]!)\nand then\n(;B[aa](;W[bb])(;W[cc]))(;B[hh]";
    EXPECT_EQ(moves_in(file, {.game = 2}), "a15 b14");
    EXPECT_EQ(opened_record(file, {.game = 2}).games, 3);
    EXPECT_EQ(opened_record(file, {.game = 2}).tree.variations(), 2);
}

TEST(Sgf, KeepsTheStonesOfAnOpeningFromALaterRelease) {
    const Reading reading = opened_record("(;XO[swap9];B[hh]XC[bid:3];W[ig])");
    EXPECT_EQ(reading.record.game(), played({}, "h8 i9"));
    EXPECT_TRUE(reading.notes.contains(Note::opening_ignored));
}

TEST(Sgf, IsNotFoundInTheMiddleOfABinaryFile) {
    EXPECT_EQ(moves_in("\x89PNG\x01\x02(;)"), "This is no game record that Gobang can read.");
}

TEST(Sgf, SurvivesDeepTreesAndEndlessLines) {
    EXPECT_EQ(moves_in("(;B[hh]" + repeated("(;", 200'000) + repeated(")", 200'001)), "h8");
    EXPECT_EQ(moves_in("(" + repeated(";B[hh]", 20'000) + ")"),
              "Line 1: the main line is longer than any game can be.");
}

// Files like this one are on people's disks: every later release must read it.
TEST(Sgf, KeepsAWholeGameInTheFormOfTheFirstRelease) {
    const std::string file =
        "(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[renju]XO[soosorv8]PB[小明]PW[a\\]\\\\]DT[2025-03-09]RE[W+R]\n"
        ";B[hh];W[hg];B[jf]XC[choose:black];W[ao]XC[count:2][choose:white][propose:gi gh];B[gh];W[])\n";
    const Game game = played({15, Rule::renju, Opening::soosorv8}, "h8 h9 j10 black a1 2 white =g7,g8 g8 pass");
    const Record record{game.variant(),
                        game.actions(),
                        {"小明", "a]\\"},
                        Result{Stone::white, Ending::resign},
                        std::chrono::year{2025} / 3 / 9};
    EXPECT_EQ(write_sgf(record), file);
    EXPECT_EQ(opened_record(file).record, record);
    EXPECT_THAT(opened_record(file).notes, testing::IsEmpty());
}

}  // namespace
}  // namespace gobang::test

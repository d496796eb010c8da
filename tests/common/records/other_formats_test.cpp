// The formats of sites, contests and databases, and how one format or encoding is told from another.
#include <gmock/gmock.h>

#include "common/records/encoding.hpp"
#include "common/records/write.hpp"
#include "tests/common/records/reading.hpp"

namespace gobang::test {
namespace {

using namespace records;

/// The game as SGF, without the start that all share, or why it is refused.
std::string saved_from(std::string_view file, const ReadOptions& options = {}) {
    const auto reading = read_record(file, options);
    if (!reading) return reading.error();
    std::string sgf = write_sgf(reading->tree);
    std::erase(sgf, '\n');
    return sgf.substr(sgf.find("SZ["));
}

void expect_saves(std::initializer_list<std::pair<std::string, const char*>> rows, const ReadOptions& options = {}) {
    for (const auto& [file, saved] : rows) EXPECT_EQ(saved_from(file, options), saved) << file;
}

TEST(Yixin, PutsTheRowFirstAndCountsItsMoves) {
    expect_saves({
        {"15\n15\n2\n7 7\n0 3\n", "SZ[15];B[hh];W[da])"},
        {"Title\r\n20\r\n20\r\n0\r\n", "SZ[20])"},
        {"15\n15\n3\n7 7\n0 3\n", "The file promises 3 moves, but holds 2."},
        {"15\n15\n2\n7 7\n0 x\n", "Line 5: '0 x' is not a row and a column, such as 7 7."},
        {"15\n20\n0\n", "The board is 20x15, and only a square one can be opened."},
    });
    EXPECT_THAT(saved_from("15\n2\n7 7\n0 3\n", {.named_as = Format::sav}), testing::StartsWith("A .sav file begins"));
}

TEST(Rif, JoinsItsTables) {
    const std::string file = R"(<?xml version="1.0"?>
<database><rules><rule id="1" name="Yamaguchi"/><rule id="2" name="Gomoku Swap2"/></rules>
<players><player id="7" name="Zoë" surname="O&apos;Neil"/><player id="8" name="Kim"/></players>
<tournaments><tournament id="3" name="Open" start="2019-08-04"/></tournaments>
<games><game tournament="3" round="2" rule="1" black="7" white="8" bresult="0.5" alt="g7"><move>h8 i9</move></game>
<game rule="2" black="99" bresult="1"><move>a1</move><info>On time</info></game>
<game><move>h8 oops</move></game></games></database>)";
    EXPECT_EQ(saved_from(file),
              "SZ[15]XR[renju]PB[Zoë O'Neil]PW[Kim]DT[2019-08-04]RE[0]EV[Open]RO[2]ON[Yamaguchi]XA[g7];B[hh];W[ig])");
    EXPECT_EQ(saved_from(file, {.game = 2}), "SZ[15]XR[standard]RE[B+]ON[Gomoku Swap2]GC[On time];B[ao])");
    EXPECT_EQ(saved_from(file, {.game = 3}), "'oops' is not a move such as h8.");
    EXPECT_EQ(saved_from(file.substr(0, 160)), "Line 3: the XML is damaged or cut off.");
}

TEST(Contest, CountsRowsFromTheBottom) {
    const std::string game = "{[C5][甲][乙][后手胜][2021/4/16 9:00 沈阳][省赛];B(H,8)MARK[1];\nw(a, 1)}";
    expect_saves({
        {game,
         "SZ[15]XR[renju]PB[甲]PW[乙]DT[2021-04-16]RE[W+]PC[2021/4/16 9:00 沈阳]EV[省赛];B[hh]C[MARK[1\\]];W[ao])"},
        {"{[C5][a][b];B(H,8);W(H8,)x}", "'x}' is not a move such as B(H,8)."},
        {"{[C5][a][b];B(H,8)", "The file ends before the game's closing brace."},
    });
    EXPECT_EQ(moves_in(game + "{[C5];B(C,3)}", {.game = 2}), "c3");
}

TEST(Bdt, HoldsAGameALine) {
    expect_saves({
        {"1999,Cup=[Oak,Elm,+,8899F100,?,R,quick, sharp]",
         "SZ[15]XR[renju]PB[Oak]PW[Elm]RE[B+]DT[1999]EV[Cup]XW[R]GC[quick, sharp];B[hh];W[ig];B[oo];W[])"},
        {",=[Oak,Elm,=,889,,,]", "Line 1: '9' is not a move of two hex digits, such as 88."},
        {",=[Oak,Elm,=,8880,,,]", "Move 2, on line 1: '80' is off the 15x15 board."},
    });
    EXPECT_EQ(moves_in("a=[,,,88,,,]\r\n\r\nb=[,,,33,,,]", {.game = 2}), "c3");
}

TEST(Links, AreReadAmongOtherWords) {
    expect_saves({
        {"See (https://www.gomocalc.com/#/h8i9a10).", "SZ[15];B[hh];W[ig];B[af])"},
        {"https://renjuportal.com/board?x=1&mvs=7786e0&y=2", "SZ[15]XR[renju];B[hh];W[ig];B[oa])"},
        {"From https://example.org/#/games\nh8", "SZ[15];B[hh])"},
    });
}

TEST(Tags, GiveTheSizeTheRuleAndTheDetails) {
    expect_saves({
        {"[Size \"19x19\"]\n[Variant \"Renju\"]\n[Event \"Cup\"]\n[Table \"4\"]\n\n1. a1",
         "SZ[19]RU[renju]EV[Cup]GC[table: 4];B[as])"},
        {"[Size \"15x19\"]\nh8", "Line 1: '15x19' does not give the size of a square board."},
        {"[BlackElo \"1500\"]\n[Round \"-\"]\n1. a1 b2 2. c3 black",
         "SZ[15]XR[standard]XO[swap2]WR[1500];B[ao];W[bn];B[cm]XC[choose:black])"},
    });
}

TEST(MoveList, MayHaveAnOpeningForATitleAndALastWord) {
    expect_saves({
        {"D4 Kagetsu\nh8 h9 i9", "SZ[15];B[hh];W[hg];B[ig])"},
        {"I7 浦月: h8 i9", "SZ[15];B[hh];W[ig])"},
        {"d4 jj10", "Line 1: 'jj10' is not a move such as h8."},
        {"h8 resign", "SZ[15]RE[B+R];B[hh])"},
        {"h8 i9 (timeout)", "SZ[15]RE[W+T];B[hh];W[ig])"},
        {"h8 Black resigns.", "SZ[15]RE[W+R];B[hh])"},
        {"h8 i9 白方认输", "SZ[15]RE[B+R];B[hh];W[ig])"},
        {"h8 White wins on points", "SZ[15]RE[W+];B[hh])"},
        {"h8 i9\nDraw", "SZ[15]RE[0];B[hh];W[ig])"},
        {"h8 i9 W+R", "SZ[15]RE[W+R];B[hh];W[ig])"},
    });
}

TEST(Psq, MayEndInTheFoulThatLostIt) {
    const std::string file = "Piskvorky 15x15, 0:0, 0\n7,8\n1,1\n6,8\n1,3\n8,9\n1,5\n8,10\n1,7\n8,8\n-1\n";
    const Reading renju = opened_record(file, {Rule::renju});
    EXPECT_EQ(renju.record.actions.size(), 8U);
    EXPECT_EQ(renju.record.result, Result{Stone::white});
    EXPECT_EQ(opened_record(file).record.actions.size(), 9U);
}

TEST(Formats, AreNeverMistakenInSilence) {
    const auto announced = [](const char* file, std::optional<Format> named_as) {
        return opened_record(file, {.named_as = named_as}).notes.contains(Note::assumed_format);
    };
    EXPECT_TRUE(announced("h8 i9", Format::sgf));
    EXPECT_TRUE(announced("oak\nelm\n7,7,0\n", Format::txt));
    EXPECT_FALSE(announced("oak\nelm\n7,7,0\n", Format::rec));
    EXPECT_FALSE(announced("(;B[hh])", Format::txt));
}

TEST(Encodings, AreAnnouncedWhenGuessedAndCanBeChosen) {
    const std::string japanese = "(;PB[\x8E\x52\x93\x63];B[hh])";
    // Wine has only the smaller set.
    EXPECT_EQ(opened_record(japanese).assumed_encoding, records::is_known_encoding("GB18030") ? "GB18030" : "CP936");
    EXPECT_TRUE(opened_record("\xD0\xA1\n\xC3\xF7\n7,7,0").notes.contains(Note::assumed_encoding));
    EXPECT_FALSE(opened_record("(;CA[Big5]PB[\xA4p])").notes.contains(Note::assumed_encoding));
    const Reading chosen = opened_record(japanese, {.encoding = "Shift_JIS"});
    EXPECT_EQ(chosen.record.players.black, "山田");
    EXPECT_FALSE(chosen.notes.contains(Note::assumed_encoding));
    EXPECT_EQ(saved_from("\xEF\xBB\xBF(;PB[山田])", {.encoding = "big5"}), "SZ[15]PB[山田])");
    EXPECT_EQ(saved_from(japanese, {.encoding = "utf-8"}), "The text is not in the encoding UTF-8.");
    EXPECT_THAT(saved_from("h8", {.encoding = "klingon"}), testing::StartsWith("'klingon' is not an encoding"));
}

TEST(Encodings, AreDecidedByAllOfAGamesTexts) {
    expect_saves({
        // By itself the label is UTF-8 too.
        {"(;LB[aa:\xD6\xB1]C[\xD0\xA1\xC3\xF7])", "SZ[15]LB[aa:直]C[小明])"},
        {"(;PB[小明]C[caf\xC3])", "SZ[15]PB[小明]C[cafÃ])"},
    });
    EXPECT_EQ(saved_from("(;PB[\xA4p\xA9\xFA]C[\xF6 ])", {.encoding = "big5"}), "SZ[15]PB[小明]C[ö ])");
}

}  // namespace
}  // namespace gobang::test

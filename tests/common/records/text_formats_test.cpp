#include <gmock/gmock.h>

#include "common/text/unicode.hpp"
#include "tests/common/actions.hpp"
#include "tests/common/records/reading.hpp"

namespace gobang::test {
namespace {

using namespace records;
using testing::Contains;
using testing::ElementsAre;
using testing::Not;

struct Sample {
    const char* story;
    std::string file;
    const char* moves_or_error;
};

void expect_readings(std::initializer_list<Sample> samples) {
    for (const Sample& sample : samples) EXPECT_EQ(moves_in(sample.file), sample.moves_or_error) << sample.story;
}

/// A `.wb` with the stones of these lists.
std::string wb_file(const std::string& black, const std::string& white, char to_move) {
    std::string file = repeated("0\n", 225) + to_move + '\n';
    for (const auto& [stones, digit] : {std::pair{black, '1'}, {white, '2'}}) {
        for (const Move stone : moves_of(stones)) file[2 * (stone->col * 15 + 14 - stone->row)] = digit;
    }
    return file;
}

TEST(MoveList, IsReadAsPeoplePasteIt) {
    for (const char* text : {
             "h8i9j10",
             "H8, I9, J10",
             "h8-i9-j10",
             "1. h8 i9\r\n2. j10\r\n",
             "1.h8 2.i9 3.j10",
             "1) h8\n2) i9\n3) j10",
             "1. h8 i9 2.\nj10",
             "h8\n\ni9\n\nj10",
             "h8 i9\nj10",
             "ｈ８，ｉ９、ｊ１０。",
             "h8 → i9 → j10",
             "Club night, board A1\n\nh8 i9 j10",
             "Game 7: h8 i9 j10",
             "B h8 W i9 B j10",
             "黑h8 白i9 黑j10",
             "move,black,white\n1,h8,i9\n2,j10,",
             R"(["h8", "i9", "j10"])",
             "h8 i9 j10 1-0",
             "h8 i9 j10\nGood game!",
         }) {
        EXPECT_EQ(moves_in(text), "h8 i9 j10") << text;
    }
}

TEST(MoveList, IsRefusedByTheMoveAtFault) {
    expect_readings({
        {"taken", "h8 i9 j10 i9", "Move 4, on line 1: i9 already holds a stone."},
        {"off every board", "h8\nz9", "Move 2, on line 2: 'z9' is off the 15x15 board."},
        {"a slip", "h8 i9 jj10", "Line 1: 'jj10' is not a move such as h8."},
        {"a slip in the first move", "hh8 i9 j10", "Line 1: 'hh8' is not a move such as h8."},
        {"a slip on a line of its own", "h8\ni9\njj10\nk11", "Line 3: 'jj10' is not a move such as h8."},
        {"play after five", "h8 a1 i8 a3 j8 a5 k8 a7 l8 a9",
         "Move 10, on line 1: 'a9' comes after the end of the game."},
        {"letter pairs", "hhhghi", "Line 1: 'hhhghi' begins no game record, and no list of moves such as 'h8 i9'."},
        {"offsets", "8,-3, 6,-4", "Line 1: '8,-3, 6,-4' begins no game record, and no list of moves such as 'h8 i9'."},
        {"nothing", " \r\n", "The record is empty."},
    });
}

TEST(MoveList, HoldsOneGameALineOrOneForEachFirstMove) {
    for (const char* text :
         {"h8 i9 j10\na1 b2 c3\n", "1. h8 i9\n2. j10\nSecond game\n1. a1 b2\n2. c3", "h8\n0-1\na1\nb2\nc3"}) {
        EXPECT_EQ(opened_record(text).games, 2) << text;
        EXPECT_EQ(moves_in(text, {.game = 2}), "a1 b2 c3") << text;
        EXPECT_EQ(moves_in(text, {.game = 3}), "There is no game 3: the file holds 2.") << text;
    }
}

TEST(MoveList, IsOneGameWhenItWasOnlyWrapped) {
    const std::string line = "h8 i9 j10 g7 a1 a2 b4 o15";
    const auto wrapped = opened_record("From the club:\r\n" + line + "\r\nc3 d5 e1 0-1\r\n");
    EXPECT_EQ(to_string(wrapped.record.game().moves()), line + " c3 d5 e1");
    EXPECT_EQ(wrapped.games, 1);
    EXPECT_TRUE(wrapped.notes.contains(Note::lines_joined));

    for (const std::string& two : {line + "\nc3 d5 h8", line + "\n\nc3 d5 e1", line + " 1-0\nc3 d5 e1",
                                   line + "\nGame 2: c3 d5 e1", std::string{"h8 a1 i8 a3 j8 a5 k8 a7 l8\nc3 d5 e1"}}) {
        EXPECT_EQ(opened_record(two).games, 2) << two;
    }
}

TEST(MoveList, TakesTheFirstRuleAndSizeThatFit) {
    struct Row {
        const char* moves;
        Variant variant;
    };
    const std::vector<Row> rows{
        {"h8 i9", {15, Rule::freestyle}},      {"h8 a1 i8 a3 j8 a5 l8 a7 m8 a9 k8 c1", {15, Rule::standard}},
        {"h8 i9 j10 pass", {15, Rule::renju}}, {"h8 g8 i8 m8 j8 a1 k8 a3 l8 a5", {15, Rule::caro}},
        {"h8 p16", {19, Rule::freestyle}},     {"h8 t1", {20, Rule::freestyle}},
        {"h8 a21", {22, Rule::freestyle}},
    };
    for (const auto& row : rows) {
        const Reading reading = opened_record(row.moves);
        EXPECT_EQ(reading.record.variant, row.variant) << row.moves;
        EXPECT_THAT(reading.notes, ElementsAre(Note::assumed_size, Note::assumed_rule)) << row.moves;
    }
}

TEST(MoveList, IsJudgedByTheRuleAndSizeThatAreAskedFor) {
    EXPECT_THAT(opened_record("h8", {Rule::caro, 9}).notes, ElementsAre());
    EXPECT_EQ(moves_in("h8 j10", {.size = 9}), "Move 2, on line 1: 'j10' is off the 9x9 board.");
    EXPECT_EQ(moves_in("h8 i9 j10 pass", {Rule::standard}), "Move 4, on line 1: Only renju allows a pass.");
    EXPECT_THAT(moves_in("g8 a1 f8 a3 h7 a5 h6 a7 h8", {Rule::renju}),
                testing::StartsWith("Move 9, on line 1: h8 is forbidden"));
}

TEST(MoveList, StopsBeforeTheFoulByWhichBlackLost) {
    const Reading reading = opened_record("g8 a1 f8 a3 h7 a5 h6 a7 h8 0-1", {Rule::renju});
    EXPECT_EQ(reading.record.actions.size(), 8U);
    EXPECT_EQ(reading.record.result, Result{Stone::white});
    EXPECT_THAT(reading.notes, Contains(Note::foul_left_out));
}

TEST(Psq, CountsFromOneAtTheTopLeft) {
    expect_readings({
        {"plain", "Piskvorky 15x15, 0:0, 0\n1,1,0\n8,8,12\n15,14\n0\n", "a15 h8 o2"},
        {"larger", "Piskvorky 20x20, 7:7, 1\n1,1,0\n20,20,5\n", "a20 t1"},
        {"a league's name is no move", "Piskvorky 15x15, 11:11, 0\n8,8,0\nOAK.zip\nELM.zip\n-1\n2,Renju\n", "h8"},
        {"off the board", "Piskvorky 15x15, 0:0, 0\n8,8,0\n8,16,0\n",
         "Move 2, on line 3: '8,16,0' is off the 15x15 board."},
        {"damaged", "Piskvorky 15x15, 0:0, 0\n8,8,0\n8,x,0\n9,9,0\n",
         "Line 3: '8,x,0' is not a move such as 8,8,0, yet moves follow it."},
        {"oblong", "Piskvorky 20x15, 0:0, 0\n",
         "Line 1: 'Piskvorky 20x15, 0:0, 0' does not give the size of a square board."},
        {"huge", "Piskvorky 50x50, 0:0, 0\n", "The board is 50x50. The size must be 5 to 22."},
    });
}

TEST(Psq, GivesBlackToTheSeatThatBeganAndTriesTheLeaguesRuleFirst) {
    const Record league = opened_record("Piskvorky 15x15, 11:11, 0\n8,8,0\nOAK\nELM\n-1\n2,Renju\n").record;
    EXPECT_EQ(league.players.black, "OAK");
    EXPECT_EQ(league.variant.rule, Rule::renju);
    EXPECT_EQ(league.result, std::nullopt);
    EXPECT_EQ(opened_record("Piskvorky 15x15, 7:7, 1\n8,8,0\nOAK\nELM\n0\n").record.players.black, "ELM");
}

TEST(Rec, CountsFromZeroOnTheFirstBoardThatFits) {
    expect_readings({
        {"15x15", "oak\nelm\n0,0,9\n7,7,31\n0\n", "a15 h8"},
        {"20x20", "oak\nelm\n0,0,9\n19,19,31\n", "a20 t1"},
        {"no names", "\n\n7,7,0\n", "h8"},
    });
    EXPECT_EQ(moves_in("oak\nelm\n7,7,0\n", {.size = 20}), "h13");
    EXPECT_EQ(opened_record("Final\noak\nelm\n7,7,0\n").record.players, (ByStone<std::string>{"oak", "elm"}));
}

std::string playok_file(const std::string& moves, const std::string& result = "1-0") {
    return "[Date \"2024.03.09\"]\n[Black \"first\"]\n[White \"second\"]\n[Result \"" + result +
           "\"]\n[GameType \"61,15\"]\n\n" + moves + "\n\n";
}

TEST(PlayOk, WorksOutTheColoursFromTheChoice) {
    struct Row {
        const char* tokens;
        const char* actions;
        Stone first_holds;
    };
    const std::vector<Row> rows{
        {"1. a1 b2 2. c3 black 3. h8 1-0", "a1 b2 c3 black h8", Stone::white},
        {"1. a1 b2 2. c3 white 3. -- h8", "a1 b2 c3 white h8", Stone::black},
        {"1. a1 b2 2. c3 d4 3. e5 -- 4.\nblack h8", "a1 b2 c3 add_stones d4 e5 black h8", Stone::black},
        {"1. a1 b2 2. c3 d4 3. e5 -- 4. white -- 5. h8 -- 6. i9", "a1 b2 c3 add_stones d4 e5 white h8 i9",
         Stone::white},
    };
    for (const auto& row : rows) {
        const Record record = opened_record(playok_file(row.tokens)).record;
        EXPECT_EQ(record.game(), played({15, Rule::standard, Opening::swap2}, row.actions)) << row.tokens;
        EXPECT_EQ(record.players[row.first_holds], "first") << row.tokens;
        EXPECT_EQ(record.result, Result{row.first_holds}) << row.tokens;
        EXPECT_EQ(iso_date(record.date.value()), "2024-03-09");
    }
}

TEST(PlayOk, WithNoChoiceTellsTheColoursByWhoMadeFive) {
    const Reading decided = opened_record(playok_file("h8 a1 i8 a3 j8 a5 k8 a7 l8", "0-1"));
    EXPECT_EQ(decided.record.players.black, "second");
    EXPECT_THAT(decided.notes, ElementsAre(Note::assumed_rule));
    EXPECT_THAT(opened_record(playok_file("h8 a1 i8 a3")).notes, Contains(Note::assumed_colors));
}

TEST(PlayOk, OpensOneGameOfManyWhateverTheOthersHold) {
    const std::string file = playok_file("1. h8 oops") + playok_file("") + playok_file("1. c3 d4 1-0");
    EXPECT_EQ(moves_in(file), "Line 7: 'oops' is not a move such as h8.");
    EXPECT_EQ(moves_in(file, {.game = 3}), "c3 d4");
    EXPECT_EQ(opened_record(file, {.game = 2}).games, 3);
}

TEST(Wb, OpensAsMovesThatDoNotEndTheGameEarly) {
    expect_readings({
        {"Black began", wb_file("h8 a14", "i9", '2'), "h8 i9 a14"},
        {"White began", wb_file("i9", "h8 a14", '1'), "h8 i9 a14"},
        {"White began, and it is level", wb_file("i9", "h8", '2'), "h8 i9"},
        {"the five comes last", wb_file("h8 i8 j8 k8 l8 a1", "b1 b3 b5 b7 b9", '2'),
         "a1 b9 h8 b7 i8 b5 j8 b3 k8 b1 l8"},
        {"lopsided", wb_file("h8 i9 a1", "", '2'), "No game leads to 3 black stones and 0 white."},
        {"short", repeated("0\n", 225),
         "A .wb file has 226 lines, for 225 cells and the side to move, but this has 225."},
        {"long", repeated("0\n", 227), "Line 227: a .wb file ends after 225 cells and the side to move."},
        {"a third colour", "0\n3\n" + repeated("0\n", 224), "Line 2: '3' is not 0, 1 or 2."},
    });
}

TEST(Wb, SaysWhatItChanged) {
    EXPECT_THAT(opened_record(wb_file("i9", "h8", '2')).notes, Contains(Note::colors_exchanged));
    EXPECT_THAT(opened_record(wb_file("i9", "h8", '1')).notes, Not(Contains(Note::colors_exchanged)));
    EXPECT_THAT(opened_record(wb_file("h8", "", '1')).notes, Contains(Note::turn_ignored));
}

TEST(Wb, BuildsAnOverlineWithoutPassingThroughFive) {
    const Record record = opened_record(wb_file("h8 i8 j8 k8 l8 m8", "a1 a3 a5 a7 a9 a11", '1')).record;
    EXPECT_EQ(record.variant.rule, Rule::standard);
    EXPECT_EQ(record.result, std::nullopt);
}

std::string replaced(std::string text, char from, std::string_view to) {
    for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
        text.replace(at, 1, to);
    }
    return text;
}

std::string utf16(const std::string& text, bool big_endian) {
    std::string bytes;
    for (const std::u32string characters = decode_utf8(text).value(); const char32_t character : characters) {
        const std::string unit{static_cast<char>(character), static_cast<char>(character >> 8U)};
        bytes += big_endian ? std::string{unit[1], unit[0]} : unit;
    }
    return bytes;
}

/// With each character from `first` to `last` moved along by `shift`.
std::string shifted(const std::string& ascii, char first, char last, int shift) {
    std::u32string characters;
    for (const char c : ascii) characters += static_cast<char32_t>(c >= first && c <= last ? c + shift : c);
    return encode_utf8(characters);
}

TEST(TextFormats, ReadTheSameHoweverTheyWereSaved) {
    for (const std::string& clean : {
             std::string{"h8 i9 j10\n"},
             std::string{"(;GM[4]SZ[15]\n;B[hh];W[ig]\n;B[jf])\n"},
             std::string{"Piskvorky 15x15, 0:0, 0\n8,8,0\n9,7,0\n10,6,0\n0\n"},
             std::string{"oak\nelm\n7,7,0\n8,6,0\n9,5,0\n"},
             std::string{"15\n15\n3\n7 7\n6 8\n5 9\n"},
             std::string{"{[C5][a][b][][][];B(H,8);\nW(I,9);B(J,10)}\n"},
             std::string{"2001,Cup=[a,b,+,8899AA,,,]\n"},
             std::string{"https://www.gomocalc.com/#/h8i9j10\n"},
             playok_file("1. h8 i9 2. j10"),
             wb_file("h8 j10", "i9", '2'),
         }) {
        const char* moves = "h8 i9 j10";
        SCOPED_TRACE(clean.substr(0, 20));
        expect_readings({
            {"as it is", clean, moves},
            {"byte-order mark", "\xEF\xBB\xBF" + clean, moves},
            {"UTF-16LE", utf16("\uFEFF" + clean, false), moves},
            {"UTF-16BE", utf16("\uFEFF棋谱\n" + clean, true), moves},
            {"UTF-16 with no mark", utf16(clean, false), moves},
            {"CRLF", replaced(clean, '\n', "\r\n"), moves},
            {"CR", replaced(clean, '\n', "\r"), moves},
            {"blank lines and indents", "\n" + replaced(clean, '\n', " \n\n\t"), moves},
            {"a title", "Spring cup (final), 2024\n" + clean, moves},
            {"a title in GB18030", "\xCE\xE5\xD7\xD3\xC6\xE5\n" + clean, moves},
            {"Ctrl-Z", clean + '\x1A', moves},
            {"upper case", shifted(clean, 'a', 'z', 'A' - 'a'), moves},
            {"lower case", shifted(clean, 'A', 'Z', 'a' - 'A'), moves},
            {"full width", shifted(clean, '!', '~', U'！' - U'!'), moves},
        });
    }
}

TEST(TextFormats, AreCalledEmptyWhateverTheirName) {
    for (const Format format : all_of<Format>()) EXPECT_EQ(moves_in("", {.named_as = format}), "The record is empty.");
}

TEST(TextFormats, AreRefusedPastTheSizeLimit) {
    EXPECT_EQ(RecordFile::open(std::string(max_record_bytes + 1, ' ')).error(), "A record can have at most 220 MiB.");
}

TEST(TextFormats, QuoteOnlyTheStartOfAFault) {
    EXPECT_EQ(moves_in("h8 i9 " + repeated("棋", 1000)),
              "Line 1: '" + repeated("棋", 23) + "…' is not a move such as h8.");
}

}  // namespace
}  // namespace gobang::test

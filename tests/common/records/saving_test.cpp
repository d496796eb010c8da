#include <gmock/gmock.h>

#include "common/platform/files.hpp"
#include "common/records/game_tree.hpp"
#include "common/records/write.hpp"
#include "tests/common/actions.hpp"
#include "tests/common/records/reading.hpp"
#include "tests/support/temp_folder.hpp"

namespace gobang::test {
namespace {

using namespace records;

std::string bytes_or_error(const Game& game, Format format) {
    const auto writing = write_record(record_of(game), format);
    return writing ? writing->bytes : writing.error();
}

TEST(Writing, SpellsEachFormatAsItsOwnProgramDoes) {
    const Game game = played({}, "h8 a14");
    EXPECT_EQ(bytes_or_error(game, Format::txt), "h8 a14\n");
    EXPECT_EQ(bytes_or_error(game, Format::psq), "Piskvorky 15x15, 0:0, 0\r\n8,8,0\r\n1,2,0\r\n0\r\n");
    EXPECT_EQ(bytes_or_error(game, Format::pos), "\x02\x70\x0F");
    EXPECT_EQ(bytes_or_error(game, Format::wb),
              "0\r\n2\r\n" + repeated("0\r\n", 110) + "1\r\n" + repeated("0\r\n", 112) + "1\r\n");
}

TEST(Writing, RefusesAFormatThatCannotHoldTheStones) {
    const Game with_pass = played({15, Rule::renju}, "h8 i9 j10 pass");
    EXPECT_EQ(bytes_or_error(with_pass, Format::psq), "A .psq file cannot hold the pass at move 4. Use .sgf.");
    EXPECT_EQ(bytes_or_error(played({20}, "h8"), Format::pos),
              "A .pos file holds only a 15x15 board, and this one is 20x20. Use .sgf.");
    EXPECT_EQ(bytes_or_error(played({}, ""), Format::txt), "A list of moves cannot hold a game that has none.");
    EXPECT_THAT(bytes_or_error(with_pass, Format::rec), testing::HasSubstr("does not write"));
}

TEST(Writing, SaysWhatAFormatLoses) {
    using enum Loss;
    Record record = record_of(played({19, Rule::standard, Opening::swap1}, "h8 white"));
    record.players.black = "ada";
    record.result = Result{Stone::black, Ending::resign};
    record.date = std::chrono::year{2025} / 3 / 9;
    EXPECT_THAT(write_record(record, Format::sgf)->losses, testing::IsEmpty());
    EXPECT_THAT(write_record(record, Format::txt)->losses,
                testing::ElementsAre(size, rule, opening, players, result, date));
    EXPECT_THAT(write_record(record_of(played({}, "a1 b2 h8")), Format::wb)->losses, testing::ElementsAre(move_order));
}

TEST(Writing, SavesAGameThatIsLegalOnlyOnItsOwnBoard) {
    // On a larger board i5 would make a double three.
    const Game game = played({9, Rule::renju}, "g5 a1 h5 pass i4 a3 i3 a5 i5");
    EXPECT_THAT(write_record(record_of(game), Format::txt).value().losses, testing::ElementsAre(Loss::size));
}

TEST(Saving, FollowsTheExtensionAndOpeningFollowsTheContent) {
    const TempFolder folder;
    const Record record = record_of(played({}, "h8 i9"));
    ASSERT_TRUE(replace_file(folder / "misnamed.sgf", prepare_file("棋谱.PSQ", tree_of(record)).value().bytes));
    const Reading reading = load_record(folder / "misnamed.sgf").value();
    EXPECT_EQ(reading.format, Format::psq);
    EXPECT_EQ(reading.record, record);
}

TEST(Saving, NamesTheFileThatItRefuses) {
    EXPECT_THAT(prepare_file("game.pos", Tree{20}).error(), testing::StartsWith("game.pos: A .pos file holds only"));
    EXPECT_THAT(prepare_file("game.doc", Tree{}).error(), testing::StartsWith("game.doc: The name must end in .sgf"));
}

}  // namespace
}  // namespace gobang::test

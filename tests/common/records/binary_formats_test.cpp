#include <gtest/gtest.h>

#include "tests/common/records/reading.hpp"

namespace gobang::test {
namespace {

std::string bytes(std::initializer_list<unsigned char> values) { return {values.begin(), values.end()}; }

std::string library(std::initializer_list<unsigned char> nodes) {
    return "\xFFRenLib\xFF\x03\x04" + std::string(10, '\xFF') + bytes(nodes);
}

TEST(RenLib, ReadsTheChainOfFirstChildren) {
    struct Row {
        const char* story;
        std::string file;
        const char* moves_or_error;
    };
    const std::vector<Row> rows{
        {"corners", library({0x01, 0, 0xEF, 0x40}), "a15 o1"},
        {"a dummy root, and a pass", library({0, 0, 0x78, 0, 0, 0, 0x69, 0}), "h8 pass i9"},
        {"a sibling", library({0x78, 0, 0x69, 0xC0, 0x68, 0x40}), "h8 i9"},
        {"comments of both lengths", library({0x78, 0x08, 'a', 'b', 0, 0, 0x69, 0x08, 'c', 0, 0x5A, 0}), "h8 i9 j10"},
        {"an old comment", library({0x78, 0x20, 'a', 'b', 'c', 0x80, 0x69, 0}), "h8 i9"},
        {"a comment and a label", library({0x78, 0x09, 0, 1, 'a', 0, 'b', 0, 0x69, 0}), "h8 i9"},
        {"a node that is no move", library({0x78, 0, 0x11, 0x02, 0x69, 0}), "h8 i9"},
        {"no header", bytes({0x78, 0, 0x69, 0, 0x5A, 0x40}), "h8 i9 j10"},
        {"no header, and it reads as UTF-16", bytes({0x78, 0, 0x69, 0, 0x5A, 0}), "h8 i9 j10"},
        {"empty", library({}), ""},
        {"cut off in the header", library({}).substr(0, 12), "The library is cut off after 12 bytes."},
        {"cut off in a comment", library({0x78, 0x08, 'a', 'b'}), "The library is cut off after 24 bytes."},
        {"column 0", library({0x78, 0, 0x10, 0}), "Move 2: 'byte 16' is off the 15x15 board."},
    };
    for (const auto& row : rows) EXPECT_EQ(moves_in(row.file), row.moves_or_error) << row.story;
}

TEST(RenLib, IsTakenForRenjuAndKeepsWhatComesBeforeDamage) {
    const records::Reading whole = opened_record(library({0x78, 0, 0x69, 0xC0, 0x68, 0x40, 0, 0}));
    EXPECT_EQ(whole.record.variant.rule, Rule::renju);
    EXPECT_EQ(whole.notes, std::set{records::Note::assumed_rule});
    const records::Reading cut = opened_record(library({0x78, 0, 0x69, 0xC0, 0x68, 0xC0, 0x67, 0x48, 'a'}));
    EXPECT_EQ(cut.tree.variations(), 2);
    EXPECT_TRUE(cut.notes.contains(records::Note::damaged_end));
}

TEST(Pos, ReadsRowByRowFromTheTop) {
    EXPECT_EQ(moves_in(bytes({5, 112, 0, 14, 240, 224})), "h8 a15 o15 pass o1");
    EXPECT_EQ(moves_in(bytes({0})), "");
    EXPECT_EQ(moves_in(bytes({2, 112, 112})), "Move 2: h8 already holds a stone.");
    EXPECT_EQ(moves_in(bytes({1, 230})), "Move 1: 'byte 230' is off the 15x15 board.");
}

TEST(Pos, IsToldByItsNameOnlyWhereTheContentLeavesItOpen) {
    const records::ReadOptions named_pos{.named_as = records::Format::pos};
    EXPECT_EQ(moves_in(bytes({3, 112})), "This is no game record that Gobang can read.");
    EXPECT_EQ(moves_in(bytes({3, 112}), named_pos), "The first byte promises 3 moves, but the file has room for 1.");
    EXPECT_EQ(moves_in("h8 i9", named_pos), "h8 i9");

    const std::string either = "\th8i9j10k7";
    EXPECT_EQ(moves_in(either), "h8 i9 j10 k7");
    EXPECT_EQ(opened_record(either, named_pos).record.actions.size(), 9U);
}

}  // namespace
}  // namespace gobang::test

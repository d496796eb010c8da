#include "common/diagram/diagram.hpp"

#include <set>

#include <gmock/gmock.h>
#include <zlib.h>

#include "common/rules/named_openings.hpp"
#include "tests/common/actions.hpp"
#include "tests/common/records/reading.hpp"

namespace gobang::test {
namespace {

diagram::Diagram diagram_in(std::string_view file) {
    const records::Tree tree = opened_record(file).tree;
    return diagram::diagram_of(tree, tree.main_line().back());
}

TEST(Diagram, NumbersMovesAndNotStonesThatWereSetUp) {
    using records::PlacedStone;
    const std::map<Point, PlacedStone> stones{
        {point("a15"), {Stone::black}}, {point("h8"), {Stone::white, 1}}, {point("i9"), {Stone::white, 3}}};
    EXPECT_EQ(diagram_in("(;RU[renju]AB[aa];W[hh];B[];W[ig])").stones, stones);
}

TEST(Diagram, KeepsAUsersTextAsTextInSvg) {
    diagram::Diagram picture = diagram_in("(;B[hh];W[ig]LB[hh:<好&][aa:far too long])");
    picture.title = "</title>\x01";
    const std::string svg = to_svg(picture);
    for (const char* part : {">&lt;好&amp;</text>", ">far …</text>", "<title>&lt;/title&gt;\uFFFD</title>"}) {
        EXPECT_THAT(svg, testing::HasSubstr(part));
    }
    EXPECT_FALSE(png_shows_all_labels(picture));
    EXPECT_TRUE(png_shows_all_labels(diagram_in("(;LB[aa:W15][bb:a?])")));
}

TEST(Diagram, PaintsStonesAndNumbersInPng) {
    constexpr int side = 312;
    const std::string png = to_png(diagram_in("(;SZ[5];B[aa];W[ee])"));
    ASSERT_EQ(png.substr(12, 12), std::string("IHDR\0\0\x01\x38\0\0\x01\x38", 12));
    const std::string packed = png.substr(png.find("IDAT") + 4);
    std::vector<Bytef> rows(side * (3 * side + 1));
    uLongf length = rows.size();
    ASSERT_EQ(uncompress(rows.data(), &length, reinterpret_cast<const Bytef*>(packed.data()), packed.size()), Z_OK);
    const auto blue_at = [&](int x, int y) { return rows[y * (3 * side + 1) + 3 * x + 3]; };
    EXPECT_EQ(blue_at(80, 180), 0x58) << "wood";
    EXPECT_EQ(blue_at(45, 60), 0x11) << "a black stone";
    EXPECT_GT(blue_at(60, 62), 0xE0) << "the stem of its 1";
    EXPECT_EQ(blue_at(237, 252), 0xFF) << "a white stone";
}

TEST(NamedOpenings, CoverEveryCanonicalStart) {
    std::set<std::string> names;
    for (const Move second : moves_of("g7 g8 g9 h7 h9 i7 i8 i9")) {
        for (int third = 0; third < 25; ++third) {
            const Point at{5 + third / 5, 5 + third % 5};
            if (at != second && at != point("h8"))
                names.insert(named_opening({point("h8"), second, at}, 15).value().name);
        }
    }
    EXPECT_EQ(names.size(), 26U);
    const auto name_of_start = [](const char* moves) {
        const auto opening = named_opening(moves_of(moves), 15);
        return opening ? opening->code + ' ' + opening->name : "";
    };
    EXPECT_EQ(name_of_start("h8 g8 g7 a1"), "D4 Kagetsu");
    EXPECT_EQ(name_of_start("h8 g7 i7"), "I7 Hogetsu");
    for (const char* moves : {"h8 h9", "h8 h9 h11", "h8 h10 i9", "a1 a2 b2", "h8 h9 pass"})
        EXPECT_EQ(name_of_start(moves), "");
}

}  // namespace
}  // namespace gobang::test

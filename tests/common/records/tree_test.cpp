// All that a record holds besides its main line, through SGF and RenLib.
#include <algorithm>
#include <random>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "common/records/game_tree.hpp"
#include "common/records/markup.hpp"
#include "common/records/write.hpp"
#include "tests/common/actions.hpp"
#include "tests/common/records/reading.hpp"

namespace gobang::test {
namespace {

using namespace records;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

/// Every move and property, whatever order a node's properties come in.
std::string outline_of(const Tree& tree) {
    std::string outline;
    const auto enter = [&](NodeId node) {
        const auto play = tree.play(node);
        outline += play ? fmt::format("({}{}", name_of(play->color)[0], to_string(play->move)) : "(";
        Properties properties = tree.properties(node);
        std::ranges::sort(properties);
        for (const auto& [name, value] : properties) {
            if (name != "GM" && name != "XR") outline += fmt::format(" {}={}", name, value);
        }
    };
    tree.walk(enter, [&](NodeId /*node*/) { outline += ')'; });
    return outline;
}

Writing whole_file_as(const std::string& name, const std::string& bytes) {
    const RecordFile file = RecordFile::open(bytes).value();
    return prepare_file(name, file.tree(1).value(), &file).value();
}

TEST(Tree, DeletesPromotesAndRestoresLines) {
    Tree tree;
    std::vector<NodeId> lines;
    for (const Move move : moves_of("a1 b2 c3")) lines.push_back(tree.add(Tree::root, Play{Stone::black, move}));
    for (const NodeId line : lines) {
        const auto elder = tree.detach(line);
        EXPECT_EQ(tree.variations(), 2);
        tree.attach(line, elder);
        EXPECT_EQ(outline_of(tree), "((ba1)(bb2)(bc3))");
    }
    tree.detach(lines[2]);
    tree.attach(lines[2], std::nullopt);
    EXPECT_EQ(outline_of(tree), "((bc3)(ba1)(bb2))");
    for (const NodeId line : lines) tree.detach(line);
    EXPECT_EQ(outline_of(tree), "()");
    tree.attach(lines[1], std::nullopt);
    EXPECT_EQ(outline_of(tree), "((bb2))");
}

TEST(Tree, TakesATriedLineAsAVariation) {
    Tree game = opened_record("(;B[hh];W[ig];B[aa])").tree;
    add_line(game, moves_of("h8 g8 f8"));
    EXPECT_EQ(outline_of(game), "((bh8(wi9(ba15))(wg8(bf8))))");
    Tree position = opened_record("(;AB[hh];W[ig])").tree;
    add_line(position, moves_of("g8"));
    add_line(position, moves_of("h8 a1"));
    EXPECT_EQ(outline_of(position), "( AB=hh(wi9)( AE=hh(bg8))(wa1))");
    Tree resigned = opened_record("(;RE[B+R];B[hh])").tree;
    add_line(resigned, moves_of("h8 g8"));
    EXPECT_EQ(outline_of(resigned), "( RE=B+R(bh8()(wg8)))");
}

TEST(Tree, SurvivesSgfWithAllThatItWasGiven) {
    const std::string file =
        "(;FF[4]GM[1]CA[UTF-8]SZ[15]RU[RIF]EV[Club cup]BR[2d]DT[2024]ZZ[un][known]AB[aa:ab]AW[oo]\n"
        ";W[hh]LB[ig:A\\:B][gg:好]C[two\nlines \\] \\\\]TR[hh]\n"
        "(;B[ig]N[indirect];C[no move])\n"
        "(;B[hh];W[h8]))\n"
        "(;FF[4]GM[4]CA[UTF-8]SZ[15:19]C[no board of ours]\n;B[aa];W[aa])\n";
    const Writing saved = whole_file_as("a.sgf", file);
    EXPECT_EQ(saved.bytes, file);
    EXPECT_THAT(saved.losses, IsEmpty());
}

TEST(Tree, IsSavedAsSgfAllows) {
    EXPECT_EQ(write_sgf(opened_record("(;PB[a]B[hh]C[x\r\ny]W[ig]LB[aa:1]N[n]LB[bb:2])").tree),
              "(;FF[4]GM[4]CA[UTF-8]SZ[15]PB[a]\n;B[hh]C[x\ny];W[ig]LB[aa:1][bb:2]N[n])\n");
}

TEST(Tree, NeverStatesAGuessedRuleYetOpensTheSame) {
    for (const char* file : {"h8 i9", "h8 i9 j10 pass", "\x02\x70\x0F", "(;AB[hh][aa];W[cc])", "(;B[hh];B[aa])"}) {
        const Reading first = opened_record(file);
        const std::string saved = write_sgf(first.tree);
        EXPECT_THAT(saved, Not(HasSubstr("RU["))) << file;
        EXPECT_EQ(opened_record(saved).record, first.record) << file;
    }
    EXPECT_THAT(write_sgf(opened_record("h8", {Rule::caro}).tree), HasSubstr("RU[caro]"));
    EXPECT_THAT(write_sgf(opened_record("(;RU[4])", {Rule::caro}).tree), testing::EndsWith("SZ[15]RU[caro])\n"));
}

TEST(Tree, SaysWhatAPoorerFormatLoses) {
    using enum Loss;
    const std::string file =
        "(;RU[renju]EV[cup]ZZ[x]PW[ ];B[hh]C[good]LB[aa:A]TR[hh](;W[ig])(;W[gg]))(;B[aa])(;B[aa]!)";
    EXPECT_THAT(whole_file_as("a.sgf", file).losses, ElementsAre(damaged_games));
    EXPECT_THAT(whole_file_as("a.sgf", "(;B[hh])(;PB[\xCD\xF5])").losses, ElementsAre(other_games_text));
    EXPECT_THAT(whole_file_as("a.lib", file).losses, ElementsAre(marks, details, other_properties, damaged_games));
    EXPECT_THAT(whole_file_as("a.psq", file).losses,
                ElementsAre(rule, variations, comments, labels, marks, details, other_properties, other_games));
}

TEST(Tree, GoesIntoALibraryAsMovesThatAlternate) {
    const auto through_lib = [](const std::string& file) {
        return outline_of(opened_record(whole_file_as("a.lib", file).bytes).tree);
    };
    EXPECT_EQ(through_lib("(;AB[hh][aa]AW[ig];C[why];B[oo];)"), "((ba15(wi9(bh8 C=why(wpass(bo1))))))");
    EXPECT_EQ(through_lib("(;B[hh];W[ig])(;B[hh];W[gg]C[new])"), "((bh8(wi9)(wg9 C=new)))");
    EXPECT_THAT(whole_file_as("a.lib", "(;AB[hh])").losses, ElementsAre(Loss::setup));
    EXPECT_THAT(write_record(opened_record("(;B[hh];AE[hh])").tree, Format::lib).error(), HasSubstr("take stones off"));
}

TEST(Tree, IsWrittenAsRenLibWritesIt) {
    using namespace std::string_literals;
    const Tree tree = opened_record("(;B[hh]N[a]C[好\n]LB[ig:A][aa:z](;W[ig]HO[1])(;W[gg]))").tree;
    EXPECT_EQ(write_record(tree, Format::lib)->bytes.substr(20),
              "\0\0"
              "\x78\x08"
              "a\x08\xBA\xC3\r\n\0\0"
              "\x69\xD1\0\x01"
              "A\0"
              "\x67\xC0"
              "\x01\x43\0\x01"
              "z\0"s);
}

TEST(Tree, KeepsALibraryInItsOwnEncoding) {
    using namespace std::string_literals;
    const std::string big5 = "\xFFRenLib\xFF\x03\x04" + std::string(10, '\xFF') + "\0\0\x78\x48\xA4p\xA9\xFA\0\0"s;
    const Tree tree = opened_record(big5, {.encoding = "big5"}).tree;
    EXPECT_EQ(outline_of(tree), "((bh8 N=小明))");
    EXPECT_EQ(write_record(tree, Format::lib)->bytes, big5);
}

TEST(Tree, MayBeAsDeepAsItLikes) {
    Tree tree;
    tree.add(Tree::root, Play{Stone::black, point("h8")});
    NodeId node = Tree::root;
    for (int ply = 0; ply < 100'000; ++ply) node = tree.add(node, Play{color_at_ply(ply), pass_move});
    for (const Format format : {Format::sgf, Format::lib}) {
        EXPECT_EQ(opened_record(write_record(tree, format)->bytes).tree.node_count(), tree.node_count());
    }
}

/// No line has five stones of a colour in a row, as each colour keeps to points that are a knight's move apart.
class TreeGrower {
public:
    explicit TreeGrower(unsigned seed) : random_{seed} {}

    Tree grow(Format format) {
        Tree tree;
        std::vector<int> plies{0};
        for (int left = below(60); left > 0; --left) {
            const auto parent = static_cast<NodeId>(below(3) == 0 ? below(std::ssize(plies)) : plies.size() - 1);
            const int ply = plies[parent];
            const int row = below(15);
            const Point point{(2 * row + ply % 2) % 5 + 5 * below(3), row};
            const bool passes = ply % 2 == 1 && below(8) == 0;
            if (!passes && stones_at(tree, parent).contains(point)) continue;
            tree.add(parent, Play{color_at_ply(ply), passes ? pass_move : point});
            plies.push_back(ply + 1);
        }
        for (NodeId node = 0; node < tree.node_count(); ++node) annotate(tree, node, format);
        return tree;
    }

private:
    int below(std::ptrdiff_t limit) { return static_cast<int>(random_() % limit); }

    std::string any_text() {
        constexpr auto pieces = name_list("a", "]", "\\", ":", ";(", ")", " ", "\n", "é", "好", "乚", "乗", "я", "😀");
        std::string text;
        for (int left = 1 + below(4); left > 0; --left) text += pieces[below(std::ssize(pieces) - below(5))];
        return text;
    }

    void annotate(Tree& tree, NodeId node, Format format) {
        for (const char* name : {"C", "N", "ZZ", "EV"}) {
            if (below(8) == 0 && (format == Format::sgf || name[1] == '\0')) tree.add_property(node, name, any_text());
        }
        if (below(9) == 0) tree.add_property(node, below(2) == 0 ? "HO" : "XS", "1");
        std::set<Point> labelled;
        for (auto child = tree.first_child(node); child; child = tree.next_sibling(*child)) {
            if (const Move move = tree.play(*child)->move; move && below(4) == 0) labelled.insert(*move);
        }
        while (below(6) == 0) labelled.insert({below(15), below(15)});
        for (const Point point : labelled) add_label(tree, node, point, any_text());
    }

    std::mt19937 random_;
};

TEST(Tree, OfAnyShapeComesBackUnchanged) {
    for (unsigned seed = 1; seed <= 150; ++seed) {
        for (const Format format : {Format::sgf, Format::lib}) {
            const Tree tree = TreeGrower{seed}.grow(format);
            const Writing writing = write_record(tree, format).value();
            ASSERT_THAT(writing.losses, IsEmpty()) << "seed " << seed;
            ASSERT_EQ(outline_of(opened_record(writing.bytes).tree), outline_of(tree)) << "seed " << seed;
        }
    }
}

}  // namespace
}  // namespace gobang::test

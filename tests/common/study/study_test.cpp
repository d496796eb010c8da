#include "common/study/study.hpp"

#include <random>

#include <gtest/gtest.h>

#include "common/records/write.hpp"
#include "tests/common/moves.hpp"

namespace gobang::study {
namespace {

using test::moves_of;
using test::point;

Study study_of(const std::string& text) { return Study{records::RecordFile::open(text).value().tree(1).value()}; }

/// Without the header and the line breaks.
std::string sgf_of(const Study& study) {
    std::string sgf = records::write_sgf(study.tree());
    std::erase(sgf, '\n');
    return sgf.substr(sgf.find("SZ[15]") + 6);
}

void add_from_root(Study& study, const std::string& moves) {
    study.go_to(Tree::root);
    ASSERT_TRUE(study.play(moves_of(moves)));
}

TEST(Study, LinesAreAddedPromotedAndDeleted) {
    Study study{Tree{}};
    add_from_root(study, "h8 h9");
    add_from_root(study, "h8 i9 j10");
    EXPECT_EQ(sgf_of(study), ";B[hh](;W[hg])(;W[ig];B[jf]))");
    EXPECT_FALSE(study.is_on_main_line());
    study.promote();
    study.delete_line();
    EXPECT_EQ(sgf_of(study), ";B[hh](;W[ig])(;W[hg]))");
    const auto revision = study.revision();
    add_from_root(study, "h8 h9");
    EXPECT_EQ(study.revision(), revision);
}

TEST(Study, TheRuleJudgesNewMoves) {
    Study study{Tree{}};
    add_from_root(study, "g8 a1 f8 a3 h7 a5 h6 a7");
    EXPECT_EQ(study.play(moves_of("g8")).error().code, Code::occupied);
    EXPECT_EQ(study.play(moves_of("pass")).error().code, Code::cannot_pass);
    study.set_rule(Rule::renju);
    EXPECT_EQ(study.play(moves_of("h8")).error().code, Code::forbidden);
    study.undo();
    EXPECT_EQ(study.play(moves_of("h8 a9 i8 a11 j8 a13")).error().code, Code::not_playing);
    EXPECT_EQ(study.position().winning_line().size(), 5U);
}

TEST(Study, StonesAreSetUpInANodeOfTheirOwn) {
    Study study{Tree{}};
    add_from_root(study, "h8");
    study.set_up(point("h8"), std::nullopt);
    study.set_up(point("a15"), Stone::black);
    EXPECT_EQ(study.position().turn, Stone::white);
    EXPECT_EQ(link_to(study.position()), "https://www.gomocalc.com/#/a15");
    study.set_turn(Stone::black);
    EXPECT_EQ(sgf_of(study), ";B[hh];AE[hh]AB[aa]PL[B])");
    EXPECT_FALSE(link_to(study.position()));
}

TEST(Study, AGamesMovesLeadPastSetupsAndEmptyNodes) {
    Study study = study_of("(;SZ[15]AB[hh];W[hg];C[aside];B[jf];W[aa])");
    EXPECT_EQ(study.follow(moves_of("h8 h9 j10 b2")), 3U);
    EXPECT_EQ(study.tree().play(study.node()).value().move, point("j10"));
}

TEST(Study, NotesAreKeptAndTypingIsOneStep) {
    Study study{Tree{}};
    add_from_root(study, "h8");
    study.set_label(point("a15"), "A");
    study.set_mark(point("h8"), diagram::Mark::circle);
    study.set_mark(point("h8"), diagram::Mark::square);
    for (const char* typed : {"g", "go", "good"}) study.set_comment(typed);
    for (int times = 0; times < 2; ++times) study.add_comments({{point("h8"), "Best."}});
    EXPECT_EQ(study.comment(), "good\nBest.");
    study.undo();
    study.undo();
    EXPECT_EQ(sgf_of(study), ";B[hh]LB[aa:A]SQ[hh])");
}

TEST(Study, AMainLineThatLeavesItsOpeningStillOpens) {
    Study study = study_of("(;SZ[15]RU[standard]XO[swap];B[hh];W[hg];B[jf]XC[choose:white];W[aa])");
    add_from_root(study, "a1 a2 a3 a4 a5");
    EXPECT_TRUE(study.tree().value(Tree::root, "XO"));
    study.promote();
    EXPECT_TRUE(records::read_record(records::write_sgf(study.tree())));
}

TEST(Study, ASnapshotOutlastsEditsAndUndoIsBounded) {
    Study study{Tree{}};
    const auto before = study.snapshot();
    for (std::size_t i = 0; i <= max_undo_steps; ++i) study.set_label(point("a15"), std::to_string(i));
    while (study.can_undo()) study.undo();
    EXPECT_EQ(sgf_of(study), "LB[aa:0])");
    EXPECT_NE(study.revision(), 0U);
    EXPECT_FALSE(before->has_properties(Tree::root));
}

TEST(Study, TheBoardTurnsClockwiseAndMirrors) {
    Orientation view;
    for (const char* corner : {"o14", "n1", "a2", "b15"}) {
        view.turn();
        EXPECT_EQ(view.shown(point("b15")), point(corner));
        EXPECT_EQ(view.original(point(corner)), point("b15"));
    }
    view.turn();
    view.mirror();
    EXPECT_EQ(view.shown(point("b15")), point("a14"));
}

TEST(Study, AnotherOrderAndAnotherSymmetryLendTheirContinuations) {
    Study study{Tree{}};
    add_from_root(study, "j10 h9 h8 a1");
    add_from_root(study, "h8 i8 j6 b1");
    add_from_root(study, "h9 h8 j10 c1");
    add_from_root(study, "h8 h9 j10");
    study.orientation().mirror();
    const auto found = continuations_elsewhere(study.tree(), study.node());
    ASSERT_EQ(found.size(), 2U);
    EXPECT_EQ(found[0].point, point("a1"));
    EXPECT_EQ(found[1].point, point("o2"));
    study.follow(found[1]);
    EXPECT_EQ(link_to(study.orientation().shown(study.position())), "https://www.gomocalc.com/#/h8h9f10a2");
}

void edit_at_random(Study& study, std::mt19937& random) {
    std::vector<NodeId> nodes;
    study.tree().walk([&](NodeId node) { nodes.push_back(node); });
    study.go_to(nodes[random() % nodes.size()]);
    const Point at{static_cast<int>(random() % 4), static_cast<int>(random() % 4)};
    switch (random() % 12) {
        case 0: return study.promote();
        case 1: return study.delete_line();
        case 2: return study.add_comments({{at, std::to_string(random())}});
        case 3: return study.set_label(at, std::string(random() % 3, 'x'));
        case 4: return study.set_mark(at, diagram::mark_properties[random() % 4].second);
        case 5: return study.set_up(at, random() % 2 == 0 ? std::optional{Stone::white} : std::nullopt);
        case 6: return study.set_rule(all_of<Rule>()[random() % 4]);
        case 7: return study.set_turn(Stone::white);
        default: std::ignore = study.play({at, Point{at.row, at.col + 1}});
    }
}

TEST(Study, UndoAndRedoRestoreEveryStateExactly) {
    for (unsigned seed = 1; seed <= 30; ++seed) {
        SCOPED_TRACE(seed);
        std::mt19937 random{seed};
        Study study = study_of("(;SZ[15]ZZ[?]C[root];B[hh]TR[ao:bo]C[x]LB[ao:1](;W[hg])(;W[ig]))");
        std::map<std::uint64_t, std::string> states{{0, sgf_of(study)}};
        for (int step = 0; step < 300; ++step) {
            if (const auto kind = random() % 6; kind < 3) {
                kind == 0 ? study.redo() : study.undo();
            } else {
                edit_at_random(study, random);
            }
            ASSERT_EQ(states.emplace(study.revision(), sgf_of(study)).first->second, sgf_of(study));
        }
        while (study.can_undo()) study.undo();
        EXPECT_EQ(sgf_of(study), states[0]);
    }
}

}  // namespace
}  // namespace gobang::study

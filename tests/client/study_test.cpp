#include <gtest/gtest.h>

#include "client/core/study/adviser.hpp"
#include "client/core/study/open_study.hpp"
#include "tests/common/moves.hpp"
#include "tests/support/eventually.hpp"
#include "tests/support/process.hpp"

namespace gobang::client {
namespace {

study::Study studied(const std::string& moves) {
    study::Study study{records::Tree{}};
    EXPECT_TRUE(study.play(test::moves_of(moves)));
    return study;
}

TEST(StudyDrafts, OneIsOfferedOnlyOnceItsWindowHasLetGo) {
    const test::TempFolder home;
    const study::Study study = studied("h8 i9");
    {
        const StudyDraft draft = StudyDraft::take_empty(home.path()).value();
        ASSERT_TRUE(draft.write(study.tree(), study.node()));
        EXPECT_FALSE(StudyDraft::take_left_behind(home.path()));
    }
    StudyDraft::take_empty(home.path()).value().erase();
    EXPECT_EQ(StudyDraft::take_left_behind(home.path()).value().read().value().position(), study.position());
}

TEST(StudyDrafts, ADamagedOneIsSetAside) {
    const test::TempFolder home;
    std::filesystem::create_directory(home.path() / "1");
    ASSERT_TRUE(replace_file(home.path() / "1" / "study.sgf", "(;B["));
    EXPECT_FALSE(StudyDraft::take_left_behind(home.path()).value().read());
    EXPECT_TRUE(exists(home.path() / "1" / "study.sgf.damaged"));
}

TEST(Adviser, AnotherEngineStandsInAndANewQuestionForgetsItsAnswer) {
    Adviser adviser{[] {}};
    Question question{.position = studied("h8 g8 i8 a3 j8 a5 k8 a7").position(),
                      .program = test::program("pbrain-gobang")};
    adviser.ask(question);
    EXPECT_TRUE(test::eventually([&] { return adviser.advice().move == test::point("l8"); }));
    question.program += "-missing";
    adviser.ask(question);
    EXPECT_FALSE(adviser.advice().move);
    EXPECT_TRUE(test::eventually([&] { return !adviser.advice().problem.empty(); }));
}

}  // namespace
}  // namespace gobang::client

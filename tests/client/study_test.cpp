#include <gmock/gmock.h>

#include "client/core/study/adviser.hpp"
#include "client/core/study/open_study.hpp"
#include "common/records/write.hpp"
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
    EXPECT_EQ(StudyDraft::take_left_behind(home.path()).value().read().value().study.position(), study.position());
}

TEST(StudyDrafts, ADamagedOneIsSetAside) {
    const test::TempFolder home;
    std::filesystem::create_directory(home.path() / "1");
    ASSERT_TRUE(replace_file(home.path() / "1" / "study.sgf", "(;B["));
    EXPECT_FALSE(StudyDraft::take_left_behind(home.path()).value().read());
    EXPECT_TRUE(exists(home.path() / "1" / "study.sgf.damaged"));
}

constexpr const char* three_games = "(;PB[Ada];B[hh])(;PB[Bob];B[hh];W[ii])(;PB[Cy];B[hh];W[aa])";

OpenStudy opened_at(const records::RecordFile& file, int game) {
    return OpenStudy{study::Study{file.tree(game).value()}, StudySource{file, game}};
}

records::Writing saving(const char* name, const study::Study& study, const StudySource& source) {
    return records::prepare_file(name, study.tree(), &source.file, source.game).value();
}

/// The file once its first game has been given a comment, and saved.
records::RecordFile with_first_saved(const std::string& bytes) {
    OpenStudy first = opened_at(records::RecordFile::open(bytes).value(), 1);
    first.study.go_to(first.study.line().back());
    first.study.set_comment("first");
    first.note_saved(first.study.revision(), first.study.snapshot());
    return first.source->file;
}

TEST(StudyDrafts, ARecoveredOneKeepsItsFilesOtherGames) {
    const test::TempFolder home;
    const StudySource source{with_first_saved(std::string{three_games} + "(;B["), 2};
    study::Study second{source.file.tree(2).value()};
    second.set_comment("second");
    ASSERT_TRUE(StudyDraft::take_empty(home.path()).value().write(second.tree(), second.node(), source));

    const StudyDraft::Kept kept = StudyDraft::take_left_behind(home.path()).value().read().value();
    const records::Writing written = saving("club.sgf", kept.study, kept.source.value());
    EXPECT_EQ(written.bytes, saving("club.sgf", second, source).bytes);
    for (const char* part : {"C[first]", "C[second]", "PB[Cy]"}) EXPECT_THAT(written.bytes, testing::HasSubstr(part));
    EXPECT_EQ(written.losses, std::set{records::Loss::damaged_games});
}

// The desktop client wrote these files, and every later version has to open them as they are.
TEST(StudyDrafts, TheThirdReleasesOpensWhole) {
    const std::filesystem::path release = GOBANG_SOURCE "/tests/client/released/3";
    const test::TempFolder home;
    copy(release / "studies", home.path(), std::filesystem::copy_options::recursive);
    const StudyDraft::Kept kept = StudyDraft::take_left_behind(home.path()).value().read().value();
    EXPECT_EQ(kept.study.position(), studied("h8 i7 k8").position());
    ASSERT_EQ(kept.source.value().game, 2);
    const std::string whole = saving("club.sgf", kept.study, *kept.source).bytes;
    for (const char* part : {"W[hg]C[first];B[jf]CR[hh]LB[cm:A];AB[ao])", "(;B[gi]C[second])", "(;B[kh])", "PB[Cy]"})
        EXPECT_THAT(whole, testing::HasSubstr(part));
}

TEST(OpenStudy, ALibrarySavedAgainFromAnotherGameKeepsTheFirstsEdits) {
    const OpenStudy second = opened_at(with_first_saved(three_games), 2);
    EXPECT_THAT(saving("club.lib", second.study, *second.source).bytes, testing::HasSubstr("first"));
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

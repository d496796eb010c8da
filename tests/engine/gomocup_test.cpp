#include <sstream>

#include <gmock/gmock.h>

#include "engine/gomocup/conversation.hpp"
#include "engine/gomocup/options.hpp"
#include "tests/support/pattern.hpp"
#include "tests/support/process.hpp"

namespace gobang::gomocup {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

auto is_a_move() { return test::has_pattern("^[0-9]+,[0-9]+$"); }

/// The answers to some commands, without the messages. Searches are short, and not timed.
std::vector<std::string> answers_to(const std::string& commands) {
    std::istringstream in{"INFO max_node 300\nINFO timeout_turn 600000\nINFO max_memory 1\n" + commands};
    std::stringstream out;
    converse(in, out, "1.2");
    std::vector<std::string> answers;
    for (std::string line; std::getline(out, line);) {
        if (!line.starts_with("MESSAGE")) answers.push_back(line);
    }
    return answers;
}

TEST(Gomocup, TakesAnyLineEndAndCase) {
    EXPECT_THAT(answers_to("start 20\rBEGIN\r\n\n Turn 0, 19 \nabout"),
                ElementsAre("OK", "10,10", is_a_move(), HasSubstr(R"(version="1.2")")));
}

TEST(Gomocup, AnErrorNamesItsCauseAndChangesNothing) {
    EXPECT_THAT(
        answers_to("BEGIN\nSTART 23\nRECTSTART 15,16\nRECTSTART 9,9\nTURN 9,0\nTURN x\nTAKEBACK 1,1\nDANCE\n"
                   "INFO timeout_turn soon\nINFO folder /tmp\nBEGIN\nTURN 4,4\n"),
        ElementsAre("ERROR START must come first", "ERROR the size must be 5 to 22", "ERROR the board must be square",
                    "OK", "ERROR 9,0 is off the board", "ERROR 'x' is not x,y", "ERROR there is no stone on '1,1'",
                    "UNKNOWN there is no command DANCE", "4,4", "ERROR 4,4 is taken"));
}

TEST(Gomocup, ABadBoardGetsOneError) {
    EXPECT_THAT(answers_to("START 15\nBOARD\n1,1,7\n2,2,1\nnonsense\nDONE\nRESTART\nBEGIN\n"),
                ElementsAre("OK", "ERROR '1,1,7' is not x,y,1 or x,y,2", "OK", "7,7"));
}

TEST(Gomocup, PlaysNoRuleThatItDoesNotKnow) {
    EXPECT_THAT(answers_to("START 15\nINFO rule 12\nBEGIN\nINFO rule 9\nBEGIN\n"),
                ElementsAre("OK", "ERROR the rule must be a sum of 1, 2, and either 4 or 8", "7,7"));
}

TEST(Gomocup, SixWinInCaroUnderRule8AndAShutInFiveUnderNeither) {
    const std::string threat = "14,0,2\n14,1,2\n14,2,2\n14,3,2\n";
    const std::string five = "BOARD\n0,7,2\n1,7,1\n2,7,1\n3,7,1\n5,7,1\n6,7,2\n" + threat + "DONE\n";
    const std::string six = "BOARD\n0,7,2\n1,7,1\n2,7,1\n3,7,1\n5,7,1\n6,7,1\n7,7,2\n" + threat + "DONE\n";
    EXPECT_THAT(answers_to("START 15\nINFO rule 8\n" + five + six + "INFO rule 9\n" + five + six),
                ElementsAre("OK", "14,4", "4,7", "14,4", "14,4"));
}

TEST(Gomocup, AContinuousGameGoesRoundWhatIsOutOfPlay) {
    const std::string board = "BOARD\n0,7,1\n1,7,1\n2,7,1\n3,7,1\n4,7,3\n14,0,2\n14,1,2\n14,2,2\n14,3,2\nDONE\n";
    EXPECT_THAT(answers_to("START 15\n" + board + "INFO rule 2\n" + board + "TURN 4,7\nBOARD\n7,7,3\nDONE\n"),
                ElementsAre("OK", HasSubstr("ERROR '4,7,3'"), "14,4", "ERROR 4,7 is taken",
                            testing::AllOf(is_a_move(), testing::Ne("7,7"))));
}

TEST(Gomocup, TakesEachStepOfSwap2) {
    const auto answer = [](const std::string& stones) {
        return answers_to("START 15\nINFO max_node 5000\nSWAP2BOARD\n" + stones + "DONE\n").at(1);
    };
    EXPECT_THAT(answer(""), test::has_pattern("^[0-9]+,[0-9]+ [0-9]+,[0-9]+ [0-9]+,[0-9]+$"));
    EXPECT_EQ(answer("7,7\n0,0\n7,8\n"), "SWAP");
    EXPECT_THAT(answer("0,0\n7,7\n14,14\n"), is_a_move());
    EXPECT_EQ(answer("7,7\n0,0\n7,8\n14,0\n7,9\n"), "SWAP");
    EXPECT_THAT(answer("0,0\n7,7\n14,14\n7,8\n0,14\n"), is_a_move());
    EXPECT_EQ(answer("7,7\n"), "ERROR SWAP2BOARD takes 0, 3 or 5 stones");
    EXPECT_EQ(answer("7,7\n7,7\n1,1\n"), "ERROR 7,7 is taken");
}

TEST(Gomocup, PlaysOnWhenThreadsOrMemoryAreRefused) {
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
    GTEST_SKIP() << "A sanitizer needs more address space than these limits leave.";
#elif defined(_WIN32)
    GTEST_SKIP() << "The limits are set by Bash.";
#endif
    // With the last, a thread's stack is too large for even one to start.
    for (const std::string limits : {"-v 400000", "-v 60000", "-v 400000 -s 800000"}) {
        const auto played =
            test::run({"bash", "-c", "ulimit " + limits + " && exec \"$0\"", test::program("pbrain-gobang")}, {},
                      "START 15\nINFO thread_num 64\nINFO timeout_turn 60000\nINFO max_node 500\nTURN 7,7\n");
        EXPECT_EQ(played.status, 0) << limits << played.err;
        EXPECT_THAT(played.out, test::has_pattern("\n[0-9]+,[0-9]+\n")) << limits;
    }
}

TEST(Gomocup, TakesBackMoves) {
    const std::string four = "START 15\nBOARD\n0,0,2\n9,9,1\n0,1,2\n9,11,1\n0,2,2\n12,9,1\n0,3,2\nDONE\n";
    EXPECT_THAT(answers_to(four + "TAKEBACK 0,4\nTAKEBACK 0,3\nTURN 0,4\n"),
                ElementsAre("OK", "0,4", "OK", "OK", "0,3"));
}

TEST(Gomocup, KnowsItsColourFromStonesInAnyOrder) {
    // Six in a row, on 3,7, wins for White only. Black must block on 14,4.
    const std::string own = "0,7,1\n1,7,1\n2,7,1\n4,7,1\n5,7,1\n";
    const std::string other = "14,0,2\n14,1,2\n14,2,2\n14,3,2\n10,12,2\n";
    const std::string renju = "START 15\nINFO rule 4\nBOARD\n";
    EXPECT_THAT(answers_to(renju + other + own + "DONE\n"), ElementsAre("OK", "14,4"));
    EXPECT_THAT(answers_to(renju + own + other + "8,0,2\nDONE\n"), ElementsAre("OK", "3,7"));
}

TEST(Gomocup, EndStopsASearchThatHasNoOtherLimit) {
    EXPECT_THAT(answers_to("START 15\nINFO max_node 0\nTURN 7,7\nEND\nABOUT\n"), ElementsAre("OK", is_a_move()));
}

TEST(Gomocup, KeepsWithinItsTimeAndMemory) {
    Options options;
    const auto allowed_after = [&](const char* info) {
        EXPECT_TRUE(options.set(info));
        return std::chrono::duration_cast<Millis>(options.limits(Instant{}).deadline.value() - Instant{}).count();
    };
    EXPECT_EQ(allowed_after("timeout_turn 1000"), 900);
    EXPECT_EQ(allowed_after("timeout_match 10000"), 450);
    EXPECT_EQ(allowed_after("time_left 2000"), 90);
    EXPECT_LE(allowed_after("time_left -5"), 0);
    options.spend(Millis{1});
    EXPECT_EQ(allowed_after("timeout_match 0"), 900);
    EXPECT_EQ(allowed_after("time_left 2000"), 90);
    EXPECT_EQ(allowed_after("timeout_match 0"), 90);
    EXPECT_EQ(allowed_after("time_left 2147483647"), 900);
    EXPECT_EQ(allowed_after("timeout_turn 30000"), 29800);
    EXPECT_TRUE(options.set("max_memory 70000000"));
    EXPECT_THAT(options.hash_bytes(), testing::AllOf(testing::Gt(30'000'000U), testing::Lt(60'000'000U)));
}

TEST(Gomocup, TheProgramPlaysAndRefusesWrongUsage) {
    const std::string brain = test::program("pbrain-gobang");
    EXPECT_THAT(test::run({brain}, {}, "START 15\r\nBEGIN\r\nEND\r\n").out, testing::EndsWith("7,7\n"));
    const auto wrong = test::run({brain, "bench", "deep"});
    EXPECT_EQ(wrong.status, 2);
    EXPECT_THAT(wrong.err, HasSubstr("the depth must be 1 to 60"));
}

}  // namespace
}  // namespace gobang::gomocup

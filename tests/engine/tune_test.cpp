#include <gmock/gmock.h>

#include "engine/tune/fit.hpp"
#include "engine/tune/self_play.hpp"
#include "tests/support/process.hpp"

namespace gobang::engine::tune {
namespace {

TEST(Tune, LearnsFromItsOwnGames) {
    Random random{1};
    Thinker thinker{1 << 18};
    Samples samples;
    for (int i = 0; i < 20; ++i) {
        const TrainingGame game = play_training_game(thinker, Weights::of(Rule::renju), Rule::renju, 200, random);
        const auto read_back = parse_training_game(to_line(game));
        ASSERT_EQ(to_line(read_back.value()), to_line(game));
        samples.add(*read_back, std::nullopt);
    }
    Model model = untuned_model(random);
    const Loss before = loss_of(model, samples);
    fit(model, samples, 24, random);
    const Loss after = loss_of(model, samples);
    EXPECT_LT(after.value, before.value);
    EXPECT_LT(after.policy, before.policy);
}

TEST(Tune, AWeightsFileReadsBackOrSaysWhatIsWrong) {
    Random random{1};
    const std::string text = to_text(untuned_model(random));
    EXPECT_EQ(to_text(parse_model(text).value()), text);
    EXPECT_THAT(parse_model("# two\n1 2 x").error(), testing::StartsWith("weight 3 of"));
    EXPECT_THAT(parse_model(text + "1").error(), testing::StartsWith("there are more than"));
}

TEST(Tune, TheProgramNamesBadInput) {
    const std::string tuner = test::program("gobang-tune");
    const auto illegal = test::run({tuner, "fit"}, {}, "freestyle 15 h8 : h9 h9 0\nfreestyle 15 h8 : h8 h9 0\n");
    EXPECT_EQ(illegal.status, 1);
    EXPECT_THAT(illegal.err, testing::HasSubstr("line 2 is not a game"));
    const auto wrong = test::run({tuner, "play", "--rule", "go"});
    EXPECT_EQ(wrong.status, 2);
    EXPECT_THAT(wrong.err, testing::HasSubstr("--rule cannot be 'go'"));
}

TEST(Levels, EachOfTheQuickOnesBeatsTheOneBelow) {
    for (int level = 2; level <= 4; ++level) {
        Random random{1};
        const MatchResult result = play_levels(level, level - 1, Rule::freestyle, 15, random);
        EXPECT_GT(result.wins, result.losses) << level;
    }
}

}  // namespace
}  // namespace gobang::engine::tune

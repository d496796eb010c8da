#include <numeric>

#include <gmock/gmock.h>

#include "common/platform/files.hpp"
#include "engine/tune/fit.hpp"
#include "engine/tune/knobs.hpp"
#include "engine/tune/match.hpp"
#include "tests/support/process.hpp"
#include "tests/support/temp_folder.hpp"

namespace gobang::engine::tune {
namespace {

using testing::HasSubstr;

std::vector<TrainingGame> quick_games(Rule rule, int count, Random& random) {
    Player player{{Weights::of(rule)}, {.nodes = 200}};
    std::vector<TrainingGame> games;
    while (std::ssize(games) < count) {
        const Game opening = even_opening(player, {random.between(9, 20), rule}, random);
        games.push_back(play_game(opening, player, player, Manner::training, random).record);
    }
    return games;
}

std::vector<Sample> samples_of(std::span<const TrainingGame> games) {
    std::vector<Sample> samples;
    for (const TrainingGame& game : games) add_samples(game, std::nullopt, samples);
    return samples;
}

TEST(Tune, LearnsFromItsOwnGamesWhatHoldsInOthers) {
    Random random{1};
    const auto games = quick_games(Rule::standard, 100, random);
    const auto unseen = samples_of(std::span{games}.last(20));
    Model model = untuned_model(random);
    const Loss before = loss_of(model, unseen);
    fit(model, std::span{games}.first(80), {.passes = 12}, random);
    const Loss after = loss_of(model, unseen);
    EXPECT_LT(after.value, before.value);
    EXPECT_LT(after.policy, before.policy);
    EXPECT_LT(after.glance, before.glance);
}

TEST(Tune, AGameReadsBackFromItsLine) {
    Random random{1};
    for (const TrainingGame& game : quick_games(Rule::renju, 10, random)) {
        EXPECT_EQ(to_line(parse_training_game(to_line(game)).value()), to_line(game));
    }
}

TEST(Tune, TheGradientOfEachPartIsTheSlopeOfTheLoss) {
    Random random{2};
    auto samples = samples_of(quick_games(Rule::renju, 4, random));
    std::erase_if(samples, [](const Sample& sample) { return !sample.best; });
    const Model model = untuned_model(random);
    Model gradient;
    Learner learner;
    learner.begin(model);
    for (const Sample& sample : samples) learner.learn(sample);
    learner.finish(gradient);

    constexpr std::array starts{Layout::terms,    Layout::first,      Layout::second,  Layout::output,
                                Layout::policies, Layout::nearnesses, Layout::glances, Layout::size};
    for (const int block : {0, Model::first_of(View::renju_white)}) {
        for (std::size_t part = 0; part + 1 < starts.size(); ++part) {
            const auto slopes =
                std::span{gradient.numbers}.subspan(block + starts[part], starts[part + 1] - starts[part]);
            const double length = std::sqrt(std::inner_product(slopes.begin(), slopes.end(), slopes.begin(), 0.0));
            const auto loss_after = [&](double step) {
                Model moved = model;
                for (std::size_t i = 0; i < slopes.size(); ++i) {
                    moved.numbers[block + starts[part] + i] += static_cast<float>(step * slopes[i] / length);
                }
                const Loss loss = loss_of(moved, samples);
                return (value_emphasis * loss.value + loss.policy + loss.glance) * static_cast<double>(samples.size());
            };
            // Short, so that few lanes cross the corner at 0 or 1.
            constexpr double step = 0.0005;
            EXPECT_NEAR((loss_after(step) - loss_after(-step)) / (2 * step), length, length / 20)
                << block << ' ' << part;
        }
    }
}

TEST(Tune, AWeightsFileReadsBackOrSaysWhatIsWrong) {
    const std::string bytes{weights_file("network.bin").value()};
    EXPECT_TRUE(to_bytes(parse_model(bytes).value()) == bytes);
    EXPECT_THAT(parse_model("# two\n1 2").error(), HasSubstr("not a weights file"));
    EXPECT_THAT(parse_model(bytes + "1").error(), HasSubstr("bytes of weights, and not"));
}

TEST(Tune, TheProgramAveragesWeights) {
    const test::TempFolder folder;
    test::Arguments command{test::program("gobang-tune"), "mean", "--into", (folder / "mean").string()};
    EXPECT_THAT(test::run(command).err, HasSubstr("at least twice"));
    for (const float number : {-1.0F, 0.5F, 2.0F}) {
        Model model;
        model.numbers.back() = number;
        command.insert(command.end(), {"--weights", (folder / std::to_string(command.size())).string()});
        ASSERT_TRUE(replace_file(command.back(), to_bytes(model)));
    }
    ASSERT_EQ(test::run(command).status, 0);
    Model mean;
    mean.numbers.back() = 0.5F;
    EXPECT_TRUE(read_file(folder / "mean", 1 << 20).value() == to_bytes(mean));
}

TEST(Tune, SelfPlayThatWasCutOffGoesOnAsItWouldHave) {
    const test::TempFolder folder;
    const auto play = [&](const std::string& name) {
        return test::run({test::program("gobang-tune"), "play", "--games", "4", "--nodes", "100", "--size", "9",
                          "--into", (folder / name).string()});
    };
    ASSERT_EQ(play("whole").status, 0);
    const std::string whole = test::contents(folder / "whole");
    ASSERT_EQ(std::ranges::count(whole, '\n'), 4);
    for (const std::size_t kept : {std::size_t{3}, whole.find('\n') + 1, whole.size() - 9, whole.size()}) {
        std::ofstream{folder / "cut", std::ios::binary} << whole.substr(0, kept);
        ASSERT_EQ(play("cut").status, 0);
        EXPECT_EQ(test::contents(folder / "cut"), whole) << kept;
    }

    std::ofstream{folder / "notes"} << "my notes";
    EXPECT_THAT(play("notes").err, HasSubstr("is not a file of games"));
    EXPECT_EQ(test::contents(folder / "notes"), "my notes");
}

TEST(SequentialTest, IsWrongAboutOneTimeInTwentyEitherWay) {
    constexpr double gain = 35;
    Random random{1};
    const auto passes_in_400 = [&](double share) {
        int passes = 0;
        for (int i = 0; i < 400; ++i) {
            Tally tally;
            const auto game = [&] { return random.fraction() < share ? 2 : 0; };
            while (tally.verdict(gain) == Tally::Verdict::open) tally.add(game() + game());
            passes += tally.verdict(gain) == Tally::Verdict::better;
        }
        return passes;
    };
    EXPECT_NEAR(elo_of(0.55), gain, 0.5);
    EXPECT_NEAR(passes_in_400(0.5), 20, 13);
    EXPECT_NEAR(passes_in_400(0.55), 380, 13);
}

TEST(SequentialTest, PassesADeeperSearchAndFailsAShallowerOne) {
    const auto match = [](const std::string& nodes, const std::string& base_nodes) {
        return test::run(
            {test::program("gobang-tune"), "match", "--gain", "60", "--nodes", nodes, "--base-nodes", base_nodes});
    };
    const auto deeper = match("800", "100");
    EXPECT_EQ(deeper.status, 0);
    EXPECT_THAT(deeper.out, HasSubstr("the test passed"));
    const auto shallower = match("100", "800");
    EXPECT_EQ(shallower.status, 1);
    EXPECT_THAT(shallower.err, HasSubstr("the test failed"));
}

TEST(Knobs, CoverEveryNumberAndReadBack) {
    EXPECT_EQ(knobs().size(), sizeof(Parameters) / sizeof(int));
    EXPECT_EQ(to_text(parse_parameters(to_text(Parameters{})).value()), to_text(Parameters{}));
    EXPECT_EQ(parse_parameters("move_limit=40, razor_margin=-5").value().razor_margin, -5);
    EXPECT_THAT(parse_parameters("luck=1").error(), HasSubstr("no number 'luck'"));
    EXPECT_THAT(parse_parameters("move_limit").error(), HasSubstr("move_limit must be from"));
}

TEST(Knobs, TuningOpensUpASearchThatTriesOnlyOneMove) {
    const Tuning blinkered{Weights::of(Rule::freestyle), {.move_limit = 16, .move_limit_per_ply = 0}};
    Random random{1};
    const Parameters tuned =
        tune_parameters({.pairs = 60}, blinkered, {.nodes = 300}, random, [](int, const Parameters&) {});
    EXPECT_GT(tuned.move_limit + tuned.move_limit_per_ply, 16);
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

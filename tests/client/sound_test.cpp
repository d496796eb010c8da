#include <gmock/gmock.h>

#include "client/desktop/sound/effects.hpp"
#include "client/desktop/sound/music.hpp"

namespace gobang::desktop {
namespace {

constexpr int full_scale = 32767;

int peak_of(std::span<const Frame> frames) {
    int peak = 0;
    for (const Frame frame : frames) peak = std::max({peak, std::abs(frame.left), std::abs(frame.right)});
    return peak;
}

/// A click is a sudden bend in the wave.
int sharpest_bend(std::span<const Frame> frames) {
    int sharpest = 0;
    for (std::size_t i = 2; i < frames.size(); ++i) {
        sharpest = std::max(sharpest, std::abs(frames[i].left - 2 * frames[i - 1].left + frames[i - 2].left));
    }
    return sharpest;
}

TEST(Music, PlaysForMinutesAndRoundItsLoopWithNoGapClickOrClipping) {
    const double length_s = compose().length_s;
    ASSERT_GE(length_s, 120);
    Music music;
    std::vector<Frame> second(sample_rate);
    // Each stretch begins with the end of the one before, so that no joint escapes.
    for (int elapsed_s = 0; elapsed_s < length_s + 3; ++elapsed_s) {
        std::copy(second.end() - 2, second.end(), second.begin());
        music.render(std::span{second}.subspan(2), 1);
        ASSERT_THAT(peak_of(second), testing::AllOf(testing::Gt(full_scale / 200), testing::Lt(full_scale * 0.6)))
            << elapsed_s;
        ASSERT_LT(sharpest_bend(second), full_scale / 50) << elapsed_s;
    }
    music.render(second, 0);
    EXPECT_LT(sharpest_bend(second), full_scale / 50);
    EXPECT_EQ(peak_of(std::span{second}.last(sample_rate / 2)), 0);
}

TEST(Effects, EachIsHeardAndDiesAway) {
    using enum Effect;
    for (const Effect effect : {stone, start, offer, low_time, win, loss, draw}) {
        const auto frames = render_effect(effect, stone_clicks - 1);
        EXPECT_THAT(peak_of(frames), testing::AllOf(testing::Gt(full_scale / 20), testing::Lt(full_scale * 0.4)));
        EXPECT_LT(peak_of(std::span{frames}.last(10)), 10);
    }
}

}  // namespace
}  // namespace gobang::desktop

#include "client/desktop/sound/effects.hpp"

namespace gobang::desktop {
namespace {

void ring_out(Synth& synth, std::vector<Frame>& frames) {
    while (!synth.silent()) frames.push_back(synth.next().frame(1));
}

/// Slate on thick wood: the board's low knock under the stone's own short ring.
std::vector<Frame> stone_click(int take) {
    const double tuning = 0.92 + 0.04 * take;
    Synth synth;
    synth.ring(215 * tuning, 0.16, 0.022);
    synth.ring(540 * tuning, 0.22, 0.014);
    synth.ring(1130 * tuning, 0.26, 0.008);
    synth.ring(2350 / tuning, 0.22, 0.005);
    synth.ring(3900 / tuning, 0.14, 0.003);
    synth.ring(6100 * tuning, 0.07, 0.0015);
    std::vector<Frame> frames;
    ring_out(synth, frames);
    return frames;
}

std::vector<Frame> chime(std::initializer_list<int> pitches, double spacing_s, double decay_s) {
    Synth synth;
    std::vector<Frame> frames;
    for (const int pitch : pitches) {
        synth.pluck(pitch, 0.36, decay_s);
        for (int i = 0; i < spacing_s * sample_rate; ++i) frames.push_back(synth.next().frame(1));
    }
    ring_out(synth, frames);
    return frames;
}

}  // namespace

// The chimes keep to the scale of the music, so that they never clash with it.
std::vector<Frame> render_effect(Effect effect, int take) {
    switch (effect) {
        case Effect::stone: return stone_click(take);
        case Effect::start: return chime({69, 74}, 0.12, 0.25);
        case Effect::offer: return chime({78, 83}, 0.10, 0.18);
        case Effect::low_time: return chime({86, 86, 86}, 0.16, 0.05);
        case Effect::win: return chime({74, 78, 81, 86}, 0.11, 0.3);
        case Effect::loss: return chime({66, 64, 59}, 0.2, 0.3);
        case Effect::draw: return chime({69, 69}, 0.2, 0.3);
    }
    return {};
}

}  // namespace gobang::desktop

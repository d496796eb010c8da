#include "client/desktop/sound/synth.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace gobang::desktop {

Frame Stereo::frame(double gain) const {
    const auto sample = [gain](double value) {
        return static_cast<std::int16_t>(std::clamp(value * gain, -1.0, 1.0) * 32767);
    };
    return {sample(left), sample(right)};
}

void Synth::ring(double hertz, double level, double decay_s, double pan) {
    // A wave ends when it is down to two steps of a 16-bit sample, so that its end cannot be heard.
    constexpr double inaudible = 1.0 / 16384;
    if (std::abs(level) <= inaudible) return;
    const double turn = 2 * std::numbers::pi * hertz / sample_rate;
    const double fade = std::exp(-1 / (decay_s * sample_rate));
    const int samples = static_cast<int>(std::log(std::abs(level) / inaudible) * decay_s * sample_rate) + 1;
    waves_.push_back({2 * fade * std::cos(turn), fade * fade, 0, -level * std::sin(turn) / fade, pan, samples});
}

void Synth::pluck(int pitch, double level, double decay_s, double pan) {
    constexpr int harmonics = 6;
    constexpr double plucked_at = 0.22;
    constexpr double stiffness = 0.0002;
    constexpr double attack_s = 0.003;
    const double fundamental = 440 * std::exp2((pitch - 69) / 12.0);
    for (int n = 1; n <= harmonics; ++n) {
        const double hertz = fundamental * n * (1 + stiffness * n * n);
        const double share = level * std::sin(n * std::numbers::pi * plucked_at) / std::pow(n, 1.6);
        ring(hertz, share, decay_s / std::pow(n, 0.9), pan);
        // The opposite wave, soon gone, rounds off the start as a fingertip does.
        ring(hertz, -share, attack_s, pan);
    }
}

Stereo Synth::next() {
    Stereo sum;
    bool some_ended = false;
    for (Wave& wave : waves_) {
        const double value = wave.feedback * wave.last - wave.damping * wave.before_last;
        wave.before_last = wave.last;
        wave.last = value;
        sum.left += value * (1 - wave.pan);
        sum.right += value * wave.pan;
        some_ended |= --wave.samples_left == 0;
    }
    if (some_ended) std::erase_if(waves_, [](const Wave& wave) { return wave.samples_left == 0; });
    return sum;
}

}  // namespace gobang::desktop

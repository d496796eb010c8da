#pragma once

#include <cstdint>
#include <vector>

namespace gobang::desktop {

inline constexpr int sample_rate = 44100;

/// One moment of sound, as the mixer takes it.
struct Frame {
    std::int16_t left = 0;
    std::int16_t right = 0;
};

/// One moment of sound, with full scale at 1.
struct Stereo {
    double left = 0;
    double right = 0;

    Frame frame(double gain) const;
};

/// Makes every sound from sine waves that die away, which is how struck and plucked things ring.
class Synth {
public:
    /// `decay_s` is the time in which the wave falls to 1/e. `pan` runs from 0 at the left to 1.
    void ring(double hertz, double level, double decay_s, double pan = 0.5);
    /// A string of that MIDI pitch.
    void pluck(int pitch, double level, double decay_s, double pan = 0.5);

    Stereo next();
    bool silent() const { return waves_.empty(); }

private:
    /// A two-pole resonator: each sample follows from the last two.
    struct Wave {
        double feedback;
        double damping;
        double last;
        double before_last;
        double pan;
        int samples_left;
    };

    std::vector<Wave> waves_;
};

}  // namespace gobang::desktop

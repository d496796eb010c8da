#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <vector>

#include "client/desktop/sound/score.hpp"
#include "client/desktop/sound/synth.hpp"

namespace gobang::desktop {

/// Performs the score for ever. The sound is made as it is needed, so starting costs nothing, and the last notes ring
/// on into the first with no seam.
class Music {
public:
    /// A change of gain is spread over a moment, as a jump would click. At gain 0 the performance pauses.
    void render(std::span<Frame> frames, double gain);

private:
    /// One wall of a hall: it returns what it is given, later and duller, again and again.
    class Echo {
    public:
        explicit Echo(std::size_t delay) : line_(delay) {}
        double next(double input);

    private:
        std::vector<double> line_;
        std::size_t position_ = 0;
        double dulled_ = 0;
    };

    Stereo next();

    Composition score_ = compose();
    std::size_t next_note_ = 0;
    int sample_ = 0;
    double gain_ = 0;
    Synth synth_;
    // Prime delays, so that the echoes never fall together.
    std::array<Echo, 3> left_{Echo{2203}, Echo{3121}, Echo{4153}};
    std::array<Echo, 3> right_{Echo{2459}, Echo{3469}, Echo{4547}};
};

}  // namespace gobang::desktop

#include "client/desktop/sound/music.hpp"

#include <algorithm>

namespace gobang::desktop {

double Music::Echo::next(double input) {
    constexpr double feedback = 0.68;
    constexpr double brightness = 0.35;
    dulled_ += brightness * (line_[position_] - dulled_);
    line_[position_] = input + feedback * dulled_;
    if (++position_ == line_.size()) position_ = 0;
    return dulled_;
}

void Music::render(std::span<Frame> frames, double gain) {
    constexpr double max_change = 1 / (0.25 * sample_rate);
    for (Frame& frame : frames) {
        gain_ = std::clamp(gain, gain_ - max_change, gain_ + max_change);
        frame = gain_ > 0 ? next().frame(gain_) : Frame{};
    }
}

Stereo Music::next() {
    while (next_note_ < score_.notes.size() && score_.notes[next_note_].start_s * sample_rate <= sample_) {
        const Note& note = score_.notes[next_note_++];
        synth_.pluck(note.pitch, note.level, note.decay_s, note.pan);
    }
    if (++sample_ >= score_.length_s * sample_rate) {
        sample_ = 0;
        next_note_ = 0;
    }
    constexpr double hall = 0.06;
    Stereo sound = synth_.next();
    const double heard_by_walls = hall * (sound.left + sound.right);
    for (Echo& echo : left_) sound.left += echo.next(heard_by_walls);
    for (Echo& echo : right_) sound.right += echo.next(heard_by_walls);
    return sound;
}

}  // namespace gobang::desktop

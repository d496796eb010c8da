#pragma once

#include <filesystem>
#include <memory>

#include "client/desktop/sound/effects.hpp"

namespace gobang::desktop {

/// Plays the music and the effects. With no sound device it does nothing.
class Speaker {
public:
    /// Sound files in the folder, if it holds any, play in turn instead of the program's own music.
    /// The speaker calls `wake` from another thread when it wants `poll` called.
    Speaker(const std::filesystem::path& music_folder, void (*wake)());
    ~Speaker();

    /// Each from 0 to 100. The music pauses at 0.
    void set_volumes(int music, int effects);
    void play(Effect effect);
    void poll();

private:
    class Device;
    std::unique_ptr<Device> device_;
};

}  // namespace gobang::desktop

#pragma once

#include <vector>

namespace gobang::desktop {

struct Note {
    double start_s = 0;
    int pitch = 0;
    double level = 0;
    double decay_s = 0;
    double pan = 0.5;
};

struct Composition {
    /// In order of time.
    std::vector<Note> notes;
    double length_s = 0;
};

/// The program's own piece, for plucked strings on the pentatonic scale of D. Its end leads back to its beginning.
Composition compose();

}  // namespace gobang::desktop

#pragma once

#include <cstdint>
#include <vector>

#include "client/desktop/sound/synth.hpp"

namespace gobang::desktop {

enum class Effect : std::uint8_t { stone, start, offer, low_time, win, loss, draw };

/// A stone has this many slightly different sounds.
inline constexpr int stone_clicks = 5;

std::vector<Frame> render_effect(Effect effect, int take);

}  // namespace gobang::desktop

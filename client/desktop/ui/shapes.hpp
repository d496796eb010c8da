#pragma once

#include <cstdint>

#include "client/desktop/platform/canvas.hpp"

namespace gobang::desktop {

/// How much of a pixel a shape covers, when the pixel's middle is this far outside its edge.
inline float coverage(float distance) { return std::clamp(0.5F - distance, 0.0F, 1.0F); }

/// Rises gently from 0 to 1 as `t` does.
inline float smooth_step(float t) {
    t = std::clamp(t, 0.0F, 1.0F);
    return t * t * (3 - 2 * t);
}

void fill_rounded(Canvas& canvas, Rect rect, Color color, float radius);
void fill_disc(Canvas& canvas, Rect square, Color color);
/// `share` is the line's width as a part of the diameter.
void draw_ring(Canvas& canvas, Rect square, float share, Color color);
void draw_line(Canvas& canvas, Vec from, Vec to, float width, Color color);
/// Darkens what lies around the rectangle, fading out over `blur`.
void draw_shadow(Canvas& canvas, Rect rect, float blur, float opacity);

enum class Icon : std::uint8_t { previous, next, first, last, up, cross, music, muted, folder, file, corners };

void draw_icon(Canvas& canvas, Icon icon, Rect square, Color color);

}  // namespace gobang::desktop

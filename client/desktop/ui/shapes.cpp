#include "client/desktop/ui/shapes.hpp"

#include <array>
#include <vector>

#include <fmt/core.h>

namespace gobang::desktop {
namespace {

float distance_to_segment(Vec at, Vec from, Vec to) {
    const Vec along = to - from;
    const Vec offset = at - from;
    const float length_squared = std::max(along.x * along.x + along.y * along.y, 1e-6F);
    const float share = std::clamp((offset.x * along.x + offset.y * along.y) / length_squared, 0.0F, 1.0F);
    return (offset - along * share).length();
}

/// Takes a pixel's distance from a rectangle and the border's depth, both in pixels.
using Fade = float (*)(float distance, float depth);

/// One piece of a border around `inner`. The side is -1, 0 or 1 in each direction, so a corner has no 0.
void draw_border_piece(Canvas& canvas, std::string_view name, Rect inner, Vec side, float depth, Color color,
                       Fade fade) {
    Rect piece = inner;
    if (side.x != 0) piece = {side.x < 0 ? inner.x - depth : inner.right(), piece.y, depth, piece.h};
    if (side.y != 0) piece = {piece.x, side.y < 0 ? inner.y - depth : inner.bottom(), piece.w, depth};
    const auto shader = [side, fade, pixels = depth * canvas.scale()](Vec at, Vec size) {
        const Vec out{side.x < 0 ? size.x - at.x : side.x * at.x, side.y < 0 ? size.y - at.y : side.y * at.y};
        return pure_white.faded(fade(out.length(), pixels));
    };
    canvas.picture(fmt::format("{} {} {}", name, side.x, side.y), piece, shader, color);
}

constexpr std::array<Vec, 4> four_corners{{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}}};
constexpr std::array<Vec, 4> four_sides{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};

using Polyline = std::vector<Vec>;

/// On a grid of 24 by 24.
std::vector<Polyline> strokes_of(Icon icon) {
    const Polyline speaker{{3, 9}, {7, 9}, {12, 5}, {12, 19}, {7, 15}, {3, 15}, {3, 9}};
    switch (icon) {
        case Icon::previous: return {{{15, 5}, {8, 12}, {15, 19}}};
        case Icon::next: return {{{9, 5}, {16, 12}, {9, 19}}};
        case Icon::first: return {{{18, 5}, {11, 12}, {18, 19}}, {{6, 5}, {6, 19}}};
        case Icon::last: return {{{6, 5}, {13, 12}, {6, 19}}, {{18, 5}, {18, 19}}};
        case Icon::up: return {{{5, 11}, {12, 4}, {19, 11}}, {{12, 4}, {12, 20}}};
        case Icon::cross: return {{{6, 6}, {18, 18}}, {{18, 6}, {6, 18}}};
        case Icon::music:
            return {speaker,
                    {{15.5, 9.5}, {16.4, 12}, {15.5, 14.5}},
                    {{18.5, 6.5}, {20.2, 9}, {20.8, 12}, {20.2, 15}, {18.5, 17.5}}};
        case Icon::muted: return {speaker, {{16, 9.5}, {21, 14.5}}, {{21, 9.5}, {16, 14.5}}};
        case Icon::folder: return {{{3, 5}, {9, 5}, {11, 8}, {21, 8}, {21, 19}, {3, 19}, {3, 5}}};
        case Icon::file: return {{{6, 3}, {14, 3}, {19, 8}, {19, 21}, {6, 21}, {6, 3}}};
        case Icon::corners:
            return {{{1, 7}, {1, 1}, {7, 1}},
                    {{17, 1}, {23, 1}, {23, 7}},
                    {{23, 17}, {23, 23}, {17, 23}},
                    {{7, 23}, {1, 23}, {1, 17}}};
    }
    return {};
}

}  // namespace

void fill_rounded(Canvas& canvas, Rect rect, Color color, float radius) {
    rect = canvas.snapped(rect);
    radius = std::floor(std::min({radius, rect.w / 2, rect.h / 2}) * canvas.scale() + 0.01F) / canvas.scale();
    const Fade fade = [](float distance, float depth) { return coverage(distance - depth); };
    for (const Vec corner : four_corners)
        draw_border_piece(canvas, "corner", rect.inset(radius), corner, radius, color, fade);
    canvas.fill(rect.cut_top(radius).inset(radius, 0), color);
    canvas.fill(rect.cut_bottom(radius).inset(radius, 0), color);
    canvas.fill(rect, color);
}

void fill_disc(Canvas& canvas, Rect square, Color color) { draw_ring(canvas, square, 1, color); }

void draw_ring(Canvas& canvas, Rect square, float share, Color color) {
    const auto shader = [share](Vec at, Vec size) {
        const float outside = (at - size * 0.5F).length() - std::min(size.x, size.y) / 2;
        return pure_white.faded(coverage(outside) - coverage(outside + share * size.x));
    };
    canvas.picture(fmt::format("ring {}", share), square, shader, color);
}

void draw_line(Canvas& canvas, Vec from, Vec to, float width, Color color) {
    const Rect span = Rect::around((from + to) * 0.5F, std::abs(to.x - from.x), std::abs(to.y - from.y));
    const Rect box = canvas.snapped(span.inset(-width));
    const Vec start = (from - Vec{box.x, box.y}) * canvas.scale();
    const Vec end = (to - Vec{box.x, box.y}) * canvas.scale();
    const float reach = width * canvas.scale() / 2;
    const auto shader = [=](Vec at, Vec /*size*/) {
        return pure_white.faded(coverage(distance_to_segment(at, start, end) - reach));
    };
    canvas.picture(fmt::format("line {:.1f} {:.1f} {:.1f}", start.x, start.y, reach), box, shader, color);
}

void draw_shadow(Canvas& canvas, Rect rect, float blur, float opacity) {
    const Fade fade = [](float distance, float depth) { return smooth_step(1 - distance / depth); };
    for (const auto& sides : {four_corners, four_sides}) {
        for (const Vec side : sides) {
            draw_border_piece(canvas, "shadow", canvas.snapped(rect.inset(blur / 2)), side, canvas.snapped(blur * 1.5F),
                              pure_black.faded(opacity), fade);
        }
    }
}

void draw_icon(Canvas& canvas, Icon icon, Rect square, Color color) {
    const auto shader = [strokes = strokes_of(icon)](Vec at, Vec size) {
        const float grid = size.x / 24;
        float nearest = size.x;
        for (const Polyline& line : strokes) {
            for (std::size_t i = 1; i < line.size(); ++i) {
                nearest = std::min(nearest, distance_to_segment(at, line[i - 1] * grid, line[i] * grid));
            }
        }
        return pure_white.faded(coverage(nearest - grid));
    };
    canvas.picture(fmt::format("icon {}", static_cast<int>(icon)), square, shader, color);
}

}  // namespace gobang::desktop

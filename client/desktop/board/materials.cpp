#include "client/desktop/board/materials.hpp"

#include "client/desktop/ui/shapes.hpp"

namespace gobang::desktop {
namespace {

constexpr Color wood_light = rgb(0xF0BE6E);
constexpr Color wood_dark = rgb(0xD4963F);
constexpr Color wood_rim = rgb(0xC08A36);

/// From 0 to 1, with no pattern, and always the same for the same place.
float speckle(int x, int y) {
    std::uint32_t bits = static_cast<std::uint32_t>(x) * 0x9E3779B1U + static_cast<std::uint32_t>(y) * 0x85EBCA77U;
    bits = (bits ^ (bits >> 15)) * 0x2C1B3C6DU;
    return static_cast<float>((bits ^ (bits >> 13)) & 0xFFFFU) / 0xFFFF;
}

/// `speckle`, smoothed between whole numbers, for positive coordinates.
float noise(float x, float y) {
    const int col = static_cast<int>(x);
    const int row = static_cast<int>(y);
    const float across = smooth_step(x - col);
    const auto along = [&](int r) { return speckle(col, r) * (1 - across) + speckle(col + 1, r) * across; };
    const float down = smooth_step(y - row);
    return along(row) * (1 - down) + along(row + 1) * down;
}

/// Straight-sawn timber: broad bands and fine fibres that run down the board and sway a little.
Color shade_wood(Vec at, Vec size) {
    const float down = at.y / size.y;
    const float across = at.x / size.x + 0.014F * noise(at.x / size.x * 4, down * 2.5F);
    const float grain = 0.35F * noise(across * 13, down * 0.7F) + 0.3F * noise(across * 90, down * 1.5F + 9) +
                        0.25F * noise(across * 330, down * 9 + 20);
    const Color wood = wood_light.toward(wood_dark, grain - 0.12F + 0.16F * down);
    const float from_edge = std::min({at.x, at.y, size.x - at.x, size.y - at.y});
    return wood.toward(wood_rim, coverage(from_edge - size.x * 0.007F));
}

Color shade_stone(Stone stone, Vec at, Vec size) {
    const float radius = std::min(size.x, size.y) / 2;
    const Vec from_centre = (at - size * 0.5F) * (1 / radius);
    const float from_light = (from_centre - Vec{-0.3F, -0.42F}).length();
    const float outside = (from_centre.length() - 1) * radius;
    Color color;
    if (stone == Stone::black) {
        color = rgb(0x3A3634).toward(rgb(0x080808), smooth_step(from_light / 1.25F));
        color = color.toward(rgb(0x8C8C90), 0.5F * std::exp(-from_light * from_light * 7));
    } else {
        color = pure_white.toward(rgb(0xC6CAD8), smooth_step((from_light - 0.25F) / 1.4F));
        color = color.toward(rgb(0xA9A9AE), 0.6F * smooth_step(1 + outside / (1 + radius * 0.06F)));
    }
    return color.faded(coverage(outside));
}

}  // namespace

void draw_wood(Canvas& canvas, Rect square) { canvas.picture("wood", square, shade_wood); }

void draw_stone(Canvas& canvas, Rect square, Stone stone, float opacity) {
    const auto shader = [stone](Vec at, Vec size) { return shade_stone(stone, at, size); };
    canvas.picture(name_of(stone), square, shader, pure_white.faded(opacity));
}

void draw_stone_shadow(Canvas& canvas, Rect square, float opacity) {
    const auto shader = [](Vec at, Vec size) {
        return pure_white.faded(smooth_step((1 - (at - size * 0.5F).length() / (size.x / 2)) / 0.42F));
    };
    const Vec fall{canvas.snapped(square.w * 0.03F), canvas.snapped(square.w * 0.09F)};
    canvas.picture("stone shadow", square.inset(-canvas.snapped(square.w * 0.14F)).moved(fall), shader,
                   rgb(0x170A02).faded(0.45F * opacity));
}

Color shade_emblem(Vec at, Vec size) {
    Color color = shade_wood(at, size);
    for (const Stone stone : all_of<Stone>()) {
        const Color over = shade_stone(stone, at - size * (stone == Stone::black ? 0.09F : 0.43F), size * 0.48F);
        color = color.toward({over.r, over.g, over.b}, over.a / 255.0F);
    }
    return color;
}

}  // namespace gobang::desktop

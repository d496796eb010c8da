#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "client/desktop/ui/theme.hpp"
#include "client/desktop/ui/ui.hpp"

namespace gobang::desktop {

enum class Align : std::uint8_t { left, centre, right };

struct TextStyle {
    float size = theme::body_text;
    Color color = theme::text;
    Align align = Align::left;

    TextStyle in(Color other) const { return {size, other, align}; }
    TextStyle aligned(Align other) const { return {size, color, other}; }
    float line_height() const { return std::round(size * 1.45F); }
};

inline constexpr TextStyle body_style{};
inline constexpr TextStyle note_style{theme::small_text, theme::muted};
inline constexpr TextStyle heading_style{theme::heading_text};

/// One line, cut short with an ellipsis if it must be.
void draw_text(Canvas& canvas, Rect rect, std::string_view text, const TextStyle& style);
/// As `draw_text`, and named in the outline.
void label(Ui& ui, Rect rect, std::string_view text, const TextStyle& style = body_style);

/// Breaks lines at spaces and between Chinese characters, and inside a word that is too long for one.
std::vector<std::string> wrap(Canvas& canvas, std::string_view text, float size, float width);
float paragraph_height(Ui& ui, std::string_view text, float width, const TextStyle& style = body_style);
/// Takes the height that it needs, and the gap, from the top of `area`.
void paragraph(Ui& ui, Rect& area, std::string_view text, const TextStyle& style = body_style, float gap = theme::gap);

}  // namespace gobang::desktop

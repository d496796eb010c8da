#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "client/desktop/ui/shapes.hpp"
#include "client/desktop/ui/text.hpp"

namespace gobang::desktop {

enum class Look : std::uint8_t { plain, primary, danger, quiet, disabled };

inline Look enabled_if(bool enabled, Look look = Look::plain) { return enabled ? look : Look::disabled; }

/// Draws a panel, and returns the room inside it.
Rect panel(Ui& ui, Rect rect, float padding = theme::padding);

inline constexpr float form_caption_width = 96;

/// Takes a row from the top of a form and captions it. Returns the room for its controls.
Rect form_row(Ui& ui, Rect& form, std::string_view caption, float gap = theme::gap);

// Each of these returns whether the user has just used it.

/// A button's behaviour and ground, for the caller to draw on.
bool blank_button(Ui& ui, Rect rect, std::string_view name, Look look);
bool button(Ui& ui, Rect rect, std::string_view text, Look look = Look::plain);
bool icon_button(Ui& ui, Rect rect, Icon icon, std::string_view name, Look look = Look::quiet);
bool toggle(Ui& ui, Rect rect, std::string_view text, bool& on);
bool slider(Ui& ui, Rect rect, std::string_view name, int& value, int min, int max);
/// One of several buttons of which one is chosen.
bool chip(Ui& ui, Rect rect, std::string_view text, bool chosen);
bool tab(Ui& ui, Rect rect, std::string_view text, bool chosen);

/// A row of chips that sets `value` to one of `choices`.
template <class T, class Choices, class Title>
bool choose(Ui& ui, Rect rect, T& value, const Choices& choices, Title title) {
    const T before = value;
    int index = 0;
    for (const auto& choice : choices) {
        const Rect place = rect.column(index++, static_cast<int>(std::size(choices)), theme::gap / 2);
        if (chip(ui, place, title(choice), before == choice)) value = choice;
    }
    return value != before;
}

/// A button and what it does.
struct MenuItem {
    std::string text;
    std::function<void()> run;
    Look look = Look::plain;
};

/// Buttons of equal width, side by side.
void button_row(Ui& ui, Rect rect, std::span<const MenuItem> items);

/// A view onto content that may be taller.
class Scroller {
public:
    /// Calls `draw` with the content's rectangle, moved and clipped.
    void show(Ui& ui, Rect view, float content_height, const std::function<void(Rect)>& draw);
    /// Calls `draw` for each row in sight.
    void show_rows(Ui& ui, Rect view, int count, float row_height, const std::function<void(int, Rect)>& draw);
    /// Scrolls as little as brings that part of the content into sight.
    void reveal(float top, float bottom) { wanted_ = {top, bottom}; }

private:
    float offset_ = 0;
    std::optional<std::pair<float, float>> wanted_;
};

}  // namespace gobang::desktop

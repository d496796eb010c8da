#pragma once

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "client/desktop/ui/shapes.hpp"
#include "client/desktop/ui/text.hpp"

namespace gobang::desktop {

enum class Look : std::uint8_t { plain, primary, danger, quiet, chosen, disabled };

inline Look enabled_if(bool enabled, Look look = Look::plain) { return enabled ? look : Look::disabled; }

inline Callback only_if(bool possible, Callback run) { return possible ? std::move(run) : nullptr; }

/// A button and what it does.
struct MenuItem {
    std::string text;
    Callback run;
    Look look = Look::plain;
    /// What it acts on, where that can change while its text and its place do not.
    std::string subject{};
    /// Whether quick presses each count, as when stepping through a record.
    bool repeats = false;
};

View panel(const View& content, float padding = theme::padding, Color color = theme::panel);
View divider();
View icon(Icon shape, Color color);
/// Captions, and beside each its controls.
View form(const std::vector<std::pair<std::string, View>>& rows);

/// A button with any face.
View pressable(const MenuItem& item, const View& face);
View button(const std::string& text, Callback run, Look look = Look::plain);
View button(const MenuItem& item);
/// With a text that may change, as a countdown does, while it stays the same button.
View button(const MenuItem& item, const std::string& text);
View icon_button(Icon shape, const std::string& name, Callback run, Look look = Look::quiet);
View icon_button(Icon shape, const MenuItem& item);
View buttons(const std::vector<MenuItem>& items, int max_per_row);
/// A line of a list, with a note beneath it and its buttons at the end.
View entry_card(const View& heading, const std::string& note, const std::vector<MenuItem>& items);
/// Arrows that turn a list's pages. One with no callback is disabled.
View pager(const std::string& text, Callback previous, Callback next);
View tab(const std::string& text, bool chosen, Callback run);
View toggle(const std::string& text, bool& on);
View toggle(const std::string& text, bool on, Callback flip);
View slider(const std::string& name, int& value, int min, int max);

/// Items that set `value` to one of `choices`.
template <class T, class Choices, class Title>
std::vector<MenuItem> choice_items(T& value, const Choices& choices, Title title, const Callback& changed) {
    std::vector<MenuItem> items;
    for (const auto& choice : choices) {
        const auto pick = [&value, choice, changed] {
            if (std::exchange(value, choice) != choice) changed();
        };
        items.push_back({title(choice), pick, value == choice ? Look::chosen : Look::plain});
    }
    return items;
}

/// The same as buttons of equal width.
template <class T, class Choices, class Title>
View choose(T& value, const Choices& choices, Title title, const Callback& changed = [] {}) {
    return buttons(choice_items(value, choices, title, changed), std::ssize(choices));
}

/// Shows content that may be taller than its room.
class Scroller {
public:
    View view(const View& content);
    /// Only the rows in sight are made.
    View list(int count, float row_height, std::function<View(int)> make_row);
    /// Scrolls as little as brings that part of the content into sight.
    void reveal(float top, float bottom) { wanted_ = {top, bottom}; }

private:
    void show(Ui& ui, Rect room, const View& content);

    float offset_ = 0;
    std::optional<std::pair<float, float>> wanted_;
};

}  // namespace gobang::desktop

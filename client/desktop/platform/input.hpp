#pragma once

#include <cstdint>
#include <string>
#include <variant>

#include "client/desktop/platform/geometry.hpp"

namespace gobang::desktop {

enum class Key : std::uint8_t {
    left,
    right,
    up,
    down,
    home,
    end,
    enter,
    space,
    escape,
    tab,
    backspace,
    del,
    a,
    c,
    d,
    s,
    v,
    w,
    x,
    y,
    z,
};

struct PointerMoved {
    Vec at;
};
struct PointerPressed {
    Vec at;
    int clicks = 1;
};
struct PointerReleased {
    Vec at;
};
struct Scrolled {
    /// Positive towards the top.
    float notches = 0;
};
struct KeyPressed {
    Key key = Key::escape;
    bool shift = false;
    bool control = false;
};
struct TextTyped {
    std::string text;
};
/// What an input method shows before the user has picked the characters.
struct TextComposed {
    std::string text;
};
struct FileDropped {
    std::string path;
};

/// The empty state stands for a pass that only draws.
using Input = std::variant<std::monostate, PointerMoved, PointerPressed, PointerReleased, Scrolled, KeyPressed,
                           TextTyped, TextComposed, FileDropped>;

}  // namespace gobang::desktop

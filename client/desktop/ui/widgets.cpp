#include "client/desktop/ui/widgets.hpp"

namespace gobang::desktop {
namespace {

/// A control that Enter and Space press.
Touch pressable(Ui& ui, std::string_view role, std::string_view name, Rect rect) {
    Touch touch = ui.control(role, name, rect);
    if (touch.focused && (ui.take_key(Key::enter) || ui.take_key(Key::space))) touch.activated = true;
    return touch;
}

void draw_ground(Canvas& canvas, Rect rect, Color color, const Touch& touch, float radius = theme::radius) {
    if (touch.focused) fill_rounded(canvas, rect.inset(-2), theme::gold, radius + 2);
    if (color.a == 0 && (touch.hovered || touch.focused)) {
        color = theme::raised;
    } else if (touch.hovered) {
        color = color.toward(touch.held ? pure_black : pure_white, 0.1F);
    }
    if (color.a > 0) fill_rounded(canvas, rect, color, radius);
}

Color ground_of(Look look) {
    switch (look) {
        case Look::plain: return theme::raised;
        case Look::primary: return theme::accent;
        case Look::danger: return theme::danger;
        case Look::quiet: return theme::raised.faded(0);
        case Look::disabled: return theme::raised.faded(0.4F);
    }
    return {};
}

Color ink_of(Look look) {
    if (look == Look::disabled) return theme::faint;
    return look == Look::quiet ? theme::muted : theme::text;
}

/// In smaller type if it would not fit otherwise.
void draw_caption(Canvas& canvas, Rect rect, std::string_view text, Color color) {
    const Rect room = rect.inset(4, 0);
    const bool fits = canvas.text_width(text, theme::body_text) <= room.w - 4;
    draw_text(canvas, room, text, {fits ? theme::body_text : theme::small_text, color, Align::centre});
}

}  // namespace

Rect panel(Ui& ui, Rect rect, float padding) {
    fill_rounded(ui.canvas(), rect, theme::panel, theme::radius + 2);
    return rect.inset(padding);
}

Rect form_row(Ui& ui, Rect& form, std::string_view caption, float gap) {
    Rect row = form.cut_top(32, gap);
    label(ui, row.cut_left(form_caption_width), caption, body_style.in(theme::muted));
    return row;
}

bool blank_button(Ui& ui, Rect rect, std::string_view name, Look look) {
    const Touch touch = look == Look::disabled ? Touch{} : pressable(ui, "button", name, rect);
    draw_ground(ui.canvas(), rect, ground_of(look), touch);
    return touch.activated;
}

bool button(Ui& ui, Rect rect, std::string_view text, Look look) {
    const bool activated = blank_button(ui, rect, text, look);
    draw_caption(ui.canvas(), rect, text, ink_of(look));
    return activated;
}

bool icon_button(Ui& ui, Rect rect, Icon icon, std::string_view name, Look look) {
    const bool activated = blank_button(ui, rect, name, look);
    draw_icon(ui.canvas(), icon, rect.centred(20, 20), ink_of(look));
    return activated;
}

bool toggle(Ui& ui, Rect rect, std::string_view text, bool& on) {
    const Touch touch = pressable(ui, "button", text, rect);
    if (touch.activated) on = !on;
    Rect track = ui.canvas().snapped(rect.cut_left(38, 10).centred(38, 22));
    draw_ground(ui.canvas(), track, on ? theme::accent : theme::raised, touch, 11);
    fill_disc(ui.canvas(), (on ? track.cut_right(track.h) : track.cut_left(track.h)).inset(3),
              on ? theme::text : theme::muted);
    draw_text(ui.canvas(), rect, text, body_style);
    return touch.activated;
}

bool slider(Ui& ui, Rect rect, std::string_view name, int& value, int min, int max) {
    constexpr float knob = 18;
    const Touch touch = ui.control("slider", name, rect);
    const Rect track = rect.centred(rect.w - knob, 4);
    const int before = value;
    const int key_step = std::max(1, (max - min) / 20);
    if (touch.held) value = min + static_cast<int>(std::lround((ui.pointer().x - track.x) / track.w * (max - min)));
    if (touch.focused && ui.take_key(Key::left)) value -= key_step;
    if (touch.focused && ui.take_key(Key::right)) value += key_step;
    value = std::clamp(value, min, max);

    const float filled = track.w * (value - min) / (max - min);
    fill_rounded(ui.canvas(), track, theme::raised, 2);
    fill_rounded(ui.canvas(), {track.x, track.y, filled, track.h}, theme::good, 2);
    fill_disc(ui.canvas(), Rect::around({track.x + filled, track.centre().y}, knob, knob),
              touch.focused ? theme::gold : theme::text);
    return value != before;
}

bool chip(Ui& ui, Rect rect, std::string_view text, bool chosen) {
    const Touch touch = pressable(ui, "button", text, rect);
    draw_ground(ui.canvas(), rect, chosen ? theme::panel.toward(theme::gold, 0.24F) : theme::raised, touch);
    draw_caption(ui.canvas(), rect, text, chosen ? theme::gold : theme::text);
    return touch.activated;
}

bool tab(Ui& ui, Rect rect, std::string_view text, bool chosen) {
    const Touch touch = pressable(ui, "button", text, rect);
    draw_ground(ui.canvas(), rect, ground_of(Look::quiet), touch);
    draw_caption(ui.canvas(), rect, text, chosen ? theme::text : theme::muted);
    if (chosen) ui.canvas().fill(rect.cut_bottom(2).inset(theme::radius, 0), theme::gold);
    return touch.activated;
}

void button_row(Ui& ui, Rect rect, std::span<const MenuItem> items) {
    int index = 0;
    for (const MenuItem& item : items) {
        const Rect place = rect.column(index++, static_cast<int>(items.size()), 6);
        if (button(ui, place, item.text, item.look)) item.run();
    }
}

void Scroller::show(Ui& ui, Rect view, float content_height, const std::function<void(Rect)>& draw) {
    constexpr float notch = 48;
    const float hidden = std::max(0.0F, content_height - view.h);
    if (const auto* scrolled = ui.peek<Scrolled>(); scrolled && ui.hovers(view)) {
        offset_ -= scrolled->notches * notch;
        ui.consume();
    }
    if (wanted_) offset_ = std::max(std::min(offset_, wanted_->first), wanted_->second - view.h);
    wanted_.reset();
    offset_ = std::clamp(offset_, 0.0F, hidden);

    if (hidden > 0) {
        const Rect bar = view.cut_right(10, 2);
        const float thumb = std::max(24.0F, bar.h * view.h / content_height);
        const Touch touch = ui.control("scrollbar", "", bar);
        if (touch.held) offset_ = hidden * (ui.pointer().y - bar.y - thumb / 2) / (bar.h - thumb);
        if (touch.focused && ui.take_key(Key::up)) offset_ -= notch;
        if (touch.focused && ui.take_key(Key::down)) offset_ += notch;
        offset_ = std::clamp(offset_, 0.0F, hidden);
        draw_ground(ui.canvas(), {bar.x + 2, bar.y + (bar.h - thumb) * offset_ / hidden, 6, thumb}, theme::faint, touch,
                    3);
    }
    ui.clip(view.inset(-2, 0));
    draw({view.x, view.y - offset_, view.w, content_height});
    ui.clip(std::nullopt);
}

void Scroller::show_rows(Ui& ui, Rect view, int count, float row_height, const std::function<void(int, Rect)>& draw) {
    show(ui, view, count * row_height, [&](Rect content) {
        for (int index = static_cast<int>(offset_ / row_height); index < count; ++index) {
            const Rect row{content.x, content.y + index * row_height, content.w, row_height};
            if (row.y >= view.bottom()) break;
            draw(index, row);
        }
    });
}

}  // namespace gobang::desktop

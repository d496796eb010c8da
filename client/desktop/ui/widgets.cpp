#include "client/desktop/ui/widgets.hpp"

#include "common/text/translate.hpp"

namespace gobang::desktop {
namespace {

/// A control that Enter and Space press too.
Touch press(Ui& ui, const MenuItem& item, Rect rect) {
    if (item.look == Look::disabled) {
        ui.describe("disabled", item.text, rect);
        return {};
    }
    const Touch touch = ui.control("button", item.text, rect, item.subject);
    if (touch.activated && !item.repeats) ui.unsettle_last();
    if (touch.activated || (touch.focused && (ui.take_key(Key::enter) || ui.take_key(Key::space)))) ui.defer(item.run);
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
        case Look::chosen: return theme::panel.toward(theme::gold, 0.24F);
        case Look::disabled: return theme::raised.faded(0.4F);
    }
    return {};
}

Color ink_of(Look look) {
    if (look == Look::disabled) return theme::faint;
    if (look == Look::chosen) return theme::gold;
    return look == Look::quiet ? theme::muted : theme::text;
}

/// In smaller type, and on more lines, if it would not fit otherwise.
View caption(const std::string& text, Color color) {
    const View fitted = adaptive([=](Canvas& canvas, float width) {
        if (canvas.text_width(text, theme::body_text) + 8 > width)
            return paragraph(text, {theme::small_text, color, Align::centre}, "").padded(3, 0).centred(width);
        const View line = label(text, {theme::body_text, color, Align::centre}, "");
        // Numbers come many to a row.
        return drawing(line.measure(canvas, width) + Vec{text.size() > 2 ? 20.0F : 8.0F, 0}, line.show);
    });
    return fitted.at_least({0, theme::control_height});
}

void slide(Ui& ui, Rect rect, std::string_view name, int& value, int min, int max) {
    constexpr float knob = 18;
    const Touch touch = ui.control("slider", name, rect);
    const Rect track = rect.centred(rect.w - knob, 4);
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
}

}  // namespace

View panel(const View& content, float padding, Color color) {
    return content.padded(padding, padding).over([color](Ui& ui, Rect rect) {
        fill_rounded(ui.canvas(), rect, color, theme::radius + 2);
    });
}

View divider() {
    return drawing({1, 1}, [](Ui& ui, Rect rect) { ui.canvas().fill(rect, theme::raised); });
}

View icon(Icon shape, Color color) {
    return drawing({theme::control_height, theme::control_height},
                   [=](Ui& ui, Rect rect) { draw_icon(ui.canvas(), shape, rect.centred(20, 20), color); });
}

View form(const std::vector<std::pair<std::string, View>>& rows) {
    return adaptive([=](Canvas& canvas, float width) {
        Views lines;
        for (const auto& [name, controls] : rows) lines.push_back(label(name, body_style.in(theme::muted)));
        const float captions = widest(canvas, lines, width);
        for (auto line = lines.begin(); const auto& [name, controls] : rows) {
            const View beside = column({line->at_least({captions, theme::control_height})});
            *line++ = when(controls.show != nullptr, row({beside, controls.grown()}, 24));
        }
        return column(std::move(lines));
    });
}

View pressable(const MenuItem& item, const View& face) {
    return face.over(
        [item](Ui& ui, Rect rect) { draw_ground(ui.canvas(), rect, ground_of(item.look), press(ui, item, rect)); });
}

View button(const MenuItem& item, const std::string& text) { return pressable(item, caption(text, ink_of(item.look))); }

View button(const MenuItem& item) { return button(item, item.text); }

View button(const std::string& text, Callback run, Look look) { return button({text, std::move(run), look}); }

View icon_button(Icon shape, const MenuItem& item) { return pressable(item, icon(shape, ink_of(item.look))); }

View icon_button(Icon shape, const std::string& name, Callback run, Look look) {
    return icon_button(shape, {name, std::move(run), look});
}

View buttons(const std::vector<MenuItem>& items, int max_per_row) {
    Views cells;
    for (const MenuItem& item : items) cells.push_back(button(item));
    return grid(cells, max_per_row);
}

View entry_card(const View& heading, const std::string& note, const std::vector<MenuItem>& items) {
    Views parts{column({heading, paragraph(note, note_style)}, 0).padded(4, 0).grown()};
    for (const MenuItem& item : items) parts.push_back(button(item).at_least({72, 0}).centred_in_height());
    return panel(row(parts, theme::small_gap), 6, theme::raised.faded(0.3F));
}

View pager(const std::string& text, Callback previous, Callback next) {
    const auto arrow = [](Icon shape, const std::string& name, Callback run) {
        const Look look = enabled_if(run != nullptr);
        return icon_button(shape, name, std::move(run), look);
    };
    return row({spacer(), arrow(Icon::previous, tr_in("page", "Previous"), std::move(previous)), label(text),
                arrow(Icon::next, tr_in("page", "Next"), std::move(next)), spacer()},
               theme::padding);
}

View tab(const std::string& text, bool chosen, Callback run) {
    const auto underline = [chosen](Ui& ui, Rect rect) {
        if (chosen) ui.canvas().fill(rect.cut_bottom(2).inset(theme::radius, 0), theme::gold);
    };
    return pressable({text, std::move(run), Look::quiet},
                     caption(text, chosen ? theme::text : theme::muted).over(underline));
}

View toggle(const std::string& text, bool& on) {
    return toggle(text, on, [&on] { on = !on; });
}

View toggle(const std::string& text, bool on, Callback flip) {
    return row({drawing({38, theme::control_height}, [](Ui&, Rect) {}), label(text, body_style, "")}, 10)
        .over([text, on, flip = std::move(flip)](Ui& ui, Rect rect) {
            const Touch touch = press(ui, {text, flip}, rect);
            Rect track = ui.canvas().snapped(rect.cut_left(38).centred(38, 22));
            draw_ground(ui.canvas(), track, on ? theme::accent : theme::raised, touch, 11);
            fill_disc(ui.canvas(), (on ? track.cut_right(track.h) : track.cut_left(track.h)).inset(3),
                      on ? theme::text : theme::muted);
        });
}

View slider(const std::string& name, int& value, int min, int max) {
    return drawing({100, theme::control_height},
                   [=, &value](Ui& ui, Rect rect) { slide(ui, rect, name, value, min, max); })
        .grown();
}

View Scroller::view(const View& content) {
    return {content.measure, [this, content](Ui& ui, Rect rect) { show(ui, rect, content); }, content.share};
}

View Scroller::list(int count, float row_height, std::function<View(int)> make_row) {
    const auto in_sight = [=, this, make_row = std::move(make_row)](Ui& ui, Rect all) {
        const int end = std::min(count, static_cast<int>((ui.canvas().bounds().h - all.y) / row_height) + 1);
        for (int index = static_cast<int>(offset_ / row_height); index < end; ++index) {
            make_row(index).show(ui, {all.x, all.y + index * row_height, all.w, row_height});
        }
    };
    return view(drawing({0, count * row_height}, in_sight)).grown();
}

void Scroller::show(Ui& ui, Rect room, const View& content) {
    constexpr float bar_width = 12;
    float content_height = content.measure(ui.canvas(), room.w).y;
    const bool overflows = content_height > room.h + 0.5F;
    content_height = overflows ? content.measure(ui.canvas(), room.w - bar_width).y : room.h;
    constexpr float notch = 48;
    const float hidden = std::max(0.0F, content_height - room.h);
    if (const auto* scrolled = ui.peek<Scrolled>(); scrolled && ui.hovers(room)) {
        offset_ -= scrolled->notches * notch;
        ui.consume();
    }
    if (wanted_) offset_ = std::max(std::min(offset_, wanted_->first), wanted_->second - room.h);
    wanted_.reset();
    offset_ = std::clamp(offset_, 0.0F, hidden);

    if (hidden > 0) {
        const Rect bar = room.cut_right(bar_width - 2, 2);
        const float thumb = std::max(24.0F, bar.h * room.h / content_height);
        const Touch touch = ui.control("scrollbar", "", bar);
        if (touch.held) offset_ = hidden * (ui.pointer().y - bar.y - thumb / 2) / (bar.h - thumb);
        if (touch.focused && ui.take_key(Key::up)) offset_ -= notch;
        if (touch.focused && ui.take_key(Key::down)) offset_ += notch;
        offset_ = std::clamp(offset_, 0.0F, hidden);
        draw_ground(ui.canvas(), {bar.x + 2, bar.y + (bar.h - thumb) * offset_ / hidden, 6, thumb}, theme::faint, touch,
                    3);
    }
    ui.clipped(room.inset(-2), [&] { content.show(ui, {room.x, room.y - offset_, room.w, content_height}); });
}

}  // namespace gobang::desktop

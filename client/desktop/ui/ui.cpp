#include "client/desktop/ui/ui.hpp"

#include <fmt/core.h>

#include "client/core/view/table_view.hpp"
#include "common/text/unicode.hpp"

namespace gobang::desktop {

void Ui::begin(Input input) {
    window_.begin_frame();
    input_ = std::move(input);
    now_ = Instant::clock::now();
    next_wake_.reset();
    inert_ = false;
    caret_.reset();
    namesakes_.clear();
    controls_.clear();
    outline_.clear();
    last_sightings_ = std::exchange(sightings_, {});

    scrolling_ = peek<Scrolled>() != nullptr;
    releasing_ = peek<PointerReleased>() != nullptr;
    if (const auto* moved = peek<PointerMoved>()) pointer_ = moved->at;
    if (const auto* released = peek<PointerReleased>()) pointer_ = released->at;
    if (const auto* pressed = peek<PointerPressed>()) {
        pointer_ = pressed->at;
        focus_.clear();
    }
}

void Ui::end() {
    inert_ = false;
    if (releasing_) {
        held_.clear();
        ++clicks_;
    }
    outline_ += fmt::format("clicks {} {} 0 0 \n", clicks_, clicks_taken_);
    if (std::ranges::find(controls_, focus_) == controls_.end()) focus_.clear();
    if (const auto* key = peek<KeyPressed>(); key && key->key == Key::tab) move_focus(key->shift);
    // What an input method was composing must not follow the user into the next field.
    if (std::exchange(typed_into_, focus_) != focus_) window_.set_caret(std::nullopt);
    window_.set_caret(caret_);
    for (const Callback& run : std::exchange(deferred_, {})) run();
}

void Ui::presented() {
    for (auto& [id, sighting] : sightings_) {
        if (!sighting.since) sighting.since = Instant::clock::now();
        if (const Instant settled = *sighting.since + client::button_settling_time; settled > now_) wake_at(settled);
    }
}

bool Ui::has_settled(const std::string& id, Rect place) {
    // What the wheel moves, the user has moved.
    Sighting sighting{place, scrolling_ ? std::optional{Instant{}} : std::nullopt};
    const auto last = last_sightings_.find(id);
    if (last != last_sightings_.end() && last->second.place == place) sighting = last->second;
    sightings_[id] = sighting;
    return sighting.since && now_ >= *sighting.since + client::button_settling_time;
}

void Ui::move_focus(bool backwards) {
    if (controls_.empty()) return;
    if (backwards) std::ranges::reverse(controls_);
    const auto current = std::ranges::find(controls_, focus_);
    focus_ = controls_.end() - current > 1 ? *std::next(current) : controls_.front();
}

void Ui::wake_at(Instant when) { next_wake_ = std::min(when, next_wake_.value_or(when)); }

float Ui::progress(Instant start, Millis length) {
    constexpr Millis frame{16};
    if (now_ >= start + length) return 1;
    wake_at(now_ + frame);
    return std::chrono::duration<float>{now_ - start} / length;
}

void Ui::clipped(Rect to, const Callback& draw) {
    const auto outer = std::exchange(clip_, to.within(clip_.value_or(to)));
    canvas().clip(clip_);
    draw();
    canvas().clip(clip_ = outer);
}

std::string Ui::unique_id(std::string_view role, std::string_view name) {
    const std::string id = fmt::format("{} {}", role, name);
    return fmt::format("{} {}", id, namesakes_[id]++);
}

Touch Ui::touch(const std::string& id, Rect rect) {
    const bool hovered = hovers(rect);
    const bool settled = has_settled(id, rect);
    if (hovered && settled && peek<PointerPressed>()) held_ = id;
    const bool activated = hovered && held_ == id && peek<PointerReleased>();
    if (activated) {
        consume();
        ++clicks_taken_;
    }
    return {hovered, held_ == id, activated, false, settled};
}

Touch Ui::surface(std::string_view role, std::string_view name, Rect rect) {
    if (inert_) return {};
    const Touch result = touch(unique_id(role, name), rect);
    describe(result.settled ? role : "settling", name, rect);
    return result;
}

Touch Ui::control(std::string_view role, std::string_view name, Rect rect, std::string_view subject) {
    if (inert_) return {};
    controls_.push_back(unique_id(role, fmt::format("{} {}", name, subject)));
    Touch result = touch(controls_.back(), rect);
    describe(result.settled ? role : "settling", name, rect);
    result.focused = focus_ == controls_.back();
    if (result.focused && take_key(Key::escape)) focus_.clear();
    return result;
}

bool Ui::take_key(Key key) {
    const auto* pressed = peek<KeyPressed>();
    const bool taken = pressed && pressed->key == key && !pressed->control;
    if (taken) consume();
    return taken;
}

bool Ui::take_shortcut(Key key) {
    const auto* pressed = peek<KeyPressed>();
    const bool taken = pressed && pressed->key == key && pressed->control;
    if (taken) consume();
    return taken;
}

int Ui::wheel_step(Rect rect) const {
    const auto* scrolled = peek<Scrolled>();
    if (!scrolled || scrolled->notches == 0 || !hovers(rect)) return 0;
    return scrolled->notches < 0 ? 1 : -1;
}

void Ui::describe(std::string_view role, std::string_view name, Rect rect) {
    if (inert_ || role.empty() || (clip_ && !clip_->contains(rect.centre()))) return;
    const float scale = canvas().scale();
    outline_ += fmt::format("{} {:.0f} {:.0f} {:.0f} {:.0f} {}\n", role, rect.x * scale, rect.y * scale, rect.w * scale,
                            rect.h * scale, printable(name));
}

}  // namespace gobang::desktop

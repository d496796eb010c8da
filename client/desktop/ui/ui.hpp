#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "client/desktop/platform/window.hpp"

namespace gobang::desktop {

using Callback = std::function<void()>;

/// What the user is doing to one control.
struct Touch {
    bool hovered = false;
    /// The pointer went down on it and is still down.
    bool held = false;
    /// Clicked, or pressed with the keyboard.
    bool activated = false;
    bool focused = false;
    /// It has stood still for long enough to take a press.
    bool settled = false;
};

/// The interface is immediate: in each pass a screen draws itself from its state and asks what happened to each
/// control. A pass carries one input at most. This class holds the little that outlives a pass.
///
/// A control ignores the pointer for a moment after it has appeared or moved, so the second half of a double click, or
/// a click that was aimed at what stood there before, does nothing.
class Ui {
public:
    explicit Ui(Window& window) : window_{window} {}

    void begin(Input input);
    void end();
    /// The frame is on the screen, and the moment of its new controls begins.
    void presented();
    /// All controls count as new, also those that the next screen has in the same places.
    void unsettle_all() { sightings_.clear(); }
    /// The control that was declared last counts as new.
    void unsettle_last() { sightings_.erase(controls_.back()); }

    Window& window() { return window_; }
    Canvas& canvas() { return window_.canvas(); }
    Instant now() const { return now_; }

    /// Asks for another pass, for something that changes with time.
    void wake_at(Instant when);
    std::optional<Instant> next_wake() const { return next_wake_; }
    /// Rises from 0 to 1 in the time after `start`, and keeps passes coming until then.
    float progress(Instant start, Millis length);

    /// While inert, what is drawn takes no input: it lies under a dialog.
    void set_inert(bool inert) { inert_ = inert; }
    bool inert() const { return inert_; }
    /// Confines drawing and the pointer.
    void clipped(Rect to, const Callback& draw);
    /// Runs it when the pass ends, so that nothing changes under the views that are still to be shown.
    void defer(Callback run) { deferred_.push_back(std::move(run)); }

    /// Declares a control that Tab can reach. Its name keeps it apart from the others from pass to pass, and
    /// with another subject it is another control.
    Touch control(std::string_view role, std::string_view name, Rect rect, std::string_view subject = {});
    /// As `control`, for the pointer alone.
    Touch surface(std::string_view role, std::string_view name, Rect rect);
    /// Gives the keyboard to the control that was declared last.
    void focus_last() { focus_ = controls_.empty() ? "" : controls_.back(); }
    void drop_focus() { focus_.clear(); }
    bool has_focus() const { return !focus_.empty(); }
    void set_caret(Rect caret) { caret_ = caret; }

    Vec pointer() const { return pointer_; }
    bool hovers(Rect rect) const { return !inert_ && rect.contains(pointer_) && (!clip_ || clip_->contains(pointer_)); }

    /// This pass's input, if it is of that kind and nothing has taken it.
    template <class Kind>
    const Kind* peek() const {
        return inert_ ? nullptr : std::get_if<Kind>(&input_);
    }
    void consume() { input_ = {}; }
    bool take_key(Key key);
    /// A key with Ctrl.
    bool take_shortcut(Key key);
    /// 1 if the wheel turns down over that place, -1 if it turns up, or else 0.
    int wheel_step(Rect rect) const;

    /// Adds a line to the outline: the window's content as text, with each thing's role, place in pixels and name.
    void describe(std::string_view role, std::string_view name, Rect rect);
    const std::string& outline() const { return outline_; }

private:
    struct Sighting {
        Rect place;
        /// When the user first saw it there.
        std::optional<Instant> since;
    };

    bool has_settled(const std::string& id, Rect place);
    std::string unique_id(std::string_view role, std::string_view name);
    Touch touch(const std::string& id, Rect rect);
    void move_focus(bool backwards);

    Window& window_;
    Input input_;
    Instant now_;
    std::optional<Instant> next_wake_;
    Vec pointer_{-1, -1};
    bool releasing_ = false;
    int clicks_ = 0;
    int clicks_taken_ = 0;
    bool scrolling_ = false;
    bool inert_ = false;
    std::optional<Rect> clip_;
    std::optional<Rect> caret_;
    std::map<std::string, int> namesakes_;
    std::vector<std::string> controls_;
    std::map<std::string, Sighting> sightings_;
    std::map<std::string, Sighting> last_sightings_;
    std::vector<Callback> deferred_;
    std::string held_;
    std::string focus_;
    /// The focus as the last pass left it.
    std::string typed_into_;
    std::string outline_;
};

}  // namespace gobang::desktop

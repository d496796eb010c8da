#pragma once

#include <optional>
#include <string>
#include <vector>

#include "client/desktop/platform/canvas.hpp"
#include "client/desktop/platform/input.hpp"
#include "common/base/time.hpp"

struct SDL_Window;
union SDL_Event;

namespace gobang::desktop {

/// The program's one window. Throws if it cannot be opened.
class Window {
public:
    /// It stays hidden until it is shown.
    Window();

    /// In points. Without a size it takes most of the screen, and it is never larger than that.
    void show(std::optional<Vec> size);
    /// Nothing while it fills the screen, as it should not open at that size.
    std::optional<Vec> size() const;

    /// Sleeps until there is input, `wake` is called or the deadline passes.
    std::vector<Input> wait(std::optional<Instant> deadline);
    /// May be called from any thread.
    static void wake();
    bool closed() const { return closed_; }

    /// Empties the canvas and fits it to the window.
    void begin_frame();
    Canvas& canvas() { return canvas_; }

    void set_title(const std::string& title);
    void set_icon(const Shader& shader);
    bool has_focus() const;
    /// Draws the eye to the window if the user is in another.
    void ask_for_attention();
    /// Where text is being typed, so that an input method can show its choices there.
    void set_caret(std::optional<Rect> caret);

    static std::string clipboard();
    static void set_clipboard(const std::string& text);
    /// The system does not tell whether a browser came.
    static void open_in_browser(const std::string& url);
    /// In a box of the system's, which needs no window of ours.
    static void show_failure(const std::string& text);

private:
    struct Video {
        Video();
        Video(const Video&) = delete;
        Video& operator=(const Video&) = delete;
        ~Video();
    };

    Input translate(const SDL_Event& event);

    Video video_;
    Owned<SDL_Window> window_;
    Owned<SDL_Renderer> renderer_;
    Canvas canvas_;
    /// The system measures the pointer in points, of which a dense display has fewer than pixels.
    float units_per_point_ = 1;
    std::optional<Rect> caret_;
    bool closed_ = false;
};

}  // namespace gobang::desktop

#include "client/desktop/platform/window.hpp"

#include <clocale>
#include <stdexcept>

#include <SDL.h>

#include "common/text/translate.hpp"

namespace gobang::desktop {
namespace {

constexpr int min_width = 800;
constexpr int min_height = 600;
/// In a window larger than this, everything grows with it.
constexpr Vec natural_size{1060, 720};
constexpr Vec nowhere{-1, -1};

[[noreturn]] void fail_to_open() {
    throw std::runtime_error{tr("Cannot open a window: {}. Without a display, use gobang-cli.", SDL_GetError())};
}

SDL_Window* open_window() {
    SDL_Window* window = SDL_CreateWindow("Gobang", 0, 0, min_width, min_height,
                                          SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN);
    if (!window) fail_to_open();
    SDL_SetWindowMinimumSize(window, min_width, min_height);
    return window;
}

std::optional<Key> key_of(SDL_Keycode code) {
    switch (code) {
        case SDLK_LEFT: return Key::left;
        case SDLK_RIGHT: return Key::right;
        case SDLK_UP: return Key::up;
        case SDLK_DOWN: return Key::down;
        case SDLK_HOME: return Key::home;
        case SDLK_END: return Key::end;
        case SDLK_RETURN:
        case SDLK_KP_ENTER: return Key::enter;
        case SDLK_SPACE: return Key::space;
        case SDLK_ESCAPE: return Key::escape;
        case SDLK_TAB: return Key::tab;
        case SDLK_BACKSPACE: return Key::backspace;
        case SDLK_DELETE: return Key::del;
        case SDLK_a: return Key::a;
        case SDLK_c: return Key::c;
        case SDLK_d: return Key::d;
        case SDLK_s: return Key::s;
        case SDLK_v: return Key::v;
        case SDLK_w: return Key::w;
        case SDLK_x: return Key::x;
        case SDLK_y: return Key::y;
        case SDLK_z: return Key::z;
        default: return std::nullopt;
    }
}

Input key_input(const SDL_Keysym& pressed) {
    const auto key = key_of(pressed.sym);
    if (!key) return {};
    return KeyPressed{*key, (pressed.mod & KMOD_SHIFT) != 0, (pressed.mod & (KMOD_CTRL | KMOD_GUI)) != 0};
}

/// Copies and frees a string that SDL has handed over.
std::string take_string(char* text) {
    std::string copy = text ? text : "";
    SDL_free(text);
    return copy;
}

}  // namespace

Window::Video::Video() {
    // On X11, SDL leaves the old title in place if the locale cannot spell the new one.
    std::setlocale(LC_CTYPE, "C.UTF-8");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");
    SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
    // Sizes are then in points on Windows too, and follow each monitor's scale. The software renderer would
    // fill only a corner of such a window.
    const char* renderer = SDL_GetHint(SDL_HINT_RENDER_DRIVER);
    if (!renderer || SDL_strcasecmp(renderer, "software") != 0) SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");
    if (SDL_Init(SDL_INIT_VIDEO) != 0) fail_to_open();
    // With no display SDL falls back on a window that nobody can see.
    if (std::string_view{SDL_GetCurrentVideoDriver()} == "offscreen") {
        SDL_Quit();
        SDL_SetError("%s", tr("no display was found").c_str());
        fail_to_open();
    }
    SDL_StopTextInput();
}

Window::Video::~Video() { SDL_Quit(); }

Window::Window()
    : window_{open_window(), SDL_DestroyWindow},
      renderer_{SDL_CreateRenderer(window_.get(), -1, 0), SDL_DestroyRenderer},
      canvas_{renderer_.get()} {
    if (!renderer_) fail_to_open();
}

void Window::show(std::optional<Vec> size) {
    SDL_Rect screen{0, 0, min_width, min_height};
    SDL_GetDisplayUsableBounds(0, &screen);
    const Vec wanted = size.value_or(Vec{std::min(screen.w * 0.9F, screen.h * 1.2F), screen.h * 0.8F});
    SDL_SetWindowSize(window_.get(), std::min<int>(wanted.x, screen.w), std::min<int>(wanted.y, screen.h));
    SDL_SetWindowPosition(window_.get(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED);
    SDL_ShowWindow(window_.get());
}

std::optional<Vec> Window::size() const {
    if (SDL_GetWindowFlags(window_.get()) & (SDL_WINDOW_MAXIMIZED | SDL_WINDOW_FULLSCREEN)) return std::nullopt;
    int width = 0;
    int height = 0;
    SDL_GetWindowSize(window_.get(), &width, &height);
    return Vec{static_cast<float>(width), static_cast<float>(height)};
}

std::vector<Input> Window::wait(std::optional<Instant> deadline) {
    const auto left = deadline ? std::chrono::ceil<Millis>(*deadline - Instant::clock::now()) : Millis{};
    const int timeout_ms = deadline ? static_cast<int>(std::max(left, Millis{}).count()) : -1;
    std::vector<Input> inputs;
    SDL_Event event;
    for (int more = SDL_WaitEventTimeout(&event, timeout_ms); more; more = SDL_PollEvent(&event)) {
        Input input = translate(event);
        if (std::holds_alternative<std::monostate>(input)) continue;
        // Of a run of movements only the last matters.
        const auto moves = [](const Input& some) { return std::holds_alternative<PointerMoved>(some); };
        if (moves(input) && !inputs.empty() && moves(inputs.back())) inputs.pop_back();
        inputs.push_back(std::move(input));
    }
    return inputs;
}

Input Window::translate(const SDL_Event& event) {
    const auto place = [&](int x, int y) { return Vec{x * units_per_point_, y * units_per_point_}; };
    switch (event.type) {
        case SDL_MOUSEMOTION: return PointerMoved{place(event.motion.x, event.motion.y)};
        case SDL_MOUSEBUTTONDOWN:
            if (event.button.button != SDL_BUTTON_LEFT) break;
            return PointerPressed{place(event.button.x, event.button.y), event.button.clicks};
        case SDL_MOUSEBUTTONUP:
            if (event.button.button != SDL_BUTTON_LEFT) break;
            return PointerReleased{place(event.button.x, event.button.y)};
        case SDL_MOUSEWHEEL: return Scrolled{event.wheel.preciseY};
        case SDL_KEYDOWN: return key_input(event.key.keysym);
        case SDL_TEXTINPUT: return TextTyped{event.text.text};
        case SDL_TEXTEDITING: return TextComposed{event.edit.text};
        case SDL_TEXTEDITING_EXT: return TextComposed{take_string(event.editExt.text)};
        case SDL_DROPFILE: return FileDropped{take_string(event.drop.file)};
        case SDL_DROPTEXT: SDL_free(event.drop.file); break;
        case SDL_RENDER_DEVICE_RESET: canvas_.reset(); break;
        case SDL_QUIT: closed_ = true; break;
        case SDL_WINDOWEVENT:
            if (event.window.event == SDL_WINDOWEVENT_LEAVE) return PointerMoved{nowhere};
            canvas_.expose();
            break;
        default: break;
    }
    return {};
}

void Window::wake() {
    SDL_Event event{};
    event.type = SDL_USEREVENT;
    SDL_PushEvent(&event);
}

void Window::begin_frame() {
    int width = 0;
    int height = 0;
    int points = 0;
    SDL_GetRendererOutputSize(renderer_.get(), &width, &height);
    SDL_GetWindowSize(window_.get(), &points, nullptr);
    const Vec pixels{static_cast<float>(width), static_cast<float>(height)};
    const float density = pixels.x / std::max(points, 1);
    const float scale = std::max({1.0F, density, std::min(pixels.x / natural_size.x, pixels.y / natural_size.y)});
    units_per_point_ = density / scale;
    canvas_.begin(pixels, scale);
}

void Window::set_title(const std::string& title) {
    if (title != SDL_GetWindowTitle(window_.get())) SDL_SetWindowTitle(window_.get(), title.c_str());
}

void Window::set_icon(const Shader& shader) {
    constexpr int side = 64;
    if (const auto icon = shaded(shader, side, side)) SDL_SetWindowIcon(window_.get(), icon.get());
}

bool Window::has_focus() const { return SDL_GetKeyboardFocus() == window_.get(); }

void Window::ask_for_attention() {
    if (!has_focus()) SDL_FlashWindow(window_.get(), SDL_FLASH_UNTIL_FOCUSED);
}

void Window::set_caret(std::optional<Rect> caret) {
    if (caret == caret_) return;
    if (caret && !caret_) SDL_StartTextInput();
    if (caret) {
        const auto points = [&](float length) { return static_cast<int>(length / units_per_point_); };
        SDL_Rect place{points(caret->x), points(caret->y), points(caret->w), points(caret->h)};
        SDL_SetTextInputRect(&place);
    } else {
        // Otherwise an input method would swallow the keys that move the board's cursor.
        SDL_StopTextInput();
    }
    caret_ = caret;
}

std::string Window::clipboard() { return take_string(SDL_GetClipboardText()); }

void Window::set_clipboard(const std::string& text) { SDL_SetClipboardText(text.c_str()); }

void Window::open_in_browser(const std::string& url) { SDL_OpenURL(url.c_str()); }

void Window::show_failure(const std::string& text) {
    SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Gobang", text.c_str(), nullptr);
}

}  // namespace gobang::desktop

#include <array>
#include <clocale>
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <system_error>
#include <utility>

#include <fcntl.h>
#include <histedit.h>
#include <poll.h>
#include <termios.h>
#include <unistd.h>

#include "common/platform/console.hpp"

namespace gobang {
namespace {

constexpr int remembered_lines = 100;

/// libedit, fed a key at a time.
class Editor {
public:
    Editor() {
        // All text here is UTF-8, and this locale needs no files on the machine.
        std::setlocale(LC_CTYPE, "C.UTF-8");
        line_.reset(el_init("gobang-cli", stdin, stdout, stderr));
        HistEvent ignored;
        history(history_.get(), &ignored, H_SETSIZE, remembered_lines);
        el_set(line_.get(), EL_HIST, history, history_.get());
        el_set(line_.get(), EL_CLIENTDATA, &prompt);
        el_set(line_.get(), EL_PROMPT, prompt_of);
        el_set(line_.get(), EL_EDITOR, "emacs");
        el_set(line_.get(), EL_SIGNAL, 1);
        el_set(line_.get(), EL_UNBUFFERED, 1);
    }
    Editor(const Editor&) = delete;
    Editor& operator=(const Editor&) = delete;
    ~Editor() {
        clear();
        el_set(line_.get(), EL_UNBUFFERED, 0);
    }

    /// Takes one key. Returns the line with its end if that finished it, else an empty text; nothing at the end of
    /// input.
    std::optional<std::string> read() {
        constexpr char control_d = 4;
        int length = 0;
        const char* typed = el_gets(line_.get(), &length);
        // What lies past the length is left over from earlier lines.
        std::string text = typed && length > 0 ? std::string(typed, length) : "";
        if (length < 0 || text.starts_with(control_d)) return std::nullopt;
        if (!text.ends_with('\n')) return "";
        HistEvent ignored;
        history(history_.get(), &ignored, H_ENTER, text.substr(0, text.size() - 1).c_str());
        el_set(line_.get(), EL_UNBUFFERED, 0);
        el_set(line_.get(), EL_UNBUFFERED, 1);
        return text;
    }

    static void clear() { std::cout << "\r\033[K" << std::flush; }
    void redraw() { el_set(line_.get(), EL_REFRESH); }

    std::string prompt = "> ";

private:
    static const char* prompt_of(EditLine* line) {
        void* text = nullptr;
        el_get(line, EL_CLIENTDATA, &text);
        return static_cast<const std::string*>(text)->c_str();
    }

    std::unique_ptr<History, void (*)(History*)> history_{history_init(), history_end};
    std::unique_ptr<EditLine, void (*)(EditLine*)> line_{nullptr, el_end};
};

}  // namespace

class Console::Streams {
public:
    Streams() {
        if (::pipe2(bell_.data(), O_CLOEXEC | O_NONBLOCK) != 0) throw std::system_error{errno, std::generic_category()};
        if (input_is_terminal() && output_is_terminal()) editor.emplace();
    }
    Streams(const Streams&) = delete;
    Streams& operator=(const Streams&) = delete;
    ~Streams() {
        for (const int end : bell_) ::close(end);
    }

    std::optional<Input> receive(std::optional<Millis> timeout, bool reading) {
        std::array<pollfd, 2> sources{{{bell_[0], POLLIN, 0}, {reading ? STDIN_FILENO : -1, POLLIN, 0}}};
        if (::poll(sources.data(), sources.size(), timeout ? static_cast<int>(timeout->count()) : -1) <= 0)
            return std::nullopt;
        if (sources[0].revents != 0) read_from(bell_[0]);
        if (sources[1].revents == 0) return std::nullopt;
        return Input{editor && (sources[1].revents & POLLHUP) == 0 ? editor->read() : read_from(STDIN_FILENO)};
    }

    // A full pipe will wake the reader just as well.
    void wake() const { std::ignore = ::write(bell_[1], "!", 1); }

    std::optional<Editor> editor;

private:
    static std::optional<std::string> read_from(int source) {
        std::array<char, max_typed_bytes> bytes{};
        const auto length = ::read(source, bytes.data(), bytes.size());
        if (length <= 0) return std::nullopt;
        return std::string(bytes.data(), length);
    }

    std::array<int, 2> bell_{};
};

Console::Console() : streams_{std::make_unique<Streams>()} {}
Console::~Console() = default;

std::optional<Console::Input> Console::receive(std::optional<Millis> timeout, bool reading) {
    return streams_->receive(timeout, reading);
}

void Console::wake() { streams_->wake(); }

void Console::print(std::string_view text) {
    if (streams_->editor) Editor::clear();
    std::cout << text << std::flush;
    if (streams_->editor) streams_->editor->redraw();
}

void Console::set_prompt(const std::string& prompt) {
    if (streams_->editor && std::exchange(streams_->editor->prompt, prompt) != prompt) print("");
}

bool Console::input_is_terminal() { return ::isatty(STDIN_FILENO) != 0; }

bool Console::output_is_terminal() {
    const char* kind = std::getenv("TERM");
    return ::isatty(STDOUT_FILENO) && kind && std::string_view{kind} != "dumb";
}

std::string Console::read_unseen(std::string_view prompt) {
    termios usual{};
    ::tcgetattr(STDIN_FILENO, &usual);
    termios hidden = usual;
    hidden.c_lflag = (hidden.c_lflag & ~static_cast<tcflag_t>(ECHO)) | ECHONL;
    ::tcsetattr(STDIN_FILENO, TCSANOW, &hidden);
    std::cerr << prompt << ' ';
    std::string secret = read_line();
    ::tcsetattr(STDIN_FILENO, TCSANOW, &usual);
    return secret;
}

bool Console::interactive() const { return streams_->editor.has_value(); }

}  // namespace gobang

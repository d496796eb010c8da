#include <array>
#include <iostream>
#include <thread>
#include <utility>

#include "common/platform/console.hpp"
#include "common/platform/windows.hpp"

namespace gobang {
namespace {

/// A console's keys, one at a time and unseen. Windows' own line editor could not draw its line again after a message.
class Keys {
public:
    Keys() {
        ::GetConsoleMode(input_, &usual_);
        ::SetConsoleMode(input_, usual_ & ~DWORD{ENABLE_LINE_INPUT | ENABLE_ECHO_INPUT});
    }
    Keys(const Keys&) = delete;
    Keys& operator=(const Keys&) = delete;
    ~Keys() { ::SetConsoleMode(input_, usual_); }

    /// Waits for one event. Gives the line with its end if that finished it, else an empty text; nothing at the end of
    /// input.
    std::optional<std::string> read() {
        constexpr wchar_t control_d = 4;
        constexpr wchar_t control_z = 26;
        constexpr wchar_t escape = 27;
        INPUT_RECORD event{};
        DWORD count = 0;
        if (!::ReadConsoleInputW(input_, &event, 1, &count)) return std::nullopt;
        if (event.EventType != KEY_EVENT || !event.Event.KeyEvent.bKeyDown) return "";
        const wchar_t key = event.Event.KeyEvent.uChar.UnicodeChar;
        if ((key == control_d || key == control_z) && line_.empty()) return std::nullopt;
        if (key == escape) line_.clear();
        if (key == '\b' && !line_.empty())
            line_.resize(line_.size() - (line_.size() > 1 && IS_LOW_SURROGATE(line_.back()) ? 2 : 1));
        if (key >= ' ' && line_.size() < Console::max_typed_bytes / 3) line_ += key;
        if (key != '\r') return "";
        std::string text = typed() + '\n';
        line_.clear();
        return text;
    }

    std::string typed() const {
        std::array<char, Console::max_typed_bytes> text{};
        const int length = ::WideCharToMultiByte(CP_UTF8, 0, line_.data(), static_cast<int>(line_.size()), text.data(),
                                                 text.size(), nullptr, nullptr);
        return {text.data(), static_cast<std::size_t>(length)};
    }

private:
    HANDLE input_ = ::GetStdHandle(STD_INPUT_HANDLE);
    DWORD usual_ = 0;
    std::wstring line_;
};

/// Windows cannot wait for a pipe beside other things, so a thread reads it, a piece at a time when asked.
struct PipeReader {
    static std::shared_ptr<PipeReader> start() {
        auto reader = std::make_shared<PipeReader>();
        std::thread{[reader] {
            while (::WaitForSingleObject(reader->wanted.get(), INFINITE) == WAIT_OBJECT_0) {
                std::array<char, Console::max_typed_bytes> bytes{};
                DWORD length = 0;
                ::ReadFile(::GetStdHandle(STD_INPUT_HANDLE), bytes.data(), bytes.size(), &length, nullptr);
                reader->piece = length > 0 ? std::optional{std::string(bytes.data(), length)} : std::nullopt;
                ::SetEvent(reader->ready.get());
            }
        }}.detach();
        return reader;
    }

    Handle wanted{::CreateEventW(nullptr, FALSE, FALSE, nullptr)};
    Handle ready{::CreateEventW(nullptr, FALSE, FALSE, nullptr)};
    /// The thread's from `wanted` to `ready`.
    std::optional<std::string> piece;
    bool asked = false;
};

}  // namespace

class Console::Streams {
public:
    Streams() {
        if (input_is_terminal()) keys.emplace();
        draw();
    }
    Streams(const Streams&) = delete;
    Streams& operator=(const Streams&) = delete;
    ~Streams() { clear(); }

    std::optional<Input> receive(std::optional<Millis> timeout, bool reading) {
        if (reading && !keys) {
            if (!pipe_) pipe_ = PipeReader::start();
            if (!std::exchange(pipe_->asked, true)) ::SetEvent(pipe_->wanted.get());
        }
        const std::array<HANDLE, 2> sources{bell_.get(), pipe_ ? pipe_->ready.get() : ::GetStdHandle(STD_INPUT_HANDLE)};
        if (::WaitForMultipleObjects(reading ? 2 : 1, sources.data(), FALSE, timeout ? timeout->count() : INFINITE) !=
            WAIT_OBJECT_0 + 1)
            return std::nullopt;
        if (pipe_) {
            pipe_->asked = false;
            return Input{pipe_->piece};
        }
        const std::string before = keys->typed();
        Input input{keys->read()};
        const bool is_entered = input.text && !input.text->empty();
        if (is_entered && is_drawn()) std::cout << '\n';
        if (is_entered || keys->typed() != before) draw();
        return input;
    }

    void wake() const { ::SetEvent(bell_.get()); }
    bool is_drawn() const { return keys && is_console(::GetStdHandle(STD_OUTPUT_HANDLE)); }
    void clear() const {
        if (is_drawn()) std::cout << "\r\033[K" << std::flush;
    }
    void draw() const {
        clear();
        if (is_drawn()) std::cout << prompt << keys->typed() << std::flush;
    }

    std::optional<Keys> keys;
    std::string prompt = "> ";

private:
    Handle bell_{::CreateEventW(nullptr, FALSE, FALSE, nullptr)};
    std::shared_ptr<PipeReader> pipe_;
};

Console::Console() : streams_{std::make_unique<Streams>()} {}
Console::~Console() = default;

std::optional<Console::Input> Console::receive(std::optional<Millis> timeout, bool reading) {
    return streams_->receive(timeout, reading);
}

void Console::wake() { streams_->wake(); }

void Console::print(std::string_view text) {
    streams_->clear();
    std::cout << text << std::flush;
    streams_->draw();
}

void Console::set_prompt(const std::string& prompt) {
    if (std::exchange(streams_->prompt, prompt) != prompt) streams_->draw();
}

bool Console::interactive() const { return streams_->is_drawn(); }

bool Console::input_is_terminal() { return is_console(::GetStdHandle(STD_INPUT_HANDLE)); }

bool Console::output_is_terminal() { return is_console(::GetStdHandle(STD_OUTPUT_HANDLE)); }

std::string Console::read_unseen(std::string_view prompt) {
    Keys keys;
    std::cerr << prompt << ' ';
    std::optional<std::string> line = "";
    while (line && line->empty()) line = keys.read();
    std::cerr << '\n';
    return line ? line->substr(0, line->size() - 1) : "";
}

}  // namespace gobang

#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "common/base/time.hpp"

namespace gobang {

/// Standard input and output for a command that also waits for other things. At a terminal it edits lines.
class Console {
public:
    /// A longer line is cut, so that a stream with no line ends takes bounded memory.
    static constexpr std::size_t max_typed_bytes = 4096;

    Console();
    ~Console();

    /// Sleeps until a line is read, `wake` is called or the deadline passes. Unless `reading`, input is left alone.
    std::optional<std::string> wait(std::optional<Instant> deadline, bool reading);
    /// May be called from any thread.
    void wake();

    /// Prints above the line that is being typed.
    void print(std::string_view text);
    /// What stands before that line. It must be ASCII, and short.
    void set_prompt(const std::string& prompt);

    bool input_ended() const { return at_end_ && unread_.empty(); }
    bool interactive() const;
    /// Whether the output is a terminal whose user has not asked for NO_COLOR.
    static bool coloured();
    /// A line of input, which a terminal asks for and does not show. No console may exist meanwhile.
    static std::string read_secret(std::string_view prompt);
    static bool input_is_terminal();

private:
    std::optional<std::string> take_line();
    static std::string read_line();

    // These are each system's own.
    class Streams;
    struct Input {
        /// Nothing at the end of the input.
        std::optional<std::string> text;
    };
    /// Nothing if it was woken, or the time ran out.
    std::optional<Input> receive(std::optional<Millis> timeout, bool reading);
    static bool output_is_terminal();
    static std::string read_unseen(std::string_view prompt);

    std::unique_ptr<Streams> streams_;
    std::string unread_;
    bool at_end_ = false;
};

}  // namespace gobang

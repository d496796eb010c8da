#pragma once

#include <cstdlib>

#include <fcntl.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "tests/client/tables.hpp"

namespace gobang::client {

/// The program on a pseudo-terminal.
class Typist {
public:
    Typist(const std::filesystem::path& home, test::Arguments words)
        : keyboard_{::posix_openpt(O_RDWR | O_NOCTTY | O_NONBLOCK | O_CLOEXEC)} {
        EXPECT_EQ(::unlockpt(keyboard_), 0);
        const winsize size{.ws_row = 50, .ws_col = 120, .ws_xpixel = 0, .ws_ypixel = 0};
        ::ioctl(keyboard_, TIOCSWINSZ, &size);
        words = test::cli(std::move(words));
        words.insert(words.begin(), {"sh", "-c", R"(exec "$@" <"$0" >"$0" 2>&1)", ::ptsname(keyboard_)});
        process.emplace(words, test::Environment{{"TERM", "xterm"}, {"NO_COLOR", "1"}, {"HOME", home}});
    }
    Typist(const Typist&) = delete;
    Typist& operator=(const Typist&) = delete;
    ~Typist() { ::close(keyboard_); }

    void type(const std::string& line) const {
        EXPECT_GT(::write(keyboard_, (line + '\n').data(), line.size() + 1), 0);
    }

    /// Whether the text has appeared since the last one that was seen.
    bool sees(std::string_view text) {
        std::array<char, 4096> bytes{};
        for (ssize_t count = 0; (count = ::read(keyboard_, bytes.data(), bytes.size())) > 0;)
            screen.append(bytes.data(), count);
        const auto place = screen.find(text, seen_);
        if (place != std::string::npos) seen_ = place + text.size();
        return place != std::string::npos;
    }

    std::optional<test::Process> process;
    std::string screen;

private:
    int keyboard_;
    std::size_t seen_ = 0;
};

class AtATerminal : public WithServer {
protected:
    void start(test::Arguments words) { ada.emplace(devices / "home", std::move(words)); }

    test::Arguments as_ada(test::Arguments words) const {
        words.insert(words.end(), {"--server", server.address(), "--name", "ada"});
        return words;
    }

    testing::AssertionResult shows(std::string_view text) {
        return testing::AssertionResult{soon([&] { return ada->sees(text); })} << ada->screen;
    }

    testing::AssertionResult answers(const std::string& typed, std::string_view text) {
        ada->type(typed);
        return shows(text);
    }

    /// As a script runs it, on Ada's device.
    test::Finished piped(test::Arguments words, const std::string& input = "") const {
        words.insert(words.begin(), test::program("gobang-cli"));
        return test::run(as_ada(words), {{"HOME", devices / "home"}}, input);
    }

    /// Ada sits down with White in Bob's room.
    void meet_bob(protocol::Terms terms = {}) {
        bob.emplace(connect({.name = "bob"}), protocol::Create{terms});
        ASSERT_TRUE(soon([&] { return bob->seat().has_value(); }));
        start(as_ada({"play", "--join", bob->room()}));
        ASSERT_TRUE(soon([&] { return bob->my_turn(); }));
        bob->submit(stone_at("h8"));
        ASSERT_TRUE(shows("Your turn"));
    }

    std::optional<Typist> ada;
    std::optional<OnlineTable> bob;
};

}  // namespace gobang::client

#pragma once

#include <csignal>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "tests/support/temp_folder.hpp"

#ifdef _WIN32
// What `Process::signal` imitates there, beside SIGTERM.
enum : std::uint8_t { SIGKILL = 9, SIGCONT = 18, SIGSTOP = 19 };  // NOLINT(readability-identifier-naming)
#endif

namespace gobang::test {

using Arguments = std::vector<std::string>;
/// On top of the test's own environment, less its GOBANG_* and XDG_* variables, and with an empty HOME.
using Environment = std::map<std::string, std::string>;

/// The path of one of our programs.
std::string program(const std::string& name);
/// The command that runs gobang-cli in English.
Arguments cli(Arguments arguments);

/// A child, which is killed when this object or the test ends.
class Process {
public:
    explicit Process(const Arguments& command, const Environment& environment = {}, const std::string& input = "");
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    int pid() const { return pid_; }
    bool running();
    void signal(int number);
    /// The exit status, or 128 plus the signal that ended it.
    int wait();

    /// What it has written so far.
    std::string out() const { return contents(folder_ / "out"); }
    std::string err() const { return contents(folder_ / "err"); }

private:
    /// Each as NAME=VALUE.
    Arguments variables_for(Environment chosen) const;

    TempFolder folder_;
    int pid_ = 0;
#ifdef _WIN32
    void* handle_ = nullptr;
#endif
    std::optional<int> status_;
};

struct Finished {
    int status = 0;
    std::string out;
    std::string err;
};

Finished run(const Arguments& command, const Environment& environment = {}, const std::string& input = "");

}  // namespace gobang::test

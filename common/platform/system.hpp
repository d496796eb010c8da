#pragma once

// What the programs need of the operating system, beyond files and the network.

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

namespace gobang {

/// The first thing in each `main`. After it the standard streams carry bytes unchanged, and a console shows UTF-8.
void prepare_program();
/// Whether the program was started with no standard error at all.
bool errors_go_unseen();
/// Such as `zh_CN`, from a system that keeps it outside the environment. Otherwise it is empty.
std::string system_language();

/// Makes a closed pipe and a file at its size limit errors like any other, and allows all the connections it can.
void prepare_to_serve();

struct ServerSignals {
    int terminate;
    int interrupt;
    std::optional<int> reload;
};
extern const ServerSignals server_signals;

enum class Priority : std::uint8_t { low, idle };
void lower_thread_priority(Priority priority);

/// The program of that name beside this one, or else on the search path.
std::filesystem::path sibling_program(const std::string& name);

// For `Subprocess`, where Boost.Process has no way.

/// Lets the process tidy up first.
void ask_to_end(int process);

/// Has a signal that ends this program also kill the process group, which Ctrl-C does not reach. Nothing for none.
void take_along_on_signals(std::optional<int> group);

/// Not on Windows. Keeps all but the standard streams, such as a connection, from the program that this process is
/// about to become.
void withhold_open_files();

}  // namespace gobang

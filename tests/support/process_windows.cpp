#include <algorithm>
#include <array>

#include "common/platform/system.hpp"
#include "common/platform/windows.hpp"
#include "tests/support/process.hpp"

extern "C" LONG NTAPI NtSuspendProcess(HANDLE process);  // NOLINT(readability-identifier-naming)
extern "C" LONG NTAPI NtResumeProcess(HANDLE process);   // NOLINT(readability-identifier-naming)

namespace gobang::test {
namespace {

/// Quoted so that the program's C library finds the same words.
std::string command_line(const Arguments& command) {
    std::string line;
    for (const std::string& word : command) {
        line += '"';
        std::size_t slashes = 0;
        for (const char letter : word) {
            if (letter == '"') line.append(slashes + 1, '\\');
            slashes = letter == '\\' ? slashes + 1 : 0;
            line += letter;
        }
        line.append(slashes, '\\').append("\" ");
    }
    return line;
}

Handle inheritable(const std::filesystem::path& file, DWORD access) {
    SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
    return Handle{
        ::CreateFileW(file.c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE, &inherited, OPEN_ALWAYS, 0, nullptr)};
}

}  // namespace

Process::Process(const Arguments& command, const Environment& environment, const std::string& input) {
    std::ofstream{folder_ / "in", std::ios::binary} << input;
    const std::array streams{inheritable(folder_ / "in", GENERIC_READ), inheritable(folder_ / "out", GENERIC_WRITE),
                             inheritable(folder_ / "err", GENERIC_WRITE)};
    STARTUPINFOA start{};
    start.cb = sizeof start;
    start.dwFlags = STARTF_USESTDHANDLES;
    start.hStdInput = streams[0].get();
    start.hStdOutput = streams[1].get();
    start.hStdError = streams[2].get();
    std::string variables;
    for (const std::string& variable : variables_for(environment)) variables += variable + '\0';

    PROCESS_INFORMATION child{};
    std::string line = command_line(command);
    if (!::CreateProcessA(nullptr, line.data(), nullptr, nullptr, TRUE, 0, variables.data(), nullptr, &start, &child))
        throw std::system_error{last_error(), command.front()};
    ::CloseHandle(child.hThread);
    handle_ = child.hProcess;
    pid_ = static_cast<int>(child.dwProcessId);
}

Process::~Process() {
    signal(SIGKILL);
    ::WaitForSingleObject(handle_, INFINITE);
    ::CloseHandle(handle_);
}

bool Process::running() {
    if (DWORD status = 0; ::WaitForSingleObject(handle_, 0) == WAIT_OBJECT_0 && ::GetExitCodeProcess(handle_, &status))
        status_ = static_cast<int>(status);
    return !status_;
}

void Process::signal(int number) {
    if (!running()) return;
    switch (number) {
        case SIGTERM: ask_to_end(pid_); break;
        case SIGSTOP: NtSuspendProcess(handle_); break;
        case SIGCONT: NtResumeProcess(handle_); break;
        default: ::TerminateProcess(handle_, 128 + number);
    }
}

}  // namespace gobang::test

#include <array>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <thread>

#include <fcntl.h>
#include <io.h>

#include "common/platform/system.hpp"
#include "common/platform/windows.hpp"

namespace gobang {
namespace {

/// Windows has no signal for another process, so a server waits for this event.
std::wstring stop_event_of(DWORD process) { return L"Local\\gobang-stop-" + std::to_wstring(process); }

BOOL WINAPI stop_when_console_closes(DWORD event) {
    if (event == CTRL_C_EVENT) return FALSE;
    std::raise(SIGTERM);
    // The process is ended as soon as this returns.
    ::Sleep(INFINITE);
    return TRUE;
}

void restore_code_page() {
    static const UINT usual = ::GetConsoleOutputCP();
    ::SetConsoleOutputCP(usual);
}

}  // namespace

void prepare_program() {
    // A program with a window has no streams of its own, but its --help should reach the console that started it.
    if (!::GetStdHandle(STD_OUTPUT_HANDLE) && ::AttachConsole(ATTACH_PARENT_PROCESS)) {
        for (std::FILE* stream : {stdout, stderr}) std::ignore = std::freopen("CONOUT$", "w", stream);
    }
    if (!::_isatty(::_fileno(stdin))) ::_setmode(::_fileno(stdin), _O_BINARY);
    for (std::FILE* stream : {stdout, stderr}) {
        ::_setmode(::_fileno(stream), _O_BINARY);
        // With no buffer, a console would get each byte of a character by itself.
        if (::_isatty(::_fileno(stream))) std::setvbuf(stream, nullptr, _IOFBF, BUFSIZ * 64);
    }
    if (::_isatty(::_fileno(stdout))) std::cout << std::unitbuf;
    restore_code_page();
    std::atexit(restore_code_page);
    ::SetConsoleOutputCP(CP_UTF8);
    HANDLE output = ::GetStdHandle(STD_OUTPUT_HANDLE);
    if (DWORD mode = 0; ::GetConsoleMode(output, &mode))
        ::SetConsoleMode(output, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

bool errors_go_unseen() { return !::GetStdHandle(STD_ERROR_HANDLE); }

std::string system_language() {
    std::array<wchar_t, LOCALE_NAME_MAX_LENGTH> name{};
    ::LCIDToLocaleName(::GetUserDefaultUILanguage(), name.data(), name.size(), 0);
    std::string language;
    for (const wchar_t letter : std::wstring_view{name.data()})
        language += letter == '-' ? '_' : static_cast<char>(letter);
    return language;
}

void prepare_to_serve() {
    ::SetConsoleCtrlHandler(stop_when_console_closes, TRUE);
    HANDLE stop = ::CreateEventW(nullptr, TRUE, FALSE, stop_event_of(::GetCurrentProcessId()).c_str());
    std::thread{[stop] {
        if (::WaitForSingleObject(stop, INFINITE) == WAIT_OBJECT_0) std::raise(SIGTERM);
    }}.detach();
}

const ServerSignals server_signals{SIGTERM, SIGINT, std::nullopt};

void lower_thread_priority(Priority priority) {
    ::SetThreadPriority(::GetCurrentThread(),
                        priority == Priority::idle ? THREAD_PRIORITY_IDLE : THREAD_PRIORITY_BELOW_NORMAL);
}

std::filesystem::path sibling_program(const std::string& name) {
    constexpr DWORD longest_path = 32768;
    std::wstring own(longest_path, L'\0');
    own.resize(::GetModuleFileNameW(nullptr, own.data(), longest_path));
    const auto beside = std::filesystem::path{own}.replace_filename(name + ".exe");
    std::error_code error;
    return std::filesystem::exists(beside, error) ? beside : std::filesystem::path{name};
}

void ask_to_end(int process) {
    if (const Handle stop{::OpenEventW(EVENT_MODIFY_STATE, FALSE, stop_event_of(process).c_str())}) {
        ::SetEvent(stop.get());
    } else if (const Handle unready{::OpenProcess(PROCESS_TERMINATE, FALSE, process)}) {
        ::TerminateProcess(unready.get(), EXIT_FAILURE);
    }
}

// The job's handle closes with this program, however that ends.
void take_along_on_signals(std::optional<int> group) {
    static Handle job;
    job.reset(group ? ::CreateJobObjectW(nullptr, nullptr) : nullptr);
    if (!job) return;
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    ::SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits);
    const Handle leader{::OpenProcess(PROCESS_SET_QUOTA | PROCESS_TERMINATE, FALSE, *group)};
    ::AssignProcessToJobObject(job.get(), leader.get());
}

}  // namespace gobang

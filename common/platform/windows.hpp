#pragma once

// What the files for Windows share.

#include <memory>
#include <system_error>

#include <windows.h>

namespace gobang {

struct CloseWindowsHandle {
    void operator()(HANDLE handle) const { ::CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, CloseWindowsHandle>;

inline std::error_code last_error() { return {static_cast<int>(::GetLastError()), std::system_category()}; }

inline bool is_console(HANDLE stream) {
    DWORD mode = 0;
    return ::GetConsoleMode(stream, &mode) != 0;
}

}  // namespace gobang

#include <array>
#include <cstdlib>
#include <thread>

#include "common/platform/error_text.hpp"
#include "common/platform/files.hpp"
#include "common/platform/windows.hpp"
#include "common/text/translate.hpp"

namespace gobang {
namespace {

namespace fs = std::filesystem;

/// Others may go on writing and renaming it, as on other systems.
constexpr DWORD share_all = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

Handle open_file(const fs::path& path, DWORD access, DWORD disposition, DWORD sharing = share_all, DWORD flags = 0) {
    HANDLE file = ::CreateFileW(path.c_str(), access, sharing, nullptr, disposition, flags, nullptr);
    return Handle{file == INVALID_HANDLE_VALUE ? nullptr : file};
}

std::error_code write_new(const fs::path& path, std::string_view content) {
    const Handle file = open_file(path, GENERIC_WRITE, CREATE_NEW);
    DWORD written = 0;
    return file && ::WriteFile(file.get(), content.data(), content.size(), &written, nullptr) ? std::error_code{}
                                                                                              : last_error();
}

/// A virus scanner or an indexer holds a new file for a moment, and Windows renames none that is held.
bool rename_durably(const fs::path& from, const fs::path& to) {
    constexpr int tries = 40;
    for (int left = tries;; --left) {
        if (::MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)) return true;
        const DWORD cause = ::GetLastError();
        if (left == 0 || (cause != ERROR_SHARING_VIOLATION && cause != ERROR_ACCESS_DENIED)) return false;
        std::this_thread::sleep_for(std::chrono::milliseconds{25});
    }
}

fs::path folder_in(const wchar_t* variable) {
    const wchar_t* folder = ::_wgetenv(variable);
    return folder ? folder : L".";
}

}  // namespace

FileResult<std::string> read_file(const fs::path& path, std::size_t max_bytes) {
    if (std::error_code unknown; fs::is_directory(path, unknown))
        return cannot_read(path, error_text(std::make_error_code(std::errc::is_a_directory)));
    const Handle file = open_file(path, GENERIC_READ, OPEN_EXISTING);
    if (!file) return cannot_read(path, error_text(last_error()));
    std::string content;
    std::array<char, 65536> chunk{};
    while (content.size() <= max_bytes) {
        DWORD length = 0;
        if (!::ReadFile(file.get(), chunk.data(), chunk.size(), &length, nullptr) &&
            ::GetLastError() != ERROR_BROKEN_PIPE)
            return cannot_read(path, error_text(last_error()));
        if (length == 0) return content;
        content.append(chunk.data(), length);
    }
    return too_large_to_read(path, max_bytes);
}

// A file has the permissions of its folder, which under %APPDATA% are the user's alone.
FileResult<> replace_file(const fs::path& path, std::string_view content, Readers /*readers*/) {
    std::error_code ignored;
    if (fs::is_directory(path, ignored)) return cannot_write(path, tr("it is not a plain file"));
    const fs::path draft = draft_beside(path);
    const std::error_code error = write_new(draft, content);
    auto result = error ? cannot_write(path, error_text(error)) : publish_file(draft, path);
    if (!result) fs::remove(draft, ignored);
    return result;
}

FileResult<> publish_file(const fs::path& from, const fs::path& to) {
    if (flush_to_disk(from) && rename_durably(from, to)) return {};
    return cannot_write(to, error_text(last_error()));
}

bool flush_to_disk(const fs::path& path) {
    const Handle file = open_file(path, GENERIC_WRITE, OPEN_EXISTING);
    return file && ::FlushFileBuffers(file.get());
}

tl::expected<std::shared_ptr<void>, std::error_code> lock_folder(const fs::path& folder) {
    Handle lock = open_file(folder / "gobang.lock", GENERIC_WRITE, OPEN_ALWAYS, 0, FILE_FLAG_DELETE_ON_CLOSE);
    if (lock) return std::shared_ptr<void>{std::move(lock)};
    return tl::make_unexpected(::GetLastError() == ERROR_SHARING_VIOLATION
                                   ? std::make_error_code(std::errc::resource_unavailable_try_again)
                                   : last_error());
}

fs::path home_folder() { return folder_in(L"USERPROFILE"); }

fs::path user_data_folder() { return folder_in(L"APPDATA") / "Gobang"; }

fs::path user_config_folder() { return user_data_folder(); }

}  // namespace gobang

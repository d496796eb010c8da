// The header of the dialogs needs those types.
#undef NOGDI

#include "client/desktop/platform/file_dialog.hpp"
#include "common/platform/windows.hpp"

// It needs the types of windows.h.
#include <commdlg.h>

namespace gobang::desktop {

std::optional<std::filesystem::path> system_file_dialog(const FileWish& wish) {
    const auto wide = [](const std::string& text) { return std::filesystem::path{text}.wstring(); };
    std::wstring patterns;
    for (const std::string& extension : wish.extensions)
        patterns += (patterns.empty() ? L"*" : L";*") + wide(extension);
    // Each kind is its name and its patterns, and each of those ends in a zero.
    const std::wstring kinds = patterns + L'\0' + patterns + L'\0' + L"*.*" + L'\0' + L"*.*" + L'\0';
    const std::wstring title = wide(wish.title);
    const std::wstring extension = wide(wish.extensions.front().substr(1));
    constexpr DWORD longest_path = 32768;
    std::wstring chosen = wide(wish.name_to_save);
    chosen.resize(longest_path);

    OPENFILENAMEW dialog{};
    dialog.lStructSize = sizeof dialog;
    dialog.hwndOwner = ::GetActiveWindow();
    dialog.lpstrFilter = kinds.c_str();
    dialog.lpstrFile = chosen.data();
    dialog.nMaxFile = longest_path;
    dialog.lpstrInitialDir = wish.folder.c_str();
    dialog.lpstrTitle = title.c_str();
    dialog.lpstrDefExt = extension.c_str();
    const bool saving = !wish.name_to_save.empty();
    dialog.Flags = OFN_NOCHANGEDIR | OFN_HIDEREADONLY | (saving ? OFN_OVERWRITEPROMPT : OFN_FILEMUSTEXIST);
    const BOOL confirmed = saving ? ::GetSaveFileNameW(&dialog) : ::GetOpenFileNameW(&dialog);
    return confirmed ? std::filesystem::path{chosen.c_str()} : std::filesystem::path{};
}

}  // namespace gobang::desktop

#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace gobang::desktop {

struct FileWish {
    std::string title;
    std::filesystem::path folder;
    /// Empty to open a file.
    std::string name_to_save;
    /// With their dots. The first is added to a name that has none.
    std::vector<std::string> extensions;
};

/// Waits for the user's choice, which is empty if they cancel. Nothing on a system with no dialog of its own.
std::optional<std::filesystem::path> system_file_dialog(const FileWish& wish);

}  // namespace gobang::desktop

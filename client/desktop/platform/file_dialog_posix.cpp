#include "client/desktop/platform/file_dialog.hpp"

namespace gobang::desktop {

// Each desktop has a different one, and none is sure to be installed.
std::optional<std::filesystem::path> system_file_dialog(const FileWish& /*wish*/) { return std::nullopt; }

}  // namespace gobang::desktop

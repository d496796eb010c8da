#include "common/platform/files.hpp"

#include <random>

#include "common/text/translate.hpp"
#include "common/text/unicode.hpp"

namespace gobang {

tl::unexpected<std::string> cannot_read(const std::filesystem::path& path, const std::string& cause) {
    return tl::unexpected<std::string>{tr("Cannot read {}: {}.", printable(path.string()), cause)};
}

tl::unexpected<std::string> too_large_to_read(const std::filesystem::path& path, std::size_t max_bytes) {
    return cannot_read(path, tr_count("it is larger than {} byte", "it is larger than {} bytes", max_bytes));
}

tl::unexpected<std::string> cannot_write(const std::filesystem::path& path, const std::string& cause) {
    return tl::unexpected<std::string>{tr("Cannot write {}: {}.", printable(path.string()), cause)};
}

std::filesystem::path draft_beside(const std::filesystem::path& path) {
    return path.parent_path() / fmt::format(".gobang-{:08x}.tmp", std::random_device{}());
}

}  // namespace gobang

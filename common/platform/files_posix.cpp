#include <array>
#include <cerrno>
#include <cstdlib>
#include <system_error>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/platform/error_text.hpp"
#include "common/platform/files.hpp"
#include "common/text/translate.hpp"

namespace gobang {
namespace {

namespace fs = std::filesystem;

class OpenFile {
public:
    OpenFile(const fs::path& path, int flags, mode_t mode = 0) : fd_{::open(path.c_str(), flags | O_CLOEXEC, mode)} {}
    OpenFile(const OpenFile&) = delete;
    OpenFile& operator=(const OpenFile&) = delete;
    ~OpenFile() {
        if (fd_ >= 0) ::close(fd_);
    }

    explicit operator bool() const { return fd_ >= 0; }
    int fd() const { return fd_; }

private:
    int fd_;
};

std::string errno_text() { return error_text({errno, std::generic_category()}); }

bool write_all(const OpenFile& file, std::string_view content) {
    while (!content.empty()) {
        const auto written = ::write(file.fd(), content.data(), content.size());
        if (written < 0 && errno != EINTR) return false;
        if (written > 0) content.remove_prefix(written);
    }
    return true;
}

fs::path xdg_folder(const char* variable, const char* under_home) {
    const char* chosen = std::getenv(variable);
    if (chosen && fs::path{chosen}.is_absolute()) return fs::path{chosen} / "gobang";
    return home_folder() / under_home / "gobang";
}

}  // namespace

FileResult<std::string> read_file(const fs::path& path, std::size_t max_bytes) {
    const OpenFile file{path, O_RDONLY};
    struct stat status{};
    if (!file || ::fstat(file.fd(), &status) != 0) return cannot_read(path, errno_text());
    std::string content;
    std::array<char, 65536> chunk{};
    while (static_cast<std::size_t>(status.st_size) <= max_bytes && content.size() <= max_bytes) {
        const auto length = ::read(file.fd(), chunk.data(), chunk.size());
        if (length == 0) return content;
        if (length < 0 && errno != EINTR) return cannot_read(path, errno_text());
        if (length > 0) content.append(chunk.data(), length);
    }
    return too_large_to_read(path, max_bytes);
}

FileResult<> replace_file(const fs::path& path, std::string_view content, Readers readers) {
    std::error_code error;
    const fs::path target = fs::is_symlink(path, error) ? fs::weakly_canonical(path, error) : path;
    struct stat old{};
    const bool exists = ::stat(target.c_str(), &old) == 0;
    if (exists && !S_ISREG(old.st_mode)) return cannot_write(path, tr("it is not a plain file"));

    const fs::path draft = draft_beside(target);
    const OpenFile file{draft, O_WRONLY | O_CREAT | O_EXCL, readers == Readers::owner ? 0600U : 0666U};
    if (!file) return cannot_write(path, errno_text());
    if (exists && readers == Readers::anyone) ::fchmod(file.fd(), old.st_mode & 0777U);
    auto result = write_all(file, content) ? publish_file(draft, target) : cannot_write(path, errno_text());
    if (!result) fs::remove(draft, error);
    return result;
}

FileResult<> publish_file(const fs::path& from, const fs::path& to) {
    const fs::path folder = to.has_parent_path() ? to.parent_path() : ".";
    if (flush_to_disk(from) && ::rename(from.c_str(), to.c_str()) == 0 && flush_to_disk(folder)) return {};
    return cannot_write(to, errno_text());
}

bool flush_to_disk(const fs::path& path) {
    const OpenFile file{path, O_RDONLY};
    return file && ::fsync(file.fd()) == 0;
}

tl::expected<std::shared_ptr<void>, std::error_code> lock_folder(const fs::path& folder) {
    auto file = std::make_shared<OpenFile>(folder, O_RDONLY | O_DIRECTORY);
    if (*file && ::access(folder.c_str(), W_OK | X_OK) == 0 && ::flock(file->fd(), LOCK_EX | LOCK_NB) == 0) return file;
    return tl::make_unexpected(std::error_code{errno, std::generic_category()});
}

fs::path home_folder() {
    const char* home = std::getenv("HOME");
    return home ? home : ".";
}

fs::path user_data_folder() { return xdg_folder("XDG_DATA_HOME", ".local/share"); }

fs::path user_config_folder() { return xdg_folder("XDG_CONFIG_HOME", ".config"); }

}  // namespace gobang

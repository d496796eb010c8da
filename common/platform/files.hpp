#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

#include <tl/expected.hpp>

namespace gobang {

/// A failure is a sentence for the user that names the path and the cause.
template <class T = void>
using FileResult = tl::expected<T, std::string>;

enum class Readers : std::uint8_t { anyone, owner };

/// Refuses a file, pipe or device that holds more than `max_bytes`.
FileResult<std::string> read_file(const std::filesystem::path& path, std::size_t max_bytes);

/// After a crash at any moment the path holds the old content or the new, whole. A link is followed.
FileResult<> replace_file(const std::filesystem::path& path, std::string_view content,
                          Readers readers = Readers::anyone);

/// Renames a finished file over `to` in the same folder, and waits until both are on disk.
FileResult<> publish_file(const std::filesystem::path& from, const std::filesystem::path& to);

bool flush_to_disk(const std::filesystem::path& path);

/// Keeps other processes that ask from a folder, which this one can write, until the last copy of the result is gone.
/// The system lets go however the process ends. Fails with `resource_unavailable_try_again` if another has it.
tl::expected<std::shared_ptr<void>, std::error_code> lock_folder(const std::filesystem::path& folder);

std::filesystem::path home_folder();
/// Where this user's Gobang data and settings belong, by the system's convention. Neither need exist yet.
std::filesystem::path user_data_folder();
std::filesystem::path user_config_folder();

// What each system's versions of those share.

tl::unexpected<std::string> cannot_read(const std::filesystem::path& path, const std::string& cause);
tl::unexpected<std::string> too_large_to_read(const std::filesystem::path& path, std::size_t max_bytes);
tl::unexpected<std::string> cannot_write(const std::filesystem::path& path, const std::string& cause);
/// An unused name in the same folder.
std::filesystem::path draft_beside(const std::filesystem::path& path);

}  // namespace gobang

#include "client/core/storage/stored.hpp"

#include "common/text/translate.hpp"
#include "common/text/unicode.hpp"
#include "protocol/json_line.hpp"

namespace gobang::client {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t max_stored_bytes = 64 * 1024;

}  // namespace

tl::unexpected<std::string> set_aside(const fs::path& path, std::string_view cause, std::string_view mark) {
    std::error_code error;
    fs::path aside = fmt::format("{}.{}", path.string(), mark);
    for (int copy = 2; fs::exists(aside, error); ++copy) aside = fmt::format("{}.{}-{}", path.string(), mark, copy);
    fs::rename(path, aside, error);
    if (error) return tl::make_unexpected(tr("{} cannot be used. {}", printable(path.string()), cause));
    return tl::make_unexpected(
        tr("A file could not be used and was set aside as {}. {}", printable(aside.string()), cause));
}

FileResult<bool> read_stored(const fs::path& path, const std::function<void(const protocol::JsonReader&)>& read) {
    if (std::error_code error; !fs::exists(path, error)) return false;
    const auto content = read_file(path, max_stored_bytes);
    if (!content) return set_aside(path, content.error());
    const auto object = protocol::parse_line(*content);
    if (!object) return set_aside(path, tr("It is not a JSON object in UTF-8."));
    try {
        const protocol::JsonReader field{*object};
        int version = 0;
        field("version", version);
        if (version > stored_version) return set_aside(path, tr("A later version of Gobang wrote it."), "newer");
        read(field);
    } catch (const protocol::BadField& fault) {
        return set_aside(path, fault.what());
    }
    return true;
}

FileResult<> write_stored(const fs::path& path, std::string_view content) {
    // If this fails, so does the writing, which names the cause.
    std::error_code ignored;
    fs::create_directories(path.parent_path(), ignored);
    return replace_file(path, content, Readers::owner);
}

}  // namespace gobang::client

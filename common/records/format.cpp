#include "common/records/format.hpp"

#include "common/text/unicode.hpp"

namespace gobang::records {

std::optional<Format> format_of(const std::filesystem::path& path) {
    const std::string extension = folded(path.extension().string());
    if (extension == ".xml") return Format::rif;
    return extension.empty() ? std::nullopt : from_name<Format>(std::string_view{extension}.substr(1));
}

}  // namespace gobang::records

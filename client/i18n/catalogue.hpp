#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace gobang::client {

/// Translations by their English text.
using Catalogue = std::map<std::string, std::string, std::less<>>;

/// Reads a gettext `.po` file. Of plural forms it keeps the first, which is all that Chinese has.
Catalogue parse_catalogue(std::string_view po);

/// A `.po` file of this folder, as compiled into the program.
std::optional<std::string_view> catalogue_file(std::string_view path);

}  // namespace gobang::client

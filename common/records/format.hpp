#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

#include "common/base/names.hpp"

namespace gobang::records {

/// docs/formats.md describes each. The name is also the file extension, except for `playok`, `c5` and `link`.
enum class Format : std::uint8_t { sgf, psq, rec, lib, pos, wb, playok, txt, sav, rif, c5, bdt, link };
constexpr auto names_of(Format /*tag*/) {
    return name_list("sgf", "psq", "rec", "lib", "pos", "wb", "playok", "txt", "sav", "rif", "c5", "bdt", "link");
}

/// The format that a file's extension, in either case, stands for.
std::optional<Format> format_of(const std::filesystem::path& path);

}  // namespace gobang::records

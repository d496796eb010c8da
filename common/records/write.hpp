#pragma once

#include <cstdint>
#include <filesystem>
#include <set>
#include <string>

#include "common/records/format.hpp"
#include "common/records/record.hpp"

namespace gobang::records {

/// A part of a record that a format has no place for.
enum class Loss : std::uint8_t { size, rule, opening, move_order, players, result, date };
constexpr auto names_of(Loss /*tag*/) {
    return name_list("size", "rule", "opening", "move_order", "players", "result", "date");
}

struct Writing {
    std::string bytes{};
    /// What would be different on reading the bytes back.
    std::set<Loss> losses{};
};

/// Our own format, which keeps all of a record. Several of these, joined, are a file of many games.
std::string write_sgf(const Record& record);

/// Refuses a format that Gobang only reads, or that cannot hold the record's stones.
RecordResult<Writing> write_record(const Record& record, Format format);

/// Writes in the format of the path's extension, and replaces any old file atomically.
RecordResult<std::set<Loss>> save_record(const std::filesystem::path& path, const Record& record);

}  // namespace gobang::records

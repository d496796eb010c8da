#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

#include "common/records/read.hpp"

namespace gobang::test {

/// Throws if the record is refused.
inline records::Reading opened_record(std::string_view bytes, const records::ReadOptions& options = {}) {
    auto reading = records::read_record(bytes, options);
    if (!reading) throw std::invalid_argument{reading.error()};
    return *reading;
}

/// The record's moves, or why it is refused.
inline std::string moves_in(std::string_view bytes, const records::ReadOptions& options = {}) {
    const auto reading = records::read_record(bytes, options);
    return reading ? to_string(reading->record.game().moves()) : reading.error();
}

inline std::string repeated(std::string_view text, std::size_t times) {
    std::string all;
    while (times-- > 0) all += text;
    return all;
}

}  // namespace gobang::test

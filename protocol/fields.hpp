#pragma once

// Each message lists its fields once, in a function `fields`, and the codec reads and writes from that list:
//
//     field(name, member)               required, unless the member is a std::optional, which is left out when empty
//     field.nullable(name, member)      a std::optional that is written as null when empty
//     field.or_default(name, member)    always written; keeps its default when absent
//     field.unless_empty(name, member)  a list that is left out when empty
//     field.flag(name, member)          a bool that is left out when false
//
// A `Range` after the member bounds a number, or the characters of a text. Without one, the schema says that a
// number from the server is not negative.

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>

#include "common/base/names.hpp"

namespace gobang::protocol {

struct Range {
    std::int64_t min = 0;
    std::int64_t max = 0;
};

inline constexpr Range unbounded{std::numeric_limits<std::int64_t>::min(), std::numeric_limits<std::int64_t>::max()};

/// A range that the schema states, but that a reader does not insist on.
struct Stated {
    std::int64_t min = 0;
    std::int64_t max = unbounded.max;

    constexpr operator Range() const { return unbounded; }
};

/// A tournament's score. It is written exactly, where other fractions are written in tenths.
struct Points {
    double value = 0;

    bool operator==(const Points&) const = default;
};

/// A value from a set that later servers may add to, so a client has to expect names that it does not know.
template <Named E>
class Open {
public:
    Open() = default;
    Open(E value) : known_{value} {}
    explicit Open(std::string_view name) : known_{from_name<E>(name)}, unknown_{known_ ? "" : name} {}

    std::optional<E> known() const { return known_; }
    std::string_view name() const { return known_ ? name_of(*known_) : unknown_; }

    bool operator==(const Open&) const = default;
    bool operator==(E value) const { return known_ == value; }

private:
    std::optional<E> known_ = E{};
    std::string unknown_;
};

}  // namespace gobang::protocol

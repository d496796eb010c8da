#pragma once

#include <map>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "common/base/names.hpp"
#include "common/text/numbers.hpp"

namespace gobang::engine::tune {

struct UsageError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Flags of the form `--name value`. Each is taken once, and whatever is wrong throws a `UsageError`.
class Arguments {
public:
    explicit Arguments(std::span<char*> words) {
        for (; !words.empty(); words = words.subspan(2)) {
            if (words.size() < 2) throw UsageError{std::string{words[0]} + " needs a value"};
            values_[words[0]].emplace_back(words[1]);
        }
    }

    /// Of a flag that may be repeated.
    std::vector<std::string> texts(const std::string& flag) {
        auto node = values_.extract(flag);
        return node ? std::move(node.mapped()) : std::vector<std::string>{};
    }

    std::optional<std::string> text(const std::string& flag) {
        const auto given = texts(flag);
        return given.empty() ? std::nullopt : std::optional{given.back()};
    }

    int number(const std::string& flag, int fallback, int lowest, int highest) {
        const auto given = text(flag);
        if (const auto value = given ? number_between(*given, lowest, highest) : fallback) return *value;
        throw UsageError{flag + " must be a number from " + std::to_string(lowest) + " to " + std::to_string(highest)};
    }

    template <Named E>
    std::optional<E> named(const std::string& flag) {
        const auto given = text(flag);
        if (given && !from_name<E>(*given)) throw UsageError{flag + " cannot be '" + *given + "'"};
        return given ? from_name<E>(*given) : std::nullopt;
    }

    void refuse_the_rest() const {
        if (!values_.empty()) throw UsageError{"this command has no flag " + values_.begin()->first};
    }

private:
    std::map<std::string, std::vector<std::string>> values_;
};

}  // namespace gobang::engine::tune

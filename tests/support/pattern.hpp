#pragma once

#include <regex>
#include <string>

#include <gmock/gmock.h>

namespace gobang::test {

/// A POSIX extended expression. On Windows, gMock's own matchers know no classes, counts or alternatives.
inline auto has_pattern(const std::string& pattern) {
    const auto finds = [expression = std::regex{pattern, std::regex::extended}](const std::string& text) {
        return std::regex_search(text, expression);
    };
    return testing::ResultOf("a match of " + pattern, finds, true);
}

}  // namespace gobang::test

#include "protocol/framing.hpp"

#include <gmock/gmock.h>

namespace gobang::protocol {
namespace {

using testing::ElementsAre;

std::vector<std::string> lines_of(std::string_view bytes, std::size_t chunk) {
    LineSplitter splitter;
    std::vector<std::string> lines;
    for (std::size_t at = 0; at < bytes.size() + chunk; at += chunk) {
        at < bytes.size() ? splitter.feed(bytes.substr(at, chunk)) : splitter.finish();
        for (auto line = splitter.next(); !line || *line; line = splitter.next()) {
            lines.emplace_back(line ? **line : name_of(line.error().code));
            if (!line) return lines;
        }
    }
    return lines;
}

TEST(Framing, LinesAreTheSameHoweverTheBytesArrive) {
    for (const std::size_t chunk : {1, 2, 3, 100}) {
        EXPECT_THAT(lines_of("\xEF\xBB\xBFone\r\n\r\n \t\ntwo\nlast", chunk), ElementsAre("one", "two", "last"));
    }
}

TEST(Framing, TheLimitIsOnTheLineWithoutItsEnd) {
    const std::string longest(max_line_bytes, 'x');
    for (const std::size_t chunk : {1, 1000, 1'000'000}) {
        EXPECT_THAT(lines_of(longest + "\r\nnext\n", chunk), ElementsAre(longest, "next"));
        EXPECT_THAT(lines_of("first\n" + longest + "x\nnext\n", chunk), ElementsAre("first", "too_large"));
    }
}

}  // namespace
}  // namespace gobang::protocol

#include "common/game.hpp"

#include <gtest/gtest.h>

#include "tests/common/moves.hpp"

namespace gobang::test {
namespace {

TEST(Game, EndsAsAPlayerExpects) {
    struct Row {
        const char* story;
        const char* moves;
        std::optional<Stone> winner;
    };
    for (const auto& row : {
             Row{"five in a row wins", "h8 a1 i8 a3 j8 a5 k8 a7 l8", Stone::black},
             Row{"six wins too", "h8 a1 i8 a3 j8 a5 l8 a7 m8 a9 k8", Stone::black},
             Row{"a row stops at the edge", "m8 a1 n8 a3 o8 a5 a9 a7 b9", std::nullopt},
         }) {
        Game game{Variant{}};
        for (const Move move : moves_of(row.moves)) game.play(move);
        EXPECT_EQ(game.outcome().value_or(Outcome{}).winner, row.winner) << row.story;
    }
}

}  // namespace
}  // namespace gobang::test

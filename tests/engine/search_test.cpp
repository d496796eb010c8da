#include <random>

#include <gmock/gmock.h>

#include "engine/gomocup/bench.hpp"
#include "engine/search/thinker.hpp"
#include "tests/common/random_game.hpp"
#include "tests/engine/brute_force.hpp"
#include "tests/engine/games.hpp"

namespace gobang::engine {
namespace {

constexpr std::size_t small_table = 1 << 18;

TEST(Search, FindsWhatAPlayerWould) {
    struct Puzzle {
        const char* story;
        Rule rule;
        const char* moves;
        const char* best;
    };
    const std::vector<Puzzle> puzzles{
        {"six wins in freestyle", Rule::freestyle, "h8 a1 i8 a2 j8 a3 l8 g8 m8 a4", "k8"},
        {"six is no win in standard", Rule::standard, "h8 a1 i8 a2 j8 a3 l8 g8 m8 a4", "a5"},
        {"a five shut in at both ends is no win in caro", Rule::caro, "h8 g8 i8 m8 j8 a1 k8 a2 o15 a3 o13 a4", "a5"},
        {"a four-three", Rule::freestyle, "h8 g8 i8 a1 j8 a15 k9 o15 k10 o1", "k8"},
        {"a four whose block is forbidden", Rule::renju, "g8 l12 f8 j10 h7 k11 h6 a1 m13", "i9"},
    };
    for (const auto& [story, rule, moves, best] : puzzles) {
        const Finding found = Thinker{small_table}.search(Position{test::game_after(moves, rule)}, {.depth = 6});
        EXPECT_EQ(to_string(point_of(found.move)), best) << story;
    }
}

TEST(Search, ShortWinsAreThoseThatBruteForceFinds) {
    std::mt19937 random{1};
    int wins = 0;
    for (int i = 0; i < 160; ++i) {
        const Game game = test::random_game({7, all_of<Rule>()[i % 4]}, 9 + i % 11, random);
        if (game.outcome()) continue;
        Position position{game};
        const Score score = Thinker{small_table}.search(position, {.depth = 8, .needs_score = true}).score;
        const std::string story = std::string{name_of(position.rule())} + ' ' + to_string(game.moves());
        if (wins_by_force(position, 5)) {
            EXPECT_TRUE(score.is_win()) << story;
            ++wins;
        } else {
            EXPECT_LT(score.value, Score::win_at(5).value) << story;
        }
    }
    EXPECT_GT(wins, 20);
}

TEST(Search, KeepsToItsNodes) {
    const Finding found = Thinker{small_table}.search(Position{test::game_after("h8 i9 h10")}, {.nodes = 5000});
    EXPECT_GE(found.nodes, 5000U);
    EXPECT_LT(found.nodes, 5600U);
}

TEST(Search, SeveralThreadsFindTheSameWin) {
    const Position position{test::game_after("h8 a1 h9 a15 i9 o1")};
    for (const int threads : {1, 3}) {
        EXPECT_TRUE(Thinker{small_table}.search(position, {.depth = 20}, threads).score.is_win()) << threads;
    }
}

/// A change that is meant to alter the search or the weights changes this number too. Any other must leave it alone.
TEST(Search, HasItsSignature) { EXPECT_EQ(bench(8, 1).nodes, 24634U); }

TEST(HashTable, GivesBackWhatItWasGivenUntilCleared) {
    HashTable table{small_table};
    constexpr std::uint64_t key = 0x1234'5678'9ABC'DEF0;
    table.store(key, {cell_of({21, 21}), Score::loss_at(7), 5 * one_ply, Bound::upper});
    const HashTable::Entry entry = table.find(key).value();
    EXPECT_EQ(entry.move, cell_of({21, 21}));
    EXPECT_EQ(entry.score.value, Score::loss_at(7).value);
    EXPECT_EQ(entry.depth, 5 * one_ply);
    EXPECT_EQ(entry.bound, Bound::upper);
    EXPECT_FALSE(table.find(key + 1));
    table.clear();
    EXPECT_FALSE(table.find(key));
}

}  // namespace
}  // namespace gobang::engine

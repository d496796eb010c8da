#include <gtest/gtest.h>

#include "tests/common/actions.hpp"
#include "tests/common/random_game.hpp"

namespace gobang::test {
namespace {

Game opened(Opening opening, const std::string& actions) { return played({15, Rule::renju, opening}, actions); }

/// A is the player who began.
char player_to_act(const Game& game) { return (game.turn() == Stone::black) != game.swapped() ? 'A' : 'B'; }

TEST(Opening, GivesEachActionToTheRightPlayer) {
    using enum Opening;
    struct Row {
        Opening opening;
        const char* actions;
        /// Who took each action, and who plays the first free move.
        const char* players;
        int undo_floor;
    };
    const std::vector<Row> rows{
        {none, "h8 i9", "AB A", 0},
        {pro, "h8 i9 k8", "ABA B", 0},
        {long_pro, "h8 i9 l8", "ABA B", 0},
        {swap, "a1 b2 c3 white", "AAAB B", 3},
        {swap, "a1 b2 c3 black", "AAAB A", 3},
        {swap1, "c3 black", "AB A", 1},
        {swap2, "a1 b2 c3 black", "AAAB A", 3},
        {swap2, "a1 b2 c3 white", "AAAB B", 3},
        {swap2, "a1 b2 c3 add_stones d4 e5 black", "AAABBBA B", 5},
        {swap2, "a1 b2 c3 add_stones d4 e5 white", "AAABBBA A", 5},
        {rif, "h8 h9 j10 white a1 =g7,g8 g8", "AAABBAB B", 5},
        {rif, "h8 h9 j10 black a1 =g7,g8 g7", "AAABABA A", 5},
        {yamaguchi, "h8 h9 j10 3 black a1 =g7,g8,g9 g9", "AAAABABA A", 5},
        {soosorv8, "h8 h9 j10 white a1 1 white =g7 g7", "AAABBBABA A", 5},
        {soosorv8, "h8 h9 j10 black a1 2 white =g7,g8 g7", "AAABAABAB B", 5},
        {taraguchi10, "h8 white h9 black j10 white k11 black l12 white", "ABBAABBAAB B", 5},
        {taraguchi10, "h8 black h9 white j10 black k11 white l12 black", "ABABABABAB A", 5},
        {taraguchi10, "h8 white h9 black j10 white k11 propose =a1,a2,a3,a4,a5,a6,a7,a8,a9,b1 a5", "ABBAABBAAB B", 5},
    };
    for (const auto& row : rows) {
        const Game whole = opened(row.opening, row.actions);
        Game game{whole.variant()};
        std::string players;
        for (const Action& taken : whole.actions()) {
            players += player_to_act(game);
            game.play(taken);
        }
        EXPECT_EQ(players + ' ' + player_to_act(game), row.players) << row.actions;
        EXPECT_EQ(game.expected(), std::nullopt) << row.actions;
        EXPECT_EQ(game.undo_floor(), row.undo_floor) << row.actions;
    }
}

TEST(Opening, RefusesWhatItDoesNotAskFor) {
    using enum Opening;
    struct Row {
        Opening opening;
        const char* actions;
        const char* next;
        const char* verdict;
    };
    const std::vector<Row> rows{
        {pro, "", "h9", "out_of_region"},
        {pro, "", "z9", "off_board"},
        {pro, "h8", "h8", "occupied"},
        {pro, "h8 i9", "j10", "out_of_region"},
        {long_pro, "h8 i9", "k11", "out_of_region"},
        {swap, "a1 b2", "white", "wrong_step"},
        {swap, "a1 b2 c3", "d4", "wrong_step"},
        {swap, "a1 b2 c3", "2", "wrong_step"},
        {swap, "a1 b2 c3", "=d4", "wrong_step"},
        {swap, "a1 b2 c3", "add_stones", "bad_choice"},
        {swap2, "a1 b2 c3 add_stones", "pass", "cannot_pass"},
        {swap2, "a1 b2 c3 add_stones d4 e5", "add_stones", "bad_choice"},
        {rif, "h8", "h10", "out_of_region"},
        {rif, "h8 h9", "h11", "out_of_region"},
        {rif, "h8 h9 j10 white a1", "=g7", "bad_choice"},
        {rif, "h8 h9 j10 white a1", "=g7,g7", "bad_choice"},
        {rif, "h8 h9 j10 white a1", "=g7,h8", "occupied"},
        {rif, "h8 h9 j10 white a1", "=g7,z1", "off_board"},
        {rif, "h8 h9 j10 white a1 =g7,g8", "g9", "out_of_region"},
        {yamaguchi, "h8 h9 j10", "0", "bad_choice"},
        {soosorv8, "h8 h9 j10 white a1", "9", "bad_choice"},
        {taraguchi10, "h8 white h9 black j10 white", "l8", "out_of_region"},
        {taraguchi10, "h8 white h9 black j10 white k11 black", "m8", "out_of_region"},
    };
    for (const auto& row : rows) {
        EXPECT_EQ(verdict(opened(row.opening, row.actions), row.next), row.verdict)
            << row.actions << ", then " << row.next;
    }
}

TEST(Opening, RefusesProposedPointsThatAreTheSameBySymmetry) {
    struct Row {
        const char* story;
        const char* actions;
        const char* proposal;
        const char* verdict;
    };
    const std::vector<Row> rows{
        {"mirrored in the centre column", "h8 h9 h10 white h11", "=g7,i7", "bad_choice"},
        {"a mirror that exchanges colours is none", "h8 h9 h10 white h11", "=g8,g11", "ok"},
        {"mirrored in a diagonal", "h8 i9 j10 white g7", "=h9,i8", "bad_choice"},
        {"the axis lies between two columns", "h8 h9 i8 white i9", "=g8,j8", "bad_choice"},
        {"half a turn about a point off the centre", "h8 h9 j10 white j9", "=g8,k10", "bad_choice"},
        {"no symmetry", "h8 h9 h10 white i11", "=g7,i7", "ok"},
    };
    for (const auto& row : rows) {
        EXPECT_EQ(verdict(opened(Opening::rif, row.actions), row.proposal), row.verdict) << row.story;
    }
}

TEST(Opening, TellsAClientWhatToDo) {
    using enum StepKind;
    const auto expected = [](const char* actions) { return opened(Opening::yamaguchi, actions).expected(); };
    EXPECT_EQ(expected("h8"), (Expectation{.step = place, .color = Stone::white, .max = 1}));
    EXPECT_EQ(expected("h8 h9 j10"), (Expectation{.step = count, .min = 1, .max = max_proposed_points}));
    EXPECT_EQ(expected("h8 h9 j10 2"), (Expectation{.step = choose, .options = {Option::black, Option::white}}));
    EXPECT_EQ(expected("h8 h9 j10 2 white a1"), (Expectation{propose, Stone::black, 2, 2}));
    EXPECT_EQ(expected("h8 h9 j10 2 white a1 =g7,g8"),
              (Expectation{.step = keep, .color = Stone::black, .points = {point("g7"), point("g8")}}));
}

TEST(Opening, CanBeFinishedOnItsSmallestBoardByFollowingWhatItExpects) {
    for (const Opening opening : all_of<Opening>()) {
        for (unsigned seed = 0; seed < 20; ++seed) {
            std::mt19937 random{seed};
            for (Game game{{min_size_for(opening), Rule::renju, opening}}; game.expected();) {
                const Action next = random_action(game, random);
                ASSERT_TRUE(game.check(next)) << name_of(opening) << ", seed " << seed;
                game.play(next);
            }
        }
    }
}

}  // namespace
}  // namespace gobang::test

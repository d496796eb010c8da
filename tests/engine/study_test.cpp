#include <random>
#include <set>

#include <gmock/gmock.h>

#include "engine/study/analyst.hpp"
#include "engine/study/solver.hpp"
#include "tests/common/random_game.hpp"
#include "tests/engine/brute_force.hpp"
#include "tests/engine/games.hpp"
#include "tests/engine/win_checker.hpp"

namespace gobang::engine {
namespace {

constexpr std::size_t analyst_table = 1 << 20;
/// White answered too far away.
constexpr const char* won_opening = "h8 a1 i9 a15 i7 o1";

std::string story_of(const Game& game) {
    return std::string{name_of(game.variant().rule)} + ' ' + to_string(game.moves());
}

/// The game after those moves, each of which must be legal.
template <class Moves>
Game played_on(Game game, const Moves& moves) {
    for (const Move move : moves) {
        EXPECT_TRUE(game.check(move)) << story_of(game) << ' ' << to_string(move);
        if (game.check(move)) game.play(move);
    }
    return game;
}

bool ends_in_movers_five(const Game& game, const Solution& solution) {
    const auto outcome = played_on(game, solution.moves).outcome();
    return outcome && outcome->ending == Ending::five && outcome->winner == game.next_stone();
}

TEST(Solver, KnowsEachRule) {
    struct Case {
        const char* story;
        Rule rule;
        const char* moves;
        const char* first;
        /// Of the win that begins there, or 0.
        int plies;
    };
    const std::vector<Case> cases{
        {"six wins in freestyle", Rule::freestyle, "h8 a1 i8 a2 j8 a3 l8 g8 m8 a4", "k8", 1},
        {"six is no win in standard", Rule::standard, "h8 a1 i8 a2 j8 a3 l8 g8 m8 a4", "k8", 0},
        {"a five that is shut in is none in caro", Rule::caro, "h8 g8 i8 m8 j8 a1 k8 a2 o15 a3 o13 a4", "l8", 0},
        {"a four-three", Rule::renju, "h8 g8 i8 a1 j8 a15 k9 o15 k10 o1", "k8", 5},
        {"a double three wins in freestyle", Rule::freestyle, "h8 a1 i8 a15 j9 o1 j10 o15", "j8", 5},
        {"and is forbidden in renju", Rule::renju, "h8 a1 i8 a15 j9 o1 j10 o15", "j8", 0},
        {"a four whose block is forbidden", Rule::renju, "g8 l12 f8 j10 h7 k11 h6 a1 m13", "i9", 3},
        {"a three is too slow against an open three", Rule::freestyle, "h8 c3 i8 c4 j9 c5 j10 o15", "j8", 0},
        {"a point that is taken", Rule::freestyle, won_opening, "h8", 0},
        {"a point off the board", Rule::freestyle, won_opening, "z99", 0},
    };
    for (const auto& [story, rule, moves, first, plies] : cases) {
        const Game game = test::game_after(moves, rule);
        const Solution solution = find_win_with(Position{game}, test::point(first), {.nodes = 20'000});
        EXPECT_EQ(std::ssize(solution.moves), plies) << story;
        EXPECT_EQ(ends_in_movers_five(game, solution), plies > 0) << story;
    }
}

TEST(Solver, ProvesAWinThatBeginsQuietly) {
    const Game game = test::game_after(won_opening);
    const Solution solution = find_win_with(Position{game}, test::point("k8"), {.nodes = 200'000});
    ASSERT_TRUE(solution.wins());
    EXPECT_EQ(to_string(solution.moves.front()), "k8");
    EXPECT_TRUE(ends_in_movers_five(game, solution));
}

/// Where five plies or fewer are left, no move of the attacker's is quicker. So no defence was a waste.
void expect_no_shortcut(const Game& game, const std::vector<Move>& moves) {
    for (int left = 3; left <= std::min(5, static_cast<int>(moves.size())); left += 2) {
        Position position{played_on(game, std::span{moves}.first(moves.size() - left))};
        EXPECT_FALSE(wins_by_force(position, left - 2)) << story_of(game);
    }
}

TEST(Solver, ItsWinsHoldAgainstEveryDefenceAndItMissesNoShortOne) {
    constexpr int longest_checked = 9;
    std::mt19937 random{2};
    std::set<std::pair<Rule, Stone>> long_wins;
    for (int i = 0; i < 400; ++i) {
        const Game game = test::random_game({8, all_of<Rule>()[i % 4]}, 9 + i % 13, random);
        if (game.outcome()) continue;
        Position position{game};
        const Solution solution = find_win(position, {.nodes = 5000});
        if (!solution.wins()) {
            EXPECT_FALSE(wins_by_force(position, 5)) << story_of(game);
            continue;
        }
        ASSERT_TRUE(ends_in_movers_five(game, solution)) << story_of(game);
        expect_no_shortcut(game, solution.moves);
        const auto plies = static_cast<int>(solution.moves.size());
        if (plies > longest_checked) continue;
        // That no defence lasts longer than the one that was given is part of the check.
        EXPECT_TRUE(WinChecker{game}.wins_with(solution.moves.front().value(), plies)) << story_of(game);
        if (plies > 5) long_wins.emplace(position.rule(), position.turn());
    }
    EXPECT_EQ(long_wins.size(), 2 * all_of<Rule>().size());
}

TEST(Solver, TheCheckerRefusesWhatIsNoWin) {
    const Game game = test::game_after("d4 a1 e4 a8 f5 h1 f6 h8", Rule::freestyle, 9);
    EXPECT_TRUE(WinChecker{game}.wins_with(test::point("f4"), 5));
    EXPECT_FALSE(WinChecker{game}.wins_with(test::point("f4"), 3));
    EXPECT_FALSE(WinChecker{game}.wins_with(test::point("c4"), 3));
    EXPECT_FALSE(WinChecker{game}.wins_with(test::point("a9"), 5));
}

TEST(Solver, GivesUpAtItsLimits) {
    const Position even{test::game_after("h8 h9 j10 g7")};
    const Solution counted = find_win(even, {.nodes = 10'000});
    EXPECT_FALSE(counted.wins());
    EXPECT_THAT(counted.nodes, testing::AllOf(testing::Ge(10'000U), testing::Lt(11'000U)));
    EXPECT_EQ(find_win(even, {.deadline = std::chrono::steady_clock::now()}).nodes, 0U);
    std::stop_source source;
    source.request_stop();
    EXPECT_EQ(find_win(even, {.stop = source.get_token()}).nodes, 0U);
}

TEST(Analyst, ReportsDistinctLegalLinesBestFirstAtEachDepth) {
    for (const Rule rule : all_of<Rule>()) {
        const Game game = test::game_after("h8 h9 j10 g7 k7", rule);
        std::vector<int> depths;
        const auto check = [&](const Analysis& analysis) {
            depths.push_back(analysis.depth);
            std::set<Point> first_moves;
            for (const AnalysedLine& line : analysis.lines) {
                first_moves.insert(line.moves.front());
                played_on(game, line.moves);
            }
            EXPECT_EQ(std::ssize(first_moves), max_analysis_lines);
            EXPECT_TRUE(std::ranges::is_sorted(analysis.lines, std::greater{}, &AnalysedLine::win_chance));
        };
        const Analysis last = Analyst{analyst_table}.analyse(Position{game}, 9, {.depth = 6}, check);
        EXPECT_THAT(depths, testing::ElementsAre(1, 2, 3, 4, 5, 6));
        EXPECT_GT(last.lines.front().moves.size(), 2U);
    }
}

TEST(Analyst, TheChanceIsTheMovers) {
    const auto lines_after = [](const char* moves) {
        return Analyst{analyst_table}.analyse(Position{test::game_after(moves)}, 3, {.depth = 6}).lines;
    };
    const auto winning = lines_after("a1 h8 a15 i8 o1 j8 o15");
    EXPECT_THAT(to_string(winning[0].moves[0]), testing::AnyOf("g8", "k8"));
    EXPECT_EQ(winning[0].win_chance, 1);
    EXPECT_EQ(winning[1].plies_to_five, 3);
    EXPECT_NE(winning[2].plies_to_five, 3);

    const auto losing = lines_after("h8 a1 i8 a15 j8 o1 k8");
    EXPECT_EQ(losing[0].win_chance, 0);
    EXPECT_EQ(losing[0].plies_to_five, 2);
    EXPECT_EQ(lines_after("h8 g8 i8 a15 j8 o1 k8").size(), 1U);
    EXPECT_EQ(to_string(lines_after("h8 g8 i8 a15 j8 o1 k8 o15").at(0).moves), "l8");
}

TEST(Analyst, StopsWhenToldAndStillHasAnAnswer) {
    const Position position{test::game_after("h8 h9 j10 g7 k7")};
    Analyst analyst{analyst_table};
    std::stop_source source;
    const auto stop_at_three = [&](const Analysis& analysis) {
        if (analysis.depth == 3) source.request_stop();
    };
    EXPECT_EQ(analyst.analyse(position, 2, {.stop = source.get_token()}, stop_at_three).depth, 3);
    EXPECT_EQ(analyst.analyse(position, 2, {.stop = source.get_token()}).lines.size(), 2U);
    EXPECT_LE(analyst.analyse(position, 2, {.nodes = 5000}).nodes, 5000U);
}

}  // namespace
}  // namespace gobang::engine

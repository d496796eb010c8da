#include "engine/teach/lessons.hpp"

#include <algorithm>
#include <set>

#include <gmock/gmock.h>

#include "common/rules/renju.hpp"
#include "common/rules/symmetry.hpp"
#include "engine/puzzler/verifier.hpp"
#include "engine/study/analyst.hpp"
#include "engine/teach/proofs.hpp"
#include "tests/teach/positions.hpp"

namespace gobang::teach {
namespace {

constexpr std::int64_t lesson_nodes = 300'000;

void for_each_step(std::initializer_list<Goal> goals, const std::function<void(const Step&)>& check) {
    int checked = 0;
    for (const Lesson& lesson : lessons()) {
        for (const Step& step : lesson.steps) {
            if (std::ranges::count(goals, step.task.goal) == 0) continue;
            SCOPED_TRACE(lesson.id + ", step " + std::to_string(&step - lesson.steps.data() + 1));
            check(step);
            ++checked;
        }
    }
    EXPECT_GT(checked, 0);
}

std::string right_moves(const Task& task) {
    std::set<Point> points;
    for (const Line& line : task.lines) {
        if (line.right) points.insert(*line.moves.front());
    }
    return to_string(std::vector<Point>{points.begin(), points.end()});
}

std::string empty_points_where(const Situation& situation, const std::function<bool(Point)>& holds) {
    std::vector<Point> points = situation.board.points_holding(std::nullopt);
    std::erase_if(points, std::not_fn(holds));
    return to_string(points);
}

/// The points of which a step's claim is true.
std::string points_claimed(const Step& step) {
    const Situation& start = step.task.start;
    if (step.claim == "favoured") {
        const auto best = engine::Analyst{1 << 20}.analyse(position_of(start), 1, {.nodes = 20'000}).lines.at(0);
        return to_string(start.board.points_holding(best.win_chance > 0.5 ? start.turn : opponent(start.turn)));
    }
    if (step.claim == "mirror") {
        const Point given = step.labels.begin()->first;
        return empty_points_where(
            start, [&](Point point) { return point != given && equivalent_points(start.board, given, point); });
    }
    if (step.claim == "answer") {
        const Point given = step.labels.begin()->first;
        EXPECT_TRUE((Verifier{{}, lesson_nodes}.loses(start.after(given), 4)));
        const Situation again = start.after({given, pass_move});
        return empty_points_where(again, [&](Point point) { return again.makes_five(point); });
    }
    if (step.task.goal == Goal::point && start.has_fouls(start.turn)) {
        for (const Point point : start.forbidden()) EXPECT_EQ(name_of(foul_at(start.board, point)->shape), step.claim);
        return to_string(start.forbidden());
    }
    return empty_points_where(start, [&](Point point) {
        return start.check(point) && name_of(explain_by_eye(start, point).motive) == step.claim;
    });
}

TEST(Lessons, AreCompleteAndEachAsksForAMove) {
    EXPECT_GE(lessons().size(), 20U);
    for (const Lesson& lesson : lessons()) {
        SCOPED_TRACE(lesson.id);
        EXPECT_EQ(find_lesson(lesson.id), &lesson);
        EXPECT_FALSE(lesson.title.empty() || lesson.chapter.empty());
        EXPECT_GE(lesson.steps.size(), 2U);
        EXPECT_TRUE(std::ranges::any_of(lesson.steps, [](const Step& step) { return step.task.goal != Goal::read; }));
        for (const Term& term : lesson.terms) EXPECT_FALSE(term.meaning.empty()) << term.name;
        for (const Step& step : lesson.steps) {
            EXPECT_FALSE(step.prompt.empty());
            EXPECT_EQ(step.praise.empty(), step.task.goal == Goal::read) << step.prompt;
        }
    }
}

TEST(Lessons, EachRightLinePlaysThrough) {
    for_each_step({Goal::point, Goal::find, Goal::defend, Goal::win}, [](const Step& step) {
        for (const Line& line : step.task.lines) {
            std::vector<Move> so_far;
            while (line.right && so_far.size() < line.moves.size()) {
                const Move move = line.moves[so_far.size()];
                const Answer said = answer(step.task, so_far, *move).value();
                so_far.push_back(move);
                so_far.insert(so_far.end(), said.replies.begin(), said.replies.end());
                ASSERT_EQ(said.verdict, so_far == line.moves ? Verdict::solved : Verdict::goes_on);
            }
        }
    });
}

TEST(Lessons, TheRightMovesAreAllThoseThatDoWhatIsAsked) {
    for_each_step({Goal::point, Goal::find},
                  [](const Step& step) { EXPECT_EQ(right_moves(step.task), points_claimed(step)); });
}

TEST(Lessons, EveryOtherDefenceLoses) {
    for_each_step({Goal::defend}, [](const Step& step) {
        const Situation& start = step.task.start;
        const std::vector<Point> left = Verifier{{}, lesson_nodes}.defences(start, longest_refutation);
        EXPECT_EQ(right_moves(step.task), to_string(left));
        for (const Point point : left) {
            EXPECT_FALSE((Verifier{{}, lesson_nodes / 10}.wins(start.after(point), longest_refutation)));
        }
    });
}

TEST(Lessons, WinsWinAgainstEveryDefenceInTheWayThatIsTaught) {
    for_each_step({Goal::win}, [](const Step& step) {
        const std::vector<Move>& line = step.task.lines.front().moves;
        Situation now = step.task.start;
        EXPECT_EQ(name_of(theme_of(now, line)), step.claim);
        for (std::size_t ply = 0; ply + 1 < line.size(); ply += 2) {
            const int plies = static_cast<int>(line.size() - ply) - 1;
            EXPECT_TRUE((Verifier{line, lesson_nodes}.loses(now.after(line[ply]), plies))) << to_string(line[ply]);
            now = now.after({line[ply], line[ply + 1]});
        }
        EXPECT_TRUE(now.makes_five(line.back()));
    });
}

TEST(Lessons, TheWrongMovesThatTheyNameFailAndAreAnsweredOnTheBoard) {
    for_each_step({Goal::find, Goal::defend, Goal::win}, [](const Step& step) {
        for (const Line& line : step.task.lines) {
            if (line.right) continue;
            const Answer said = answer(step.task, {}, *line.moves.front()).value();
            EXPECT_TRUE(is_wrong(said.verdict));
            EXPECT_FALSE(said.text.empty() || said.replies.empty());
            const Situation after = step.task.start.after(line.moves.front());
            if (said.verdict == Verdict::loses) {
                EXPECT_TRUE((Verifier{{}, lesson_nodes}.wins(after, longest_refutation)));
            } else {
                EXPECT_NE(step.task.goal, Goal::defend);
            }
            if (said.verdict == Verdict::escapes) {
                EXPECT_FALSE((Verifier{{}, lesson_nodes / 10}.wins(after.after(said.replies), longest_refutation)));
            }
        }
    });
}

TEST(Lessons, AMoveThatNoLineForeseesIsAnsweredToo) {
    const Task& block = find_lesson("open-three")->steps.front().task;
    const Answer lost = answer(block, {}, at("a1")).value();
    EXPECT_EQ(lost.verdict, Verdict::loses);
    EXPECT_EQ(lost.replies.size(), 3U);
    EXPECT_EQ(lost.reason->motive, Motive::open_four);

    const Answer blocked = answer(find_lesson("five")->steps.front().task, {}, at("a1")).value();
    EXPECT_EQ(blocked.verdict, Verdict::misses);
    EXPECT_EQ(to_string(blocked.replies), "k8");

    const Task& foul = find_lesson("double-three-foul")->steps.front().task;
    EXPECT_EQ(answer(foul, {}, at("h8"))->foul->shape, Shape::double_three);
    EXPECT_EQ(answer(foul, {}, at("g8"))->verdict, Verdict::misses);
}

TEST(Lessons, AFaultyFileNamesItsStep) {
    const std::string good = "(;GM[4]SZ[15]RU[freestyle]XG[read]C[Look.])";
    EXPECT_EQ(read_lesson("x", good + "(;GM[4]SZ[15]RU[freestyle]XG[find]AB[hh];B[hh])").error(),
              "x, step 2: " + check_vacant(set_up("h8", "").board, at("h8")).error().message);
    EXPECT_THAT(read_lesson("x", "(;GM[4]SZ[15]RU[freestyle]XG[win])").error(), testing::HasSubstr("a right move"));
    EXPECT_THAT(read_lesson("x", "(;GM[4]SZ[15]RU[freestyle])").error(), testing::HasSubstr("XG"));
}

}  // namespace
}  // namespace gobang::teach

#pragma once

// Lessons, puzzles and hints, for a client that holds no rules.

#include "protocol/position_parts.hpp"

namespace gobang::protocol {

/// A player's progress is stored. A visitor carries their own, which each reply renews.
struct OfLearner : Spoken {
    /// From a player, it is added to what is stored.
    std::string progress{};

    static void fields(auto& field, auto& self) {
        Spoken::fields(field, self);
        field.or_default("progress", self.progress, Range{0, 30'000});
    }
};

struct Attainment {
    int rating = 0;
    int solved = 0;
    int failed = 0;
    /// The first that is not done.
    std::optional<std::string> next_lesson{};
    /// A visitor's.
    std::optional<std::string> progress{};

    static void fields(auto& field, auto& self) {
        field("rating", self.rating);
        field("solved", self.solved);
        field("failed", self.failed);
        field("next_lesson", self.next_lesson);
        field("progress", self.progress);
    }
};

struct HelpTerm {
    std::string name{};
    std::string meaning{};

    static void fields(auto& field, auto& self) {
        field("name", self.name);
        field("meaning", self.meaning);
    }
};

struct ListedLesson {
    std::string lesson{};
    std::string chapter{};
    std::string title{};
    bool done = false;
    std::vector<HelpTerm> terms{};

    static void fields(auto& field, auto& self) {
        field("lesson", self.lesson);
        field("chapter", self.chapter);
        field("title", self.title);
        field.flag("done", self.done);
        field("terms", self.terms);
    }
};

struct MissedWin {
    std::string puzzle{};
    /// "You had a win at move 23: find it"
    std::string text{};

    static void fields(auto& field, auto& self) {
        field("puzzle", self.puzzle);
        field("text", self.text);
    }
};

struct Course {
    Attainment attainment{};
    std::vector<ListedLesson> lessons{};
    std::string daily{};
    bool daily_tried = false;
    /// The player's own missed wins: those to try today, and how many more come back later.
    std::vector<MissedWin> due{};
    int later = 0;

    static void fields(auto& field, auto& self) {
        Attainment::fields(field, self.attainment);
        field("lessons", self.lessons);
        field("daily", self.daily);
        field.flag("daily_tried", self.daily_tried);
        field("due", self.due);
        field("later", self.later);
    }
};

struct GetCourse : OfLearner {
    static constexpr std::string_view type = "course";
    using Reply = Course;
};

/// What came of a move, or of giving up.
struct Feedback {
    /// goes_on, solved, shown, or for a wrong move loses, escapes or misses.
    std::string verdict{};
    std::string heading{};
    std::string text{};
    /// To be played out, after the move if there was one.
    std::vector<Move> replies{};
    std::vector<Point> stones{};
    std::optional<FoulShape> foul{};

    static void fields(auto& field, auto& self) {
        field("verdict", self.verdict);
        field("heading", self.heading);
        field("text", self.text);
        field("replies", self.replies);
        field("stones", self.stones);
        field("foul", self.foul);
    }
};

struct Exercise {
    Attainment attainment{};
    /// These two are of a lesson.
    std::optional<int> steps{};
    std::optional<std::string> following{};
    std::optional<std::string> puzzle{};
    bool own = false;
    std::string title{};
    std::string prompt{};
    /// read, point, find, defend or win.
    std::string goal{};
    /// At the start, with the move that led there.
    Placement position{};
    std::optional<Point> last{};
    std::vector<Point> marked{};
    std::vector<Label> labels{};
    /// Where the learner is to move next.
    std::vector<Point> forbidden{};
    /// Once the moves end in a five.
    std::vector<Point> winning_line{};
    std::optional<Feedback> feedback{};
    /// A puzzle's theme and difficulty, once it is over.
    std::optional<std::string> about{};
    int rating_change = 0;

    static void fields(auto& field, auto& self) {
        Attainment::fields(field, self.attainment);
        field("steps", self.steps);
        field("following", self.following);
        field("puzzle", self.puzzle);
        field.flag("own", self.own);
        field("title", self.title);
        field("prompt", self.prompt);
        field("goal", self.goal);
        field("position", self.position);
        field("last", self.last, any_point);
        field("marked", self.marked);
        field("labels", self.labels);
        field("forbidden", self.forbidden);
        field("winning_line", self.winning_line);
        field("feedback", self.feedback);
        field("about", self.about);
        field("rating_change", self.rating_change, Stated{-4000});
    }
};

/// A step of a lesson, a puzzle, the missed win of a game, or with none of them the next puzzle of that rule.
struct DoExercise : OfLearner {
    static constexpr std::string_view type = "exercise";
    using Reply = Exercise;
    std::optional<std::string> lesson{};
    int step = 1;
    std::optional<std::string> puzzle{};
    std::optional<std::string> game{};
    Rule rule = Rule::freestyle;
    /// The moves that went on so far, each with its reply.
    std::vector<Move> moves{};
    std::optional<Point> at{};
    bool give_up = false;

    static void fields(auto& field, auto& self) {
        OfLearner::fields(field, self);
        field("lesson", self.lesson, key_length);
        field.or_default("step", self.step, Range{1, 1000});
        field("puzzle", self.puzzle, key_length);
        field("game", self.game, key_length);
        field.or_default("rule", self.rule);
        field.unless_empty("moves", self.moves);
        field("at", self.at, any_point);
        field.flag("give_up", self.give_up);
    }
};

struct SearchedGame {
    std::optional<MissedWin> missed{};

    static void fields(auto& field, auto& self) { field("missed", self.missed); }
};

/// Searches a finished game of the player's own, once, and adds what it finds to their puzzles.
struct FindMissedWin : Spoken {
    static constexpr std::string_view type = "missed_win";
    static constexpr Access access = Access::signed_in;
    using Reply = SearchedGame;
    std::string game{};

    static void fields(auto& field, auto& self) {
        Spoken::fields(field, self);
        field("game", self.game, key_length);
    }
};

struct Coaching {
    /// Of the room, when it was asked.
    Seq seq = 0;
    std::string text{};
    /// Where to play, and the stones that say why.
    std::vector<Point> points{};
    std::vector<Point> stones{};
    /// For a step of an opening that takes no point.
    std::optional<Open<Option>> option{};
    std::optional<int> count{};

    static void fields(auto& field, auto& self) {
        field("seq", self.seq);
        field("text", self.text);
        field("points", self.points);
        field("stones", self.stones);
        field("option", self.option);
        field("count", self.count);
    }
};

/// For the player to act, in a casual game.
struct GetHint : Spoken {
    static constexpr std::string_view type = "hint";
    static constexpr Access access = Access::player;
    using Reply = Coaching;
    std::string room{};

    static void fields(auto& field, auto& self) {
        Spoken::fields(field, self);
        field("room", self.room, key_length);
    }
};

/// Both sides' fours and open threes, in a casual game against the computer.
struct GetThreats : GetHint {
    static constexpr std::string_view type = "threats";
};

}  // namespace gobang::protocol

#pragma once

// The study board, for a client that holds no rules. Points are given and taken as the board is turned.

#include "protocol/position_parts.hpp"

namespace gobang::protocol {

/// Of a file, before Base64.
inline constexpr std::size_t file_part_bytes = 45'000;
inline constexpr Range file_part_length{0, file_part_bytes / 3 * 4};
inline constexpr Range node_number{0, 2'000'000'000};
inline constexpr Range symmetry_number{0, 7};

struct OfStudy : Spoken {
    std::string study{};

    static void fields(auto& field, auto& self) {
        Spoken::fields(field, self);
        field("study", self.study, key_length);
    }
};

/// A node of the tree, and how the board is turned.
struct Viewpoint {
    int node = 0;
    int symmetry = 0;

    static void fields(auto& field, auto& self) {
        field.or_default("node", self.node, node_number);
        field.or_default("symmetry", self.symmetry, symmetry_number);
    }
};

struct Branch {
    /// Nothing for a node with no move.
    std::optional<std::string> move{};
    Viewpoint to{};

    static void fields(auto& field, auto& self) {
        field("move", self.move);
        Viewpoint::fields(field, self.to);
    }
};

/// Words on the move at a point.
using Remark = Label;

struct StudyBoard {
    Viewpoint at{};
    Placement position{};
    /// The moves of the line that shows and their nodes, and how many of them are on the board.
    std::vector<Move> moves{};
    std::vector<int> nodes{};
    int ply = 0;
    /// The nodes before, at the line's end, and of the variations beside this one.
    std::optional<int> parent{};
    int last = 0;
    std::optional<int> elder{};
    std::optional<int> younger{};
    std::vector<Branch> next{};
    /// The next moves of lines that reach this position by another order, or by symmetry.
    std::vector<Branch> elsewhere{};
    /// The symmetries after a quarter turn, and after mirroring.
    int turned = 0;
    int mirrored = 0;

    std::vector<Point> forbidden{};
    std::vector<Point> winning_line{};
    std::vector<Label> labels{};
    /// Each text is circle, triangle, square or cross.
    std::vector<Label> marks{};
    std::string name{};
    std::string comment{};
    bool comment_is_cut = false;
    std::string heading{};
    std::optional<std::string> opening{};
    std::vector<std::string> notes{};
    std::string link{};
    int game = 1;
    int games = 1;

    bool over = false;
    bool may_pass = false;
    bool on_main_line = false;
    bool can_undo = false;
    bool can_redo = false;
    bool unsaved = false;
    /// Why the last edit changed nothing.
    std::optional<Error> refused{};

    static void fields(auto& field, auto& self) {
        Viewpoint::fields(field, self.at);
        field("position", self.position);
        field("moves", self.moves);
        field("nodes", self.nodes);
        field("ply", self.ply);
        field("parent", self.parent);
        field("last", self.last);
        field("elder", self.elder);
        field("younger", self.younger);
        field("next", self.next);
        field("elsewhere", self.elsewhere);
        field("turned", self.turned);
        field("mirrored", self.mirrored);
        field("forbidden", self.forbidden);
        field("winning_line", self.winning_line);
        field("labels", self.labels);
        field("marks", self.marks);
        field("name", self.name);
        field("comment", self.comment);
        field.flag("comment_is_cut", self.comment_is_cut);
        field("heading", self.heading);
        field("opening", self.opening);
        field("notes", self.notes);
        field("link", self.link);
        field("game", self.game);
        field("games", self.games);
        field.flag("over", self.over);
        field.flag("may_pass", self.may_pass);
        field.flag("on_main_line", self.on_main_line);
        field.flag("can_undo", self.can_undo);
        field.flag("can_redo", self.can_redo);
        field.flag("unsaved", self.unsaved);
        field("refused", self.refused);
    }
};

struct NewStudy {
    /// Whoever knows it can read and change the study.
    std::string study{};

    static void fields(auto& field, auto& self) { field("study", self.study); }
};

/// With no bytes to come, it is an empty board of that size and rule.
struct OpenStudy : Spoken {
    static constexpr std::string_view type = "study_open";
    using Reply = NewStudy;
    std::int64_t bytes = 0;
    std::string file_name{};
    std::string encoding{};
    int size = default_board_size;
    Rule rule = Rule::freestyle;

    static void fields(auto& field, auto& self) {
        Spoken::fields(field, self);
        field.or_default("bytes", self.bytes, counter);
        field.or_default("file_name", self.file_name, key_length);
        field.or_default("encoding", self.encoding, Range{0, 40});
        field.or_default("size", self.size, Range{min_board_size, max_board_size});
        field.or_default("rule", self.rule);
    }
};

/// The last part has the file read.
struct UploadStudy : OfStudy {
    static constexpr std::string_view type = "study_upload";
    using Reply = Done;
    std::string data{};

    static void fields(auto& field, auto& self) {
        OfStudy::fields(field, self);
        field("data", self.data, file_part_length);
    }
};

enum class EditKind : std::uint8_t {
    play,
    promote,
    remove,
    comment,
    label,
    mark,
    stone,
    turn,
    rule,
    remarks,
    undo,
    redo,
    game,
    saved
};
constexpr auto names_of(EditKind /*tag*/) {
    return name_list("play", "promote", "remove", "comment", "label", "mark", "stone", "turn", "rule", "remarks",
                     "undo", "redo", "game", "saved");
}

/// Each kind reads the fields that it needs.
struct StudyEdit {
    EditKind kind = EditKind::play;
    Viewpoint from{};
    std::vector<Move> moves{};
    std::optional<Point> at{};
    std::string text{};
    Stone color = Stone::black;
    Rule rule = Rule::freestyle;
    std::vector<Remark> remarks{};
    int game = 1;

    static void fields(auto& field, auto& self) {
        field("kind", self.kind);
        Viewpoint::fields(field, self.from);
        field.unless_empty("moves", self.moves);
        field("at", self.at, any_point);
        field.or_default("text", self.text, Range{0, 2000});
        field.or_default("color", self.color);
        field.or_default("rule", self.rule);
        field.unless_empty("remarks", self.remarks);
        field.or_default("game", self.game, Range{1, node_number.max});
    }
};

/// Makes the edits that the study has not had yet, so it can be sent again when its reply is lost.
struct ShowStudy : OfStudy {
    static constexpr std::string_view type = "study";
    using Reply = StudyBoard;
    /// How many edits came before these.
    int after = 0;
    std::vector<StudyEdit> edits{};
    /// Where to go then. Without it, the board stays where the last edit left it.
    std::optional<Viewpoint> view{};

    static void fields(auto& field, auto& self) {
        OfStudy::fields(field, self);
        field.or_default("after", self.after, node_number);
        field.unless_empty("edits", self.edits);
        field("view", self.view);
    }
};

struct FiledGame {
    int game = 1;
    std::string heading{};

    static void fields(auto& field, auto& self) {
        field("game", self.game);
        field("heading", self.heading);
    }
};

struct FiledGames {
    std::vector<FiledGame> games{};
    /// Where to search on, unless the file has ended.
    std::optional<int> next{};

    static void fields(auto& field, auto& self) {
        field("games", self.games);
        field("next", self.next);
    }
};

struct SearchStudy : OfStudy {
    static constexpr std::string_view type = "study_games";
    using Reply = FiledGames;
    std::string words{};
    int from = 1;

    static void fields(auto& field, auto& self) {
        OfStudy::fields(field, self);
        field.or_default("words", self.words, Range{0, 100});
        field.or_default("from", self.from, Range{1, node_number.max});
    }
};

struct FilePart {
    std::string data{};
    /// Of the whole file.
    std::int64_t bytes = 0;
    /// What the format does not keep.
    std::optional<std::string> warning{};
    /// Whether the file leaves no work unsaved.
    bool whole = false;

    static void fields(auto& field, auto& self) {
        field("data", self.data);
        field("bytes", self.bytes);
        field("warning", self.warning);
        field.flag("whole", self.whole);
    }
};

/// The part at offset 0 makes the file. A diagram is of the board as it was last shown.
struct ExportStudy : OfStudy {
    static constexpr std::string_view type = "study_export";
    using Reply = FilePart;
    /// Its extension names the format.
    std::string file_name{};
    std::int64_t offset = 0;

    static void fields(auto& field, auto& self) {
        OfStudy::fields(field, self);
        field("file_name", self.file_name, key_length);
        field.or_default("offset", self.offset, counter);
    }
};

struct JudgedMove {
    /// Black's chances after it.
    int percent = 50;
    /// What it does, or for a fault what is wrong and what the better move does, with the stones that show it.
    std::string text{};
    std::vector<Point> stones{};
    /// Of a fault: mistake, blunder or missed_win.
    std::optional<std::string> verdict{};
    std::optional<Point> better{};
    std::vector<Move> winning_line{};

    static void fields(auto& field, auto& self) {
        field("percent", self.percent);
        field("verdict", self.verdict);
        field("text", self.text);
        field("stones", self.stones);
        field("better", self.better, any_point);
        field.unless_empty("winning_line", self.winning_line);
    }
};

struct StudyReview {
    /// From the move that was asked for.
    std::vector<JudgedMove> judged{};
    /// The whole main line.
    std::vector<Move> moves{};

    static void fields(auto& field, auto& self) {
        field("judged", self.judged);
        field("moves", self.moves);
    }
};

/// Judges a few moves of the main line, and gives points as the record has them.
struct ReviewStudy : OfStudy {
    static constexpr std::string_view type = "study_review";
    using Reply = StudyReview;
    /// How many moves to skip.
    int after = 0;

    static void fields(auto& field, auto& self) {
        OfStudy::fields(field, self);
        field.or_default("after", self.after, node_number);
    }
};

}  // namespace gobang::protocol

#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "common/study/continuations.hpp"
#include "common/study/history.hpp"

namespace gobang::study {

/// A cursor in a tree, and the edits that a student makes there. Each is one step to undo, unless it changes nothing.
/// Points are the tree's own, however the board is turned. A tree that is full throws, as `Tree::add` does.
class Study {
public:
    explicit Study(Tree tree);

    const Tree& tree() const { return *tree_; }
    /// For another thread to read. An edit copies the tree while this is held, so let go on the editing thread.
    std::shared_ptr<const Tree> snapshot() const { return tree_; }
    std::uint64_t revision() const { return history_.revision(); }

    NodeId node() const { return node_; }
    Position position() const { return position_at(*tree_, node_); }
    /// From the root through the cursor, and on by first children.
    std::vector<NodeId> line() const;
    /// The node must be in the tree.
    void go_to(NodeId node) { node_ = node; }
    /// Goes to the other line, and turns the board so that the stones stay where they show.
    void follow(const Continuation& continuation);
    /// Follows a game's moves from the root as far as the tree has them, and returns how many that is.
    std::size_t follow(const std::vector<Move>& moves);

    /// It is no part of the tree, and no step to undo.
    Orientation& orientation() { return orientation_; }
    const Orientation& orientation() const { return orientation_; }

    /// Follows the moves that the tree has and adds the others, up to the first that is refused.
    Expected<> play(const std::vector<Move>& moves);
    bool is_on_main_line() const;
    /// Makes the cursor's line the main one.
    void promote();
    /// Takes out the cursor's node, unless it is the root, and all that follows it.
    void delete_line();

    std::string comment() const;
    /// Calls that follow one another at a node are one step, as when typing.
    void set_comment(const std::string& text);
    /// Adds a line to the comment of each main-line move on one of these points, unless it has that line.
    void add_comments(const std::map<Point, std::string>& remarks);
    /// With no text, and no mark, the point loses its own.
    void set_label(Point point, const std::string& text);
    void set_mark(Point point, std::optional<diagram::Mark> mark);
    /// These two make a new node, unless the cursor's has no move and ends its line.
    void set_up(Point point, std::optional<Stone> stone);
    void set_turn(Stone stone);
    void set_rule(Rule rule);

    bool can_undo() const { return history_.can_undo(); }
    bool can_redo() const { return history_.can_redo(); }
    void undo();
    void redo();

private:
    Tree& own_tree();
    /// Makes one step of what `work` does through the three functions below.
    void edit(const std::function<void()>& work, bool is_typing = false);
    void change(const Change& wanted);
    void add_node(const std::optional<records::Play>& play);
    void set_values(NodeId node, const std::string& name, const std::vector<std::string>& values);
    void set_points(const std::string& name, const std::set<Point>& points);
    void enter_setup_node();
    void drop_broken_opening();

    std::shared_ptr<Tree> tree_;
    NodeId node_ = Tree::root;
    Orientation orientation_;
    History history_;
    std::vector<Change> reversal_;
};

}  // namespace gobang::study

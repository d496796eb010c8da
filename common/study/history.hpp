#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <optional>
#include <variant>
#include <vector>

#include "common/records/tree.hpp"

namespace gobang::study {

using records::NodeId;
using records::Tree;

/// An older edit can no longer be undone.
inline constexpr std::size_t max_undo_steps = 1000;

/// A node enters the tree after `elder`, or leaves it from there.
struct Relink {
    NodeId node = Tree::root;
    std::optional<NodeId> elder{};
    bool enters = false;
};

/// A node exchanges its properties for these.
struct Rewrite {
    NodeId node = Tree::root;
    records::Properties properties{};
};

using Change = std::variant<Relink, Rewrite>;

/// Makes the change, and returns the one that takes it back.
Change carry_out(Tree& tree, const Change& change);

/// One step of the user's, as what takes it back.
struct Edit {
    /// To be carried out from the last to the first.
    std::vector<Change> reversal{};
    /// Where the cursor returns to, and where the edit left it.
    NodeId from = Tree::root;
    NodeId to = Tree::root;
    /// Such edits of one node, one after another, are undone together.
    bool is_typing = false;
};

class History {
public:
    /// Forgets what could be redone.
    void add(Edit edit);

    bool can_undo() const { return !done_.empty(); }
    bool can_redo() const { return !undone_.empty(); }
    /// Each must be possible, and returns where the cursor belongs.
    NodeId undo(Tree& tree) { return reverse_last(tree, done_, undone_); }
    NodeId redo(Tree& tree) { return reverse_last(tree, undone_, done_); }

    /// Names the tree's state. An undo brings back the earlier name, and an unedited tree has 0.
    std::uint64_t revision() const { return revision_; }

private:
    struct Step {
        Edit edit;
        std::uint64_t leads_to_revision = 0;
    };

    NodeId reverse_last(Tree& tree, std::deque<Step>& from, std::deque<Step>& to);

    std::deque<Step> done_;
    std::deque<Step> undone_;
    std::uint64_t revision_ = 0;
    std::uint64_t edits_ = 0;
};

}  // namespace gobang::study

#include "common/study/history.hpp"

#include <algorithm>
#include <utility>

namespace gobang::study {

Change carry_out(Tree& tree, const Change& change) {
    if (const auto* link = std::get_if<Relink>(&change)) {
        if (!link->enters) return Relink{link->node, tree.detach(link->node), true};
        tree.attach(link->node, link->elder);
        return Relink{link->node};
    }
    const auto& [node, wanted] = std::get<Rewrite>(change);
    records::Properties old = tree.properties(node);
    for (const records::Property& property : old) tree.erase_property(node, property.name);
    for (const auto& [name, value] : wanted) tree.add_property(node, name, value);
    return Rewrite{node, std::move(old)};
}

void History::add(Edit edit) {
    const bool types_on = edit.is_typing && undone_.empty() && !done_.empty() && done_.back().edit.is_typing &&
                          done_.back().edit.to == edit.to;
    if (!types_on) done_.push_back({std::move(edit), revision_});
    if (done_.size() > max_undo_steps) done_.pop_front();
    undone_.clear();
    revision_ = ++edits_;
}

NodeId History::reverse_last(Tree& tree, std::deque<Step>& from, std::deque<Step>& to) {
    Step step = std::move(from.back());
    from.pop_back();
    std::ranges::reverse(step.edit.reversal);
    for (Change& change : step.edit.reversal) change = carry_out(tree, change);
    std::swap(step.edit.from, step.edit.to);
    std::swap(step.leads_to_revision, revision_);
    to.push_back(std::move(step));
    return to.back().edit.to;
}

}  // namespace gobang::study

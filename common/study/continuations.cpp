#include "common/study/continuations.hpp"

#include <bitset>
#include <map>

namespace gobang::study {
namespace {

/// A line whose stones so far are all part of the position.
struct Trail {
    records::NodeId node = records::Tree::root;
    /// The symmetries under which they are.
    std::bitset<symmetries.size()> fits{};
    std::bitset<std::size_t{max_board_size} * max_board_size> taken{};
};

class ContinuationSearch {
public:
    ContinuationSearch(const records::Tree& tree, records::NodeId node)
        : tree_{tree}, origin_{node}, position_{position_at(tree, node)}, board_{position_.board()} {}

    std::vector<Continuation> run() && {
        enter(Trail{.fits = ~0ULL});
        while (!open_.empty() && searched_ < max_searched_nodes) {
            const Trail trail = open_.back();
            open_.pop_back();
            const bool arrived = trail.node != origin_ && trail.taken.count() == position_.stones.size();
            for (auto child = tree_.first_child(trail.node); child; child = tree_.next_sibling(*child)) {
                if (arrived) offer(trail, *child);
                enter({*child, trail.fits, trail.taken});
            }
        }
        for (auto child = tree_.first_child(origin_); child; child = tree_.next_sibling(*child)) {
            if (const auto play = tree_.play(*child); play && play->move) found_.erase(*play->move);
        }
        std::vector<Continuation> all;
        all.reserve(found_.size());
        for (const auto& [point, continuation] : found_) all.push_back(continuation);
        return all;
    }

private:
    Orientation orientation(std::size_t index) const { return {tree_.size(), symmetries[index]}; }

    void place(Trail& trail, Point point, Stone color) const {
        for (std::size_t i = 0; i < symmetries.size(); ++i) {
            if (trail.fits[i] && board_.at(orientation(i).shown(point)) != color) trail.fits.reset(i);
        }
        if (trail.fits.any()) trail.taken.set(point.row * max_board_size + point.col);
    }

    void enter(Trail trail) {
        ++searched_;
        if (const auto play = tree_.play(trail.node); play && play->move) place(trail, *play->move, play->color);
        if (trail.fits.any() && tree_.has_properties(trail.node)) {
            if (tree_.value(trail.node, "AE")) return;
            for (const Point point : records::points_of(tree_, trail.node, "AB")) place(trail, point, Stone::black);
            for (const Point point : records::points_of(tree_, trail.node, "AW")) place(trail, point, Stone::white);
        }
        if (trail.fits.any()) open_.push_back(trail);
    }

    void offer(const Trail& trail, records::NodeId child) {
        const auto play = tree_.play(child);
        if (!play || !play->move || play->color != position_.turn) return;
        std::size_t first = 0;
        while (!trail.fits[first]) ++first;
        const Point point = orientation(first).shown(*play->move);
        if (board_.contains(point) && !board_.at(point)) found_.insert({point, {point, child, orientation(first)}});
    }

    const records::Tree& tree_;
    records::NodeId origin_;
    Position position_;
    Board board_;
    std::vector<Trail> open_;
    std::size_t searched_ = 0;
    std::map<Point, Continuation> found_;
};

}  // namespace

std::vector<Continuation> continuations_elsewhere(const records::Tree& tree, records::NodeId node) {
    return ContinuationSearch{tree, node}.run();
}

}  // namespace gobang::study

#pragma once

#include <cstddef>
#include <vector>

#include "common/study/orientation.hpp"

namespace gobang::study {

/// The search enters only lines whose stones all belong to the position, so a real library stays far below this.
inline constexpr std::size_t max_searched_nodes = 500'000;

/// A move that the tree has for the same position in another line.
struct Continuation {
    /// As it would be played here.
    Point point{};
    records::NodeId node = records::Tree::root;
    /// Lays that line's board on this one.
    Orientation orientation{};
};

/// The moves that follow this position where it is reached by another order, or turned or mirrored. There is one for
/// each point, and none for a move that the node has itself. Lines that take stones off the board are not searched.
std::vector<Continuation> continuations_elsewhere(const records::Tree& tree, records::NodeId node);

}  // namespace gobang::study

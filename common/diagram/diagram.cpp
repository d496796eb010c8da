#include "common/diagram/diagram.hpp"

#include <utility>

namespace gobang::diagram {

Diagram diagram_of(const records::Tree& tree, records::NodeId node) {
    Diagram diagram{tree.size(), records::stones_at(tree, node), records::labels_of(tree, node)};
    for (const auto& [name, mark] :
         {std::pair{"CR", Mark::circle}, {"TR", Mark::triangle}, {"SQ", Mark::square}, {"MA", Mark::cross}}) {
        for (const Point point : records::points_of(tree, node, name)) diagram.marks[point] = mark;
    }
    return diagram;
}

}  // namespace gobang::diagram

#include "common/diagram/diagram.hpp"

namespace gobang::diagram {

Diagram diagram_of(const records::Tree& tree, records::NodeId node) {
    Diagram diagram{tree.size(), records::stones_at(tree, node), records::labels_of(tree, node)};
    for (const auto& [name, mark] : mark_properties) {
        for (const Point point : records::points_of(tree, node, name)) diagram.marks[point] = mark;
    }
    return diagram;
}

}  // namespace gobang::diagram

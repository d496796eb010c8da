#include "common/records/markup.hpp"

#include <algorithm>
#include <vector>

#include "common/records/draft.hpp"
#include "common/records/lines.hpp"

namespace gobang::records {
namespace {

void set_up_stones(const Tree& tree, NodeId node, std::map<Point, PlacedStone>& stones) {
    for (const Point point : points_of(tree, node, "AB")) stones[point] = {Stone::black};
    for (const Point point : points_of(tree, node, "AW")) stones[point] = {Stone::white};
    for (const Point point : points_of(tree, node, "AE")) stones.erase(point);
}

}  // namespace

std::optional<Point> parse_sgf_point(std::string_view text) {
    if (text.size() != 2 || !is_lower(text[0]) || !is_lower(text[1])) return std::nullopt;
    return Point{text[0] - 'a', text[1] - 'a'};
}

std::optional<std::pair<Point, Point>> parse_sgf_rectangle(std::string_view text) {
    const auto [first_text, last_text] = halves_of(text);
    const auto first = parse_sgf_point(first_text);
    const auto last = parse_sgf_point(last_text);
    if (!first || !last || first->col > last->col || first->row > last->row) return std::nullopt;
    return std::pair{*first, *last};
}

std::pair<std::string_view, std::string_view> halves_of(std::string_view text) {
    const auto colon = text.find(':');
    if (colon == std::string_view::npos) return {text, text};
    return {text.substr(0, colon), text.substr(colon + 1)};
}

std::string sgf_point(Point point, int size) {
    const auto [col, row] = flipped(point, size);
    return {static_cast<char>('a' + col), static_cast<char>('a' + row)};
}

bool is_setup(std::string_view name) { return name == "AB" || name == "AW" || name == "AE"; }

std::set<Point> points_of(const Tree& tree, NodeId node, std::string_view name) {
    std::set<Point> points;
    for (const Property& property : tree.properties(node)) {
        if (property.name != name) continue;
        const auto corners = parse_sgf_rectangle(lower_case(without_spaces(property.value)));
        if (!corners) continue;
        const auto [first, last] = *corners;
        for (int col = first.col; col <= std::min(last.col, tree.size() - 1); ++col) {
            for (int row = first.row; row <= std::min(last.row, tree.size() - 1); ++row) {
                points.insert(flipped({col, row}, tree.size()));
            }
        }
    }
    return points;
}

std::map<Point, std::string> labels_of(const Tree& tree, NodeId node) {
    std::map<Point, std::string> labels;
    for (const auto& [name, value] : tree.properties(node)) {
        if (name != "LB") continue;
        const auto [place, text] = halves_of(value);
        const auto point = parse_sgf_point(lower_case(without_spaces(place)));
        if (point && is_within(*point, tree.size()) && place.size() < value.size() && !text.empty()) {
            labels[flipped(*point, tree.size())] = text;
        }
    }
    return labels;
}

void add_label(Tree& tree, NodeId node, Point point, std::string_view text) {
    tree.add_property(node, "LB", (sgf_point(point, tree.size()) + ':').append(text));
}

std::map<Point, PlacedStone> stones_at(const Tree& tree, NodeId node) {
    std::vector<NodeId> path;
    for (std::optional<NodeId> at = node; at; at = tree.parent(*at)) path.push_back(*at);
    std::ranges::reverse(path);

    std::map<Point, PlacedStone> stones;
    int ply = 0;
    for (const NodeId at : path) {
        set_up_stones(tree, at, stones);
        const auto play = tree.play(at);
        if (!play) continue;
        ++ply;
        if (play->move && is_within(*play->move, tree.size())) stones[*play->move] = {play->color, ply};
    }
    return stones;
}

}  // namespace gobang::records

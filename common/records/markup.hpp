#pragma once

// What the properties of a tree say about its board.

#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>

#include "common/records/tree.hpp"

namespace gobang::records {

/// Two letters in lower case, column first. Here the row counts from the top.
std::optional<Point> parse_sgf_point(std::string_view text);
/// One point or two corners, as the top left and the bottom right of a rectangle. Rows count from the top.
std::optional<std::pair<Point, Point>> parse_sgf_rectangle(std::string_view text);
/// Splits "a:b" at the colon. With none, both halves are the whole.
std::pair<std::string_view, std::string_view> halves_of(std::string_view text);

/// How a property spells a point of a board of that size.
std::string sgf_point(Point point, int size);

/// `AB`, `AW` and `AE`.
bool is_setup(std::string_view name);

/// The points on the board that a node lists under a name such as `AB` or `TR`.
std::set<Point> points_of(const Tree& tree, NodeId node, std::string_view name);

std::map<Point, std::string> labels_of(const Tree& tree, NodeId node);
void add_label(Tree& tree, NodeId node, Point point, std::string_view text);

struct PlacedStone {
    Stone color = Stone::black;
    /// Of its move, where passes count too. A stone that was set up has none.
    std::optional<int> number{};

    bool operator==(const PlacedStone&) const = default;
};

/// The board once a node is played. A stone on a taken point replaces the one there.
std::map<Point, PlacedStone> stones_at(const Tree& tree, NodeId node);

}  // namespace gobang::records

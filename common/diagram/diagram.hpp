#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <utility>

#include "common/records/markup.hpp"

namespace gobang::diagram {

enum class Mark : std::uint8_t { circle, triangle, square, cross };

/// SGF's name for each.
inline constexpr std::array<std::pair<const char*, Mark>, 4> mark_properties{
    {{"CR", Mark::circle}, {"TR", Mark::triangle}, {"SQ", Mark::square}, {"MA", Mark::cross}}};

/// A position as a book would print it.
struct Diagram {
    int size = default_board_size;
    std::map<Point, records::PlacedStone> stones{};
    /// On a stone, a label takes the place of its number.
    std::map<Point, std::string> labels{};
    std::map<Point, Mark> marks{};
    /// What an SVG is called. It is not drawn.
    std::string title{};
};

/// A longer label is cut, as it could not be read.
inline constexpr std::size_t max_label_characters = 5;

/// The stones once a node is played, with that node's labels and marks.
Diagram diagram_of(const records::Tree& tree, records::NodeId node);

std::string to_svg(const Diagram& diagram);

/// It needs no font, and so has only ASCII's letters, digits and commonest signs. Any other character is a box.
std::string to_png(const Diagram& diagram);
bool png_shows_all_labels(const Diagram& diagram);

}  // namespace gobang::diagram

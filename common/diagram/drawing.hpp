#pragma once

// A diagram as a few kinds of shape, so that SVG and PNG show the same picture.

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

#include "common/diagram/diagram.hpp"

namespace gobang::diagram {

/// As 0xRRGGBB.
using Rgb = std::uint32_t;

/// In pixels, from the top left.
struct Spot {
    double x = 0;
    double y = 0;
};

struct Disc {
    Spot centre;
    double radius = 0;
    Rgb color = 0;
};

/// Straight from each spot to the next, with round ends.
struct Stroke {
    std::vector<Spot> spots;
    double width = 0;
    Rgb color = 0;
};

struct Lettering {
    Spot centre;
    /// Of a capital.
    double height = 0;
    Rgb color = 0;
    /// Printable UTF-8.
    std::string text;
};

using Shape = std::variant<Disc, Stroke, Lettering>;

/// A square, painted with its shapes in order.
struct Drawing {
    int side = 0;
    Rgb ground = 0;
    std::vector<Shape> shapes{};
};

Drawing draw(const Diagram& diagram);

}  // namespace gobang::diagram

#pragma once

#include <string_view>
#include <vector>

#include "common/diagram/drawing.hpp"

namespace gobang::diagram {

/// As a pen would write it. A character that the font lacks is a box.
std::vector<Stroke> strokes_of(const Lettering& lettering);

bool font_has_all_of(std::string_view text);

}  // namespace gobang::diagram

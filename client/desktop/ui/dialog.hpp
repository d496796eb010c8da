#pragma once

#include <string>
#include <vector>

#include "client/desktop/ui/widgets.hpp"

namespace gobang::desktop {

struct Dialog {
    std::string heading{};
    std::string text{};
    /// Besides the button that only closes it.
    std::vector<MenuItem> actions{};
};

/// Draws it over all else. Returns whether it has been answered.
bool show_dialog(Ui& ui, const Dialog& dialog);

}  // namespace gobang::desktop

#pragma once

#include <functional>

#include "client/core/view/listings.hpp"
#include "client/desktop/ui/widgets.hpp"

namespace gobang::desktop {

/// A table whose rows can be clicked.
class ListingView {
public:
    /// `action` says what a click on a row does; without it, or with an empty item, a row is only read.
    View view(client::Listing listing, std::function<MenuItem(int)> action = {});

private:
    Scroller scroller_;
};

}  // namespace gobang::desktop

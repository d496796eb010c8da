#pragma once

#include <string>

#include "client/desktop/shell.hpp"

namespace gobang::desktop {

/// Opens one of the screens that only the web client has, signed in by a one-time link.
class WebPage {
public:
    explicit WebPage(Shell& shell) : shell_{shell} {}

    /// `page` is a path such as "moderate". `heading` tells the user what is opening.
    void open(const std::string& page, const std::string& heading);

private:
    Shell& shell_;
    client::Lifetime request_;
};

}  // namespace gobang::desktop

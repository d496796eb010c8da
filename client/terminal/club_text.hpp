#pragma once

// A server's lists and pages, as lines of text that are safe to print.

#include <string>

#include "client/core/view/listings.hpp"
#include "protocol/archive.hpp"

namespace gobang::terminal {

/// Columns that line up in a terminal, whatever the script.
std::string tabulate(const client::Listing& listing);

/// The club's name, and its welcome.
std::string about_text(const protocol::About& about);
std::string online_text(const protocol::Online& online);
std::string profile_text(const protocol::Profile& profile);

/// Two rows to a line, and empty for a link that is too long. Unless it is `coloured`, it needs a dark background.
std::string qr_text(const std::string& link, bool coloured);

}  // namespace gobang::terminal

#pragma once

#include <string_view>

#include "server/http/routes.hpp"

namespace gobang::server::http {

inline constexpr std::string_view manifest_path = "/manifest.webmanifest";

/// What a browser needs to put the site on a home screen. With no name of the club's, it bears Gobang's.
Response app_manifest(std::string_view club);

}  // namespace gobang::server::http

#pragma once

#include <optional>
#include <string>

#include "server/base/limits.hpp"

namespace gobang::server {

/// What the operator decides about players.
struct Policy {
    Millis grace = limits::default_grace;
    bool rate_limits = true;
    bool require_tls = false;
    std::optional<std::string> password{};
};

}  // namespace gobang::server

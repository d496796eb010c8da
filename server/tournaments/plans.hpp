#pragma once

// What an organiser has typed, checked and made whole.

#include "protocol/tournament_requests.hpp"
#include "server/tournaments/pages.hpp"

namespace gobang::server {

/// It drops what the system has no use for. `before` is the plan that it is to replace, if any.
Expected<tournament::Plan> plan_of(const protocol::WantedPlan& wanted, const tournament::Tournament& before,
                                   Context& context);

/// Refuses a name that a listed entrant has, or that comes twice.
Expected<> check_names_are_new(const tournament::Tournament& state, const Directory& directory,
                               const std::vector<std::string>& names);
Expected<std::vector<tournament::event::Entered>> newcomers_of(const protocol::AddEntrants& request);

}  // namespace gobang::server

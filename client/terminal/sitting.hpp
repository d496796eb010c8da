#pragma once

// A game at the keyboard, until the user quits or the input ends. Each function throws `Failure` if it cannot go on.

#include <filesystem>

#include "client/core/net/session.hpp"
#include "client/core/tables/local_table.hpp"

namespace gobang::terminal {

void sit_locally(const client::LocalGame& game);
/// `entry` is a `Create`, `QuickMatch`, `Join` or `Watch`, or for the lobby nothing or a `JoinTournament`. The games
/// that the user begins from there have the `terms`.
void sit_online(const client::Login& login, const std::optional<protocol::Request>& entry,
                const protocol::Terms& terms);

/// The unfinished game in a record. What its reader had to assume goes to standard error.
Game load_unfinished_game(const std::filesystem::path& file);

}  // namespace gobang::terminal

#pragma once

// A large tournament's page comes cut, and the rest has to be asked for.

#include <functional>
#include <optional>

#include "client/core/net/session.hpp"

namespace gobang::client {

/// Whether it has all the standings, and all the pairings of that round or else of the latest. An arena has no
/// end of games, so unless its round is asked for, those that came with the page will do.
bool is_whole(const protocol::Tournament& page, std::optional<int> round);

using PageAnswered = std::function<void(const Answer<protocol::Tournament>&)>;

/// Asks for what it lacks, a part at a time. If that is nothing, it calls back at once.
void make_whole(Session& session, protocol::Tournament page, std::optional<int> round, const Lifetime& lifetime,
                PageAnswered answered);
/// Asks for the page first.
void ask_for_whole_page(Session& session, const std::string& id, std::optional<int> round, const Lifetime& lifetime,
                        PageAnswered answered);

}  // namespace gobang::client

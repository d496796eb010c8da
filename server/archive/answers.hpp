#pragma once

// The replies to the requests that only read, made from the store's values.

#include "protocol/requests.hpp"
#include "server/store/store.hpp"

namespace gobang::server {

struct Asker {
    /// Nothing for one who has not signed in.
    std::optional<store::PlayerId> player{};
    Timestamp now{};
};

Expected<protocol::GetLeaderboard::Reply> answer(store::Store& store, const protocol::GetLeaderboard& request,
                                                 const Asker& asker);
Expected<protocol::GameList> answer(store::Store& store, const protocol::ListGames& request, const Asker& asker);
Expected<protocol::FoundGame> answer(store::Store& store, const protocol::GetGame& request, const Asker& asker);
Expected<protocol::Profile> answer(store::Store& store, const protocol::GetProfile& request, const Asker& asker);

}  // namespace gobang::server

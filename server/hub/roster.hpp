#pragma once

#include <unordered_map>

#include "server/hub/session.hpp"

namespace gobang::server {

/// The players in memory. Each keeps its address for as long as it has a session or a room.
class Roster {
public:
    Player& admit(const store::Account& account) {
        return players_.try_emplace(account.id, Player{account.id, account.public_id, account.name, account.kind})
            .first->second;
    }
    Player* find(store::PlayerId id) {
        const auto found = players_.find(id);
        return found == players_.end() ? nullptr : &found->second;
    }
    void forget_if_idle(const Player& player) {
        if (player.sessions.empty() && player.rooms.empty()) players_.erase(store::PlayerId{player.id});
    }

private:
    std::unordered_map<store::PlayerId, Player> players_;
};

}  // namespace gobang::server

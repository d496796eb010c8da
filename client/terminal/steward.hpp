#pragma once

#include <map>
#include <optional>
#include <string>

#include "client/core/club/entrant.hpp"
#include "client/core/club/usher.hpp"
#include "client/terminal/narrator.hpp"

namespace gobang::terminal {

/// A sitting's tournaments: the words about them, and word of how they go on.
class Steward {
public:
    Steward(Console& console, Narrator& narrator, client::Session& session, const client::YourGames& games);

    /// The sitting is for this tournament. `report` joins it, and throws if that is refused.
    void attend(const std::string& id);
    /// Whether that tournament may still have a game for the player. A slow one is not waited for.
    bool awaits_game() const;

    /// Call it after each poll of the games. `shown` is null in the lobby.
    void report(const client::OnlineTable* shown);
    /// The room to turn to now. A script is led only to the boards of the tournament that it attends.
    std::optional<std::string> take_summons(const client::OnlineTable* shown);
    std::optional<Instant> deadline() const { return usher_.deadline(); }

    /// Returns whether the line was one of its words.
    bool obey(const TypedLine& line, const client::OnlineTable* shown);

private:
    void follow_entry();
    void tell_progress(const client::OnlineTable* shown);
    /// The one that a word with no id is about.
    std::string meant(const client::OnlineTable* shown) const;
    void list();
    void show(const std::string& id, std::optional<int> round);
    void withdraw(const std::string& id);
    void take_part(const std::string& id, bool joins);

    Console& console_;
    Narrator& narrator_;
    client::Session& session_;
    client::Usher usher_;
    std::optional<client::Entrant> entrant_;
    std::string last_named_;
    /// By tournament, as it was last told.
    std::map<std::string, protocol::YourTournament> told_;
    client::Lifetime lifetime_;
};

}  // namespace gobang::terminal

#pragma once

#include <functional>
#include <optional>
#include <string>

#include "client/core/net/query.hpp"

namespace gobang::client {

/// A place in one tournament, for a program that runs to its end. It joins, and joins again if it was withdrawn while
/// its link was down.
class Entrant {
public:
    /// It sees the tournament once, and may throw to stay out of it.
    using Trial = std::function<void(const protocol::Tournament&)>;

    /// The session must outlive it.
    Entrant(Session& session, std::string tournament, Trial trial = {});

    /// Call it after each poll of the session. It throws `std::runtime_error` with a sentence for the user.
    void poll(Instant now);

    const std::string& tournament() const { return tournament_; }
    /// The tournament, once, when the place is sure.
    std::optional<protocol::TournamentSummary> take_welcome() { return std::exchange(welcome_, std::nullopt); }
    /// Null unless there is a game to play.
    const protocol::Paired* pairing() const { return session_.affairs().pairing_in(tournament_); }
    /// Whether no other game will follow, and then what to say at the end.
    const std::optional<std::string>& farewell() const { return farewell_; }

private:
    enum class Step : std::uint8_t { look, join, play };

    void hear(const protocol::YourTournament& yours);
    void look_at(const protocol::Tournament& event);
    void take_place(const protocol::Tournament& event);
    void end(const protocol::YourTournament& yours);

    Session& session_;
    std::string tournament_;
    Trial trial_;
    Step step_ = Step::look;
    Instant resume_at_{};
    Query<protocol::TournamentPage> query_;
    bool welcomed_ = false;
    std::optional<protocol::TournamentSummary> welcome_;
    std::optional<std::string> farewell_;
    Lifetime lifetime_;
};

}  // namespace gobang::client

#pragma once

#include <optional>
#include <string>

#include "client/core/net/session.hpp"

namespace gobang::client {

/// One tournament's page, live while it is shown, and the player's way in and out.
class TournamentFeed {
public:
    /// A page that comes cut takes several requests, so it is renewed no more often than this.
    static constexpr Millis between_gatherings = std::chrono::seconds{2};

    /// The session must outlive it.
    TournamentFeed(Session& session, std::string id);
    TournamentFeed(const TournamentFeed&) = delete;
    TournamentFeed& operator=(const TournamentFeed&) = delete;
    ~TournamentFeed();

    /// Call it after each poll of the session, and at the deadline, with whether the page is on the screen.
    void poll(Instant now, bool shown);
    std::optional<Instant> deadline() const;

    const std::string& id() const { return id_; }
    /// Nothing until the server has answered. It stays as it was while the link is down.
    const std::optional<Answer<protocol::Tournament>>& page() const { return page_; }
    /// The round whose pairings must all be on the page. With none, it is always the latest.
    std::optional<int> round() const { return round_; }
    void turn_to(std::optional<int> round);

    /// Each does nothing while the server has yet to answer the last.
    void join() { change(protocol::JoinTournament{{{id_}}}); }
    void withdraw() { change(protocol::Withdraw{{{id_}}}); }
    bool changing() const { return changing_; }
    /// Why the last of those failed.
    std::optional<std::string> take_refusal() { return std::exchange(refusal_, std::nullopt); }

private:
    void follow();
    void change(protocol::Request request);
    void hear(const protocol::Tournament& page);
    void gather();

    Session& session_;
    std::string id_;
    std::optional<int> round_;
    bool following_ = false;
    bool changing_ = false;
    std::optional<Answer<protocol::Tournament>> page_;
    /// The latest to come, and whether it waits its turn to be made whole.
    protocol::Tournament latest_;
    bool wants_gathering_ = false;
    bool gathers_ = false;
    Instant next_gathering_;
    std::optional<std::string> refusal_;
    Lifetime gathering_;
    Lifetime lifetime_;
};

}  // namespace gobang::client

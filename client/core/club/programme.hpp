#pragma once

#include <optional>
#include <vector>

#include "client/core/net/session.hpp"

namespace gobang::client {

/// A page of a server's list of tournaments, live while it is shown.
class Programme {
public:
    static constexpr int page_length = 20;

    /// The session must outlive it.
    explicit Programme(Session& session);
    Programme(const Programme&) = delete;
    Programme& operator=(const Programme&) = delete;
    ~Programme();

    /// Call it after each poll of the session, with whether the list is on the screen.
    void poll(bool shown);

    /// Nothing until the server has answered. It stays as it was while the link is down.
    const std::optional<Answer<protocol::TournamentList>>& list() const { return list_; }
    /// Those on the page that are running or to come.
    std::vector<protocol::TournamentSummary> unfinished() const;
    /// From 0.
    int page() const { return page_; }
    bool has_more() const { return list_ && *list_ && (page_ + 1) * page_length < (*list_)->total; }
    void turn_to(int page);

private:
    void stop_following();

    Session& session_;
    int page_ = 0;
    bool following_ = false;
    bool stale_ = true;
    bool asking_ = false;
    std::optional<Answer<protocol::TournamentList>> list_;
    Lifetime lifetime_;
};

}  // namespace gobang::client

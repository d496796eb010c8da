#pragma once

#include "client/core/club/leaderboard.hpp"
#include "client/desktop/screens/paged_list.hpp"
#include "client/desktop/shell.hpp"
#include "client/desktop/ui/text_field.hpp"

namespace gobang::desktop {

/// The lobby's leaderboard, of people or of bots, with its filters and its export.
class LeaderboardTab {
public:
    explicit LeaderboardTab(Shell& shell) : shell_{shell}, session_{shell.connection()->session()} {}

    /// From its first page.
    void load(bool bots);
    void reload() { by_speed() ? fastest_.reload() : standings_.reload(); }
    void tick(Ui& ui);
    View view();

private:
    enum class Span : std::uint8_t { all_time, week, month, dates };

    static std::string title_of(Span span);
    bool by_speed() const { return request_.by == protocol::Ranking::fastest; }
    void set_period();
    View filters();
    View dates();
    View list();

    Shell& shell_;
    client::Session& session_;
    protocol::GetLeaderboard request_{.among = protocol::Among::automatic};
    Span span_ = Span::all_time;
    TextField first_day_{24};
    TextField last_day_{24};
    std::string date_problem_;
    PagedList<protocol::Standings> standings_{session_};
    PagedList<protocol::FastestWins> fastest_{session_};
    std::optional<client::LeaderboardExport> export_;
    client::Lifetime replay_request_;
};

}  // namespace gobang::desktop

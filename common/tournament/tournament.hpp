#pragma once

#include <map>
#include <set>

#include "common/tournament/events.hpp"

namespace gobang::tournament {

struct Competitor : event::Entered {
    bool withdrawn = false;
    /// By round.
    std::map<int, Bye> byes{};
    std::set<Number> apart{};
    /// Their places in the rounds that have begun, byes too.
    int boards = 0;
    Timestamp last_result_at{};

    /// Someone who left before their first round leaves no trace.
    bool is_listed() const { return !withdrawn || boards > 0; }
};

/// A tournament is its events. Like `Match` it does no I/O, and `apply` judges nothing: changes.hpp and rounds.hpp
/// decide what happens.
class Tournament {
public:
    /// Throws at an event that names no entrant or board.
    void apply(const Event& event, Timestamp at);

    const Plan& plan() const { return plan_; }
    Stage stage() const { return stage_; }
    /// Its creator first.
    const std::vector<AccountId>& organisers() const { return organisers_; }
    const std::string& announcement() const { return announcement_; }

    /// The highest number that has been given.
    Number entries() const { return static_cast<Number>(entrants_.size()); }
    const Competitor& entrant(Number number) const { return entrants_.at(number - 1); }
    std::optional<Number> number_of(AccountId account) const;
    const std::map<AccountId, Number>& accounts() const { return accounts_; }
    int listed() const;
    /// The listed entrants by rating, and then in the order of entry.
    std::vector<Number> seeding() const;
    bool takes_entries() const;

    /// Those that have begun.
    const std::vector<Round>& rounds() const { return rounds_; }
    int round() const { return static_cast<int>(rounds_.size()); }
    /// The next round. It is empty unless it has been paired, and is dropped when the field changes.
    const Round& draft() const { return draft_; }
    /// Nothing for an arena, or a Swiss whose field is to decide it.
    std::optional<int> planned_rounds() const;
    /// Null if there is none.
    const Board* find(BoardId id) const;
    const std::set<BoardId>& pending() const { return pending_; }

    /// Whether it was ended, and so cannot be taken up again.
    bool was_ended() const { return ended_; }
    std::optional<Timestamp> began_at() const { return began_at_; }
    /// When it finished, or a running arena will.
    std::optional<Timestamp> ends_at() const;
    /// When a round is to begin by itself.
    std::optional<Timestamp> next_round_at() const;
    Timestamp changed_at() const { return changed_at_; }
    int events() const { return events_; }

private:
    void happen(const event::Planned& planned);
    void happen(const event::OrganiserSet& set);
    void happen(const event::Announced& announced) { announcement_ = announced.text; }
    void happen(const event::Entered& entered);
    void happen(const event::AttendanceSet& set);
    void happen(const event::ByeBooked& booked);
    void happen(const event::KeptApart& kept);
    void happen(const event::Drafted& drafted);
    void happen(const event::DraftBegan& began);
    void happen(const event::BoardAdded& added);
    void happen(const event::BoardStruck& struck);
    void happen(const event::Exchanged& exchanged);
    void happen(const event::RoomOpened& opened) { board(opened.at).room = opened.room; }
    void happen(const event::Decided& decided);
    void happen(const event::Reopened& reopened);
    void happen(const event::Ended& ended);

    Competitor& competitor(Number number) { return entrants_.at(number - 1); }
    Board& board(BoardId id) { return rounds_.at(id.round - 1).at(id.board - 1); }
    void count_places(const Opponents& opponents, int times);
    Stage find_stage() const;

    Plan plan_;
    std::vector<AccountId> organisers_;
    std::string announcement_;
    std::vector<Competitor> entrants_;
    std::map<AccountId, Number> accounts_;
    std::vector<Round> rounds_;
    Round draft_;
    std::set<BoardId> pending_;
    Stage stage_ = Stage::open;
    bool ended_ = false;
    std::optional<Timestamp> began_at_;
    Timestamp finished_at_{};
    /// When a round last got its last result.
    Timestamp settled_at_{};
    Timestamp changed_at_{};
    int events_ = 0;
};

}  // namespace gobang::tournament

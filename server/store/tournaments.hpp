#pragma once

#include "common/tournament/tournament.hpp"
#include "protocol/archive.hpp"
#include "server/store/players.hpp"

namespace gobang::server::store {

/// All that a list needs of a tournament.
struct TournamentHead {
    std::string id{};
    tournament::Plan plan{};
    tournament::Stage stage = tournament::Stage::open;
    int entrants = 0;
    std::optional<Timestamp> began_at{};
    std::optional<Timestamp> ends_at{};

    static TournamentHead of(const std::string& id, const tournament::Tournament& state) {
        return {id, state.plan(), state.stage(), state.listed(), state.began_at(), state.ends_at()};
    }
    bool operator==(const TournamentHead&) const = default;
};

/// An event in words, as words.hpp has them. Its text, if it has one, is the rest of the line.
std::string tournament_entry(const tournament::Event& event);
/// Throws `BadWord`.
tournament::Event read_tournament_entry(std::string_view entry);

/// A tournament is its events. Its head and its places follow from them, and are kept for the lists.
class Tournaments {
public:
    virtual ~Tournaments() = default;

    /// It comes before a tournament's first event.
    virtual void put(const TournamentHead& head) = 0;
    /// `serial` counts its events from 1.
    virtual void append(std::string_view id, int serial, Timestamp at, const tournament::Event& event) = 0;
    /// Each player's rank, in place of all earlier ones.
    virtual void set_places(std::string_view id, const std::map<PlayerId, int>& ranks) = 0;

    virtual std::optional<tournament::Tournament> find(std::string_view id) = 0;
    virtual std::vector<std::string> unfinished() = 0;
    /// The running ones, then those to come, then the latest to have finished. One that was ended before it began is
    /// not listed.
    virtual std::vector<TournamentHead> list(Page page) = 0;
    virtual int listed() = 0;
    /// The newest first.
    virtual std::vector<protocol::Place> places_of(PlayerId player, int most) = 0;
};

}  // namespace gobang::server::store

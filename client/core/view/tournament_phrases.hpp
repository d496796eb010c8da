#pragma once

// The words of tournaments, in the user's language.

#include <string>
#include <vector>

#include "protocol/tournaments.hpp"

namespace gobang::client {

struct TieBreakText {
    /// Short enough to head a column.
    std::string name;
    std::string meaning;
};

TieBreakText text_of(tournament::TieBreak tie_break);
/// A line that introduces them, and then one for each. Nothing if there are none.
std::vector<std::string> explain(const std::vector<tournament::TieBreak>& order);

/// What a pairing may do once the criterion is relaxed.
std::string what_relaxing_allows(tournament::Criterion criterion);

std::string system_name(const protocol::Open<tournament::System>& system);
/// How it is paired and won. Empty for a system that only a later server knows.
std::string explain(const protocol::Open<tournament::System>& system);

/// Such as "Round 2". An arena has only one, which goes by no number.
std::string round_title(const protocol::Tournament& event, const protocol::TournamentRound& round);
/// Such as "1–0", "0–1 by forfeit" or "Bye", and "…" while it is open.
std::string outcome_text(const protocol::TournamentPairing& pairing);

/// Such as "Swiss · 12 players · 15×15 · Renju · 5+3 · Rated".
std::string describe(const protocol::TournamentSummary& event);
/// Such as "Begins in 5 min", "Under way" or "Ended 2026-03-09 21:30".
std::string describe_schedule(const protocol::TournamentSummary& event, Timestamp now);
std::string describe_organisers(const protocol::Tournament& event);
/// Such as "Friday: your board is ready. Round 2, board 5, against bob."
std::string describe(const protocol::Paired& paired);

}  // namespace gobang::client

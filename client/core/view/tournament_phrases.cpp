#include "client/core/view/tournament_phrases.hpp"

#include <fmt/ranges.h>

#include "client/core/view/club_phrases.hpp"
#include "client/core/view/phrases.hpp"
#include "common/text/translate.hpp"

namespace gobang::client {

TieBreakText text_of(tournament::TieBreak tie_break) {
    using enum tournament::TieBreak;
    switch (tie_break) {
        case buchholz: return {tr("Buchholz"), tr("The sum of the opponents' scores.")};
        case buchholz_cut1: return {tr("Cut 1"), tr("The sum of the opponents' scores, without the lowest.")};
        case buchholz_median:
            return {tr("Median"), tr("The sum of the opponents' scores, without the lowest and the highest.")};
        case sonneborn_berger:
            return {tr("SB"),
                    tr("Sonneborn-Berger: the scores of the opponents beaten, and half of those drawn with.")};
        case direct_encounter: return {tr("Direct encounter"), tr("The games among those who are level.")};
        case wins: return {tr_in("tie-break", "Wins"), tr("Rounds that gave a full point, played or not.")};
        case games_won: return {tr("Games won"), tr("Wins on the board, without byes and forfeits.")};
    }
    return {};
}

std::vector<std::string> explain(const std::vector<tournament::TieBreak>& order) {
    if (order.empty()) return {};
    std::vector lines{tr("Ties are broken in this order:")};
    for (const tournament::TieBreak tie_break : order) {
        const auto [name, meaning] = text_of(tie_break);
        lines.push_back(tr("{}: {}", name, meaning));
    }
    return lines;
}

std::string what_relaxing_allows(tournament::Criterion criterion) {
    using enum tournament::Criterion;
    switch (criterion) {
        case sides: return tr("Someone may go first, or second, too often.");
        case bye: return tr("Someone may get a second point without playing.");
        case apart: return tr("Two who are kept apart may meet.");
        case rematch: return tr("Two may meet again.");
    }
    return {};
}

std::string system_name(const protocol::Open<tournament::System>& system) {
    using enum tournament::System;
    if (!system.known()) return std::string{system.name()};
    switch (*system.known()) {
        case swiss: return tr("Swiss");
        case round_robin: return tr("Round robin");
        case knockout: return tr("Knockout");
        case arena: return tr("Arena");
    }
    return {};
}

std::string explain(const protocol::Open<tournament::System>& system) {
    using enum tournament::System;
    if (!system.known()) return {};
    switch (*system.known()) {
        case swiss: return tr("In each round you meet someone with a score like yours. Nobody is knocked out.");
        case round_robin: return tr("Everyone meets everyone.");
        case knockout: return tr("The winner of each match goes on to the next round.");
        case arena: return tr("Until the time is up, whoever is free is paired again.");
    }
    return {};
}

std::string round_title(const protocol::Tournament& event, const protocol::TournamentRound& round) {
    if (event.system == tournament::System::arena) return tr("Pairings");
    return round.draft ? tr("Round {} (draft)", round.round) : tr("Round {}", round.round);
}

std::string outcome_text(const protocol::TournamentPairing& pairing) {
    using enum tournament::Verdict;
    if (!pairing.second) return tr("Bye");
    if (!pairing.result) return pairing.decider ? tr("Decider") : "…";
    if (!pairing.result->known()) return std::string{pairing.result->name()};
    switch (*pairing.result->known()) {
        case first_wins: return "1–0";
        case second_wins: return "0–1";
        case draw: return "½–½";
        case second_forfeits: return tr("{} by forfeit", "1–0");
        case first_forfeits: return tr("{} by forfeit", "0–1");
        case both_forfeit: return tr("{} by forfeit", "0–0");
    }
    return {};
}

std::string describe(const protocol::TournamentSummary& event) {
    const protocol::OfferedTerms& terms = event.terms;
    const std::string game =
        event.over_the_board ? describe_variant(terms.size, terms.rule, terms.opening) + " · " + tr("Over the board")
                             : describe_terms(terms);
    return fmt::format("{} · {} · {}", system_name(event.system), tr_count("{} player", "{} players", event.entrants),
                       game);
}

std::string describe_schedule(const protocol::TournamentSummary& event, Timestamp now) {
    using enum tournament::Stage;
    if (event.status == finished) return event.ends_at ? tr("Ended {}", date_text(*event.ends_at)) : tr("Finished");
    if (event.status == running)
        return event.ends_at > now ? tr("Ends in {}", duration_text(*event.ends_at - now)) : tr("Under way");
    if (event.status != open) return std::string{event.status.name()};
    if (event.starts_at <= now) return tr("Open for entries");
    const Millis wait = *event.starts_at - now;
    return wait < std::chrono::hours{12} ? tr("Begins in {}", duration_text(wait))
                                         : tr("Begins {}", date_text(*event.starts_at));
}

std::string describe_organisers(const protocol::Tournament& event) {
    std::vector<std::string> names;
    names.reserve(event.organisers.size());
    for (const protocol::Someone& organiser : event.organisers) names.push_back(player_name(organiser.name));
    return names.empty() ? "" : tr("Organised by {}", fmt::to_string(fmt::join(names, ", ")));
}

std::string describe(const protocol::Paired& paired) {
    return tr("{}: your board is ready. {}, against {}.", paired.name, describe_board(paired.round, paired.board),
              player_name(paired.opponent));
}

}  // namespace gobang::client

#pragma once

// What the server says of tournaments. An entrant goes by a number, from 1 in the order of entry, which never changes.

#include "common/tournament/systems.hpp"
#include "protocol/meeting.hpp"

namespace gobang::protocol {

/// A tournament's line in a list.
struct TournamentSummary {
    std::string id{};
    std::string name{};
    Open<tournament::System> system{};
    Open<tournament::Stage> status{};
    OfferedTerms terms{};
    bool over_the_board = false;
    int entrants = 0;
    /// When it is to begin by itself, or did begin.
    std::optional<Timestamp> starts_at{};
    /// When it ended, or a running arena will.
    std::optional<Timestamp> ends_at{};

    static void fields(auto& field, auto& self) {
        field("id", self.id);
        field("name", self.name);
        field("system", self.system);
        field("status", self.status);
        field("terms", self.terms);
        field("over_the_board", self.over_the_board);
        field("entrants", self.entrants);
        field("starts_at_ms", self.starts_at);
        field("ends_at_ms", self.ends_at);
    }
};

struct TournamentList {
    /// The running ones, then those to come, then the latest to have ended.
    std::vector<TournamentSummary> tournaments{};
    int total = 0;

    static void fields(auto& field, auto& self) {
        field("tournaments", self.tournaments);
        field("total", self.total);
    }
};

/// One game of a round, or with no second player, a bye.
struct TournamentPairing {
    int board = 0;
    std::string first{};
    std::optional<std::string> second{};
    int first_number = 0;
    std::optional<int> second_number{};
    std::optional<std::string> room{};
    std::optional<Open<tournament::Verdict>> result{};
    /// The id of the finished game.
    std::optional<std::string> game{};
    /// In a knockout: the match's place in the round's bracket, from 1. Those at 2n-1 and 2n lead to n in the next.
    std::optional<int> match{};
    /// Its second player goes through if it is drawn.
    bool decider = false;

    static void fields(auto& field, auto& self) {
        field("board", self.board, Stated{1});
        field("first", self.first);
        field.nullable("second", self.second);
        field("first_number", self.first_number, Stated{1});
        field("second_number", self.second_number, Stated{1});
        field.nullable("room", self.room);
        field.nullable("result", self.result);
        field("game", self.game);
        field("match", self.match, Stated{1});
        field.flag("decider", self.decider);
    }
};

/// An arena has only one, which grows.
struct TournamentRound {
    int round = 0;
    /// How many it has, listed or not, and how many of them lack a result.
    int boards = 0;
    int open = 0;
    /// Paired, but not begun.
    bool draft = false;
    std::vector<TournamentPairing> pairings{};

    static void fields(auto& field, auto& self) {
        field("round", self.round, Stated{1});
        field("boards", self.boards);
        field("open", self.open);
        field.flag("draft", self.draft);
        field("pairings", self.pairings);
    }
};

struct BookedBye {
    int round = 0;
    Open<tournament::Bye> bye{};

    bool operator==(const BookedBye&) const = default;
    static void fields(auto& field, auto& self) {
        field("round", self.round, Stated{1});
        field("bye", self.bye);
    }
};

struct EntrantStanding {
    /// Before the first round, the seed.
    int rank = 0;
    int number = 0;
    std::string name{};
    /// Nothing for an entrant with no account.
    std::optional<std::string> player{};
    /// As they entered.
    std::optional<int> rating{};
    Points points{};
    /// The tie-breaks. Only `wins` and `games_won` count anything in a knockout or an arena.
    Points buchholz{};
    Points buchholz_cut1{};
    Points buchholz_median{};
    Points sonneborn_berger{};
    int wins = 0;
    int games_won = 0;
    bool withdrawn = false;
    /// Beaten in a knockout.
    bool out = false;
    /// In an arena: their next game counts double.
    bool streak = false;
    std::vector<BookedBye> byes{};
    /// The numbers of those whom they must not meet.
    std::vector<int> apart{};

    static void fields(auto& field, auto& self) {
        field("rank", self.rank, Stated{1});
        field("number", self.number, Stated{1});
        field("name", self.name);
        field("player", self.player);
        field("rating", self.rating);
        field("points", self.points);
        field("buchholz", self.buchholz);
        field("buchholz_cut1", self.buchholz_cut1);
        field("buchholz_median", self.buchholz_median);
        field("sonneborn_berger", self.sonneborn_berger);
        field("wins", self.wins);
        field("games_won", self.games_won);
        field.flag("withdrawn", self.withdrawn);
        field.flag("out", self.out);
        field.flag("streak", self.streak);
        field.unless_empty("byes", self.byes);
        field.unless_empty("apart", self.apart);
    }
};

struct Tournament : TournamentSummary {
    /// Its creator first.
    std::vector<Someone> organisers{};
    /// Nothing for an arena, or for a Swiss whose field is to decide it.
    std::optional<int> planned_rounds{};
    int games = 1;
    std::optional<Millis> duration{};
    std::optional<Millis> pause{};
    Millis wait{};
    bool undo = false;
    std::vector<Open<tournament::TieBreak>> tie_breaks{};
    std::string announcement{};
    /// Whether a newcomer can still enter.
    bool takes_entries = false;
    /// When a round is to begin by itself.
    std::optional<Timestamp> next_round_at{};
    /// The last try found no pairing. Relaxing any one of these lists would give one.
    std::vector<std::vector<Open<tournament::Criterion>>> remedies{};
    std::vector<TournamentRound> rounds{};
    std::vector<EntrantStanding> standings{};
    /// Some pairings or standings are left out, so that it fits in a line.
    bool cut = false;

    static void fields(auto& field, auto& self) {
        TournamentSummary::fields(field, self);
        field("organisers", self.organisers);
        field("planned_rounds", self.planned_rounds);
        field("games", self.games);
        field("duration_ms", self.duration);
        field("break_ms", self.pause);
        field("wait_ms", self.wait);
        field("undo", self.undo);
        field("tie_breaks", self.tie_breaks);
        field("announcement", self.announcement);
        field("takes_entries", self.takes_entries);
        field("next_round_at_ms", self.next_round_at);
        field.unless_empty("remedies", self.remedies);
        field("rounds", self.rounds);
        field("standings", self.standings);
        field.flag("cut", self.cut);
    }
};

/// The reply to each request about one tournament, and the event for those who follow it.
struct TournamentPage {
    static constexpr std::string_view type = "tournament";
    Tournament tournament{};

    static void fields(auto& field, auto& self) { field("tournament", self.tournament); }
};

/// The list reads differently now.
struct TournamentsChanged {
    static constexpr std::string_view type = "tournaments";

    static void fields(auto& /*field*/, auto& /*self*/) {}
};

/// The player's board is ready. It comes again after each hello, until the board has a result or a `Closed`.
struct Paired {
    static constexpr std::string_view type = "paired";
    std::string tournament{};
    std::string name{};
    int round = 0;
    int board = 0;
    std::string room{};
    std::string opponent{};
    /// A slow game, which has begun and needs nobody at once.
    bool slow = false;

    static void fields(auto& field, auto& self) {
        field("tournament", self.tournament);
        field("name", self.name);
        field("round", self.round, Stated{1});
        field("board", self.board, Stated{1});
        field("room", self.room);
        field("opponent", self.opponent);
        field.flag("slow", self.slow);
    }
};

/// A tournament as it stands for one entrant, wherever they are: after each hello until it has ended, and as it
/// changes.
struct YourTournament {
    static constexpr std::string_view type = "your_tournament";
    std::string tournament{};
    std::string name{};
    Open<tournament::System> system{};
    Open<tournament::Stage> status{};
    /// The last that has begun, or 0.
    int round = 0;
    std::optional<int> planned_rounds{};
    /// That round's boards that lack a result.
    int open = 0;
    std::optional<Timestamp> next_round_at{};
    std::optional<Timestamp> ends_at{};
    int number = 0;
    /// Nothing before the first round.
    std::optional<int> rank{};
    int entrants = 0;
    Points points{};
    /// While their game lacks a result. Over the board there is no room.
    std::optional<int> board{};
    std::optional<std::string> opponent{};
    std::optional<std::string> room{};
    /// They open that game.
    bool first = false;
    /// They have no game in this round.
    bool bye = false;
    bool withdrawn = false;
    bool out = false;
    std::string announcement{};

    bool operator==(const YourTournament&) const = default;
    static void fields(auto& field, auto& self) {
        field("tournament", self.tournament);
        field("name", self.name);
        field("system", self.system);
        field("status", self.status);
        field("round", self.round);
        field("planned_rounds", self.planned_rounds);
        field("open", self.open);
        field("next_round_at_ms", self.next_round_at);
        field("ends_at_ms", self.ends_at);
        field("number", self.number, Stated{1});
        field("rank", self.rank, Stated{1});
        field("entrants", self.entrants);
        field("points", self.points);
        field("board", self.board, Stated{1});
        field("opponent", self.opponent);
        field("room", self.room);
        field.flag("first", self.first);
        field.flag("bye", self.bye);
        field.flag("withdrawn", self.withdrawn);
        field.flag("out", self.out);
        field("announcement", self.announcement);
    }
};

}  // namespace gobang::protocol

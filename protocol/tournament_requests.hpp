#pragma once

#include "protocol/tournaments.hpp"

namespace gobang::protocol {

inline constexpr Range round_number{1, tournament::max_rounds};
inline constexpr Range entrant_number{1, 1'000'000};
inline constexpr Range board_number{1, 1'000'000};
inline constexpr Range entrant_rating{0, 9999};
inline constexpr Range arena_duration{1000, Millis{std::chrono::days{1}}.count()};
inline constexpr Range round_break{0, Millis{std::chrono::days{30}}.count()};
inline constexpr Range waiting_time{1000, Millis{std::chrono::hours{12}}.count()};

struct GetTournament {
    static constexpr std::string_view type = "tournament";
    static constexpr Access access = Access::admitted;
    using Reply = TournamentPage;
    std::string tournament{};
    /// Starts or stops `TournamentPage` events.
    std::optional<bool> follow{};
    /// Only this round's pairings, and no standings.
    std::optional<int> round{};
    /// Leaves out so many of that round's pairings, or else of the standings.
    int offset = 0;

    static void fields(auto& field, auto& self) {
        field("tournament", self.tournament, key_length);
        field("follow", self.follow);
        field("round", self.round, round_number);
        field.or_default("offset", self.offset, page_offset);
    }
};

struct ListTournaments {
    static constexpr std::string_view type = "tournaments";
    static constexpr Access access = Access::admitted;
    using Reply = TournamentList;
    Page page{};
    /// Starts or stops `TournamentsChanged` events.
    std::optional<bool> follow{};

    static void fields(auto& field, auto& self) {
        Page::fields(field, self.page);
        field("follow", self.follow);
    }
};

enum class ExportFormat : std::uint8_t { csv, trf, sgf };
constexpr auto names_of(ExportFormat /*tag*/) { return name_list("csv", "trf", "sgf"); }

struct Exported {
    std::string text{};

    static void fields(auto& field, auto& self) { field("text", self.text); }
};

struct ExportTournament {
    static constexpr std::string_view type = "tournament_export";
    static constexpr Access access = Access::admitted;
    using Reply = Exported;
    std::string tournament{};
    ExportFormat format = ExportFormat::csv;

    static void fields(auto& field, auto& self) {
        field("tournament", self.tournament, key_length);
        field("format", self.format);
    }
};

/// A `tournament::Plan` as it is asked for.
struct WantedPlan {
    std::string name{};
    tournament::System system = tournament::System::swiss;
    Terms terms{};
    bool over_the_board = false;
    std::optional<int> rounds{};
    int games = 1;
    Millis duration = std::chrono::hours{1};
    std::optional<Timestamp> starts_at{};
    std::optional<Millis> pause{};
    std::optional<Millis> wait{};
    bool undo = false;
    std::optional<std::vector<tournament::TieBreak>> tie_breaks{};

    static void fields(auto& field, auto& self) {
        field("name", self.name, tournament_name_length);
        field("system", self.system);
        Terms::fields(field, self.terms);
        field.flag("over_the_board", self.over_the_board);
        field("rounds", self.rounds, round_number);
        field.or_default("games", self.games, Range{1, 2});
        field.or_default("duration_ms", self.duration, arena_duration);
        field("starts_at_ms", self.starts_at);
        field("break_ms", self.pause, round_break);
        field("wait_ms", self.wait, waiting_time);
        field.flag("undo", self.undo);
        field("tie_breaks", self.tie_breaks);
    }
};

/// Asking again for one that has not begun gives the same tournament.
struct CreateTournament {
    static constexpr std::string_view type = "tournament_create";
    static constexpr Access access = Access::player;
    using Reply = TournamentPage;
    WantedPlan plan{};

    static void fields(auto& field, auto& self) { WantedPlan::fields(field, self.plan); }
};

/// What the requests that change a tournament share. All are for its organisers, unless they say otherwise.
struct TournamentChange {
    static constexpr Access access = Access::player;
    using Reply = TournamentPage;
    std::string tournament{};

    static void fields(auto& field, auto& self) { field("tournament", self.tournament, key_length); }
};

/// The whole plan anew. Its system, terms, `games` and `over_the_board` are fixed once it has begun.
struct EditTournament : TournamentChange {
    static constexpr std::string_view type = "tournament_edit";
    WantedPlan plan{};

    static void fields(auto& field, auto& self) {
        TournamentChange::fields(field, self);
        WantedPlan::fields(field, self.plan);
    }
};

/// A change that a player may make for themselves, and an organiser for any entrant.
struct EntrantChange : TournamentChange {
    std::optional<int> entrant{};

    static void fields(auto& field, auto& self) {
        TournamentChange::fields(field, self);
        field("entrant", self.entrant, entrant_number);
    }
};

/// Also brings back one who has withdrawn.
struct JoinTournament : EntrantChange {
    static constexpr std::string_view type = "tournament_join";
};

/// A game that waits for them is forfeited, and one that has begun goes on.
struct Withdraw : EntrantChange {
    static constexpr std::string_view type = "tournament_withdraw";
};

/// In a Swiss. With no `bye` it is taken back. A player can book only `zero`, for a round to come; an organiser can
/// also set what a round that was missed brings.
struct BookBye : EntrantChange {
    static constexpr std::string_view type = "tournament_bye";
    int round = 1;
    std::optional<tournament::Bye> bye{};

    static void fields(auto& field, auto& self) {
        EntrantChange::fields(field, self);
        field("round", self.round, round_number);
        field("bye", self.bye);
    }
};

struct Newcomer {
    std::string name{};
    std::optional<int> rating{};

    static void fields(auto& field, auto& self) {
        field("name", self.name, entrant_name_length);
        field("rating", self.rating, entrant_rating);
    }
};

/// Over the board: one entrant with no account, or a list of them, which is taken whole or not at all.
struct AddEntrants : TournamentChange {
    static constexpr std::string_view type = "tournament_add";
    std::optional<std::string> name{};
    std::optional<int> rating{};
    std::vector<Newcomer> entrants{};

    static void fields(auto& field, auto& self) {
        TournamentChange::fields(field, self);
        field("name", self.name, entrant_name_length);
        field("rating", self.rating, entrant_rating);
        field.unless_empty("entrants", self.entrants);
    }
};

struct TwoEntrants : TournamentChange {
    int one = 1;
    int another = 1;

    static void fields(auto& field, auto& self) {
        TournamentChange::fields(field, self);
        field("one", self.one, entrant_number);
        field("another", self.another, entrant_number);
    }
};

/// In a Swiss or an arena.
struct KeepApart : TwoEntrants {
    static constexpr std::string_view type = "tournament_apart";
    bool apart = true;

    static void fields(auto& field, auto& self) {
        TwoEntrants::fields(field, self);
        field.or_default("apart", self.apart);
    }
};

/// The two change places in the latest round, if neither has played in it. One may have no place yet. Two at one
/// board change sides, which is all that a round robin allows.
struct Exchange : TwoEntrants {
    static constexpr std::string_view type = "tournament_swap";
};

/// Pairs and begins the next round, or begins the one that is a draft.
struct BeginRound : TournamentChange {
    static constexpr std::string_view type = "tournament_round";
    std::vector<tournament::Criterion> relax{};
    /// Only pairs it, anew if it is a draft already.
    bool draft = false;

    static void fields(auto& field, auto& self) {
        TournamentChange::fields(field, self);
        field.unless_empty("relax", self.relax);
        field.flag("draft", self.draft);
    }
};

struct BoardChange : TournamentChange {
    int round = 1;
    int board = 1;

    static void fields(auto& field, auto& self) {
        TournamentChange::fields(field, self);
        field("round", self.round, round_number);
        field("board", self.board, board_number);
    }
};

/// A game that is still on at that board is called off.
struct EnterResult : BoardChange {
    static constexpr std::string_view type = "tournament_result";
    tournament::Verdict result = tournament::Verdict::draw;

    static void fields(auto& field, auto& self) {
        BoardChange::fields(field, self);
        field("result", self.result);
    }
};

/// Takes back a result of the latest round, so that the two play, or play again.
struct Replay : BoardChange {
    static constexpr std::string_view type = "tournament_replay";
};

struct Announce : TournamentChange {
    static constexpr std::string_view type = "tournament_announce";
    /// It replaces the last, and may be empty.
    std::string text{};

    static void fields(auto& field, auto& self) {
        TournamentChange::fields(field, self);
        field("text", self.text, announcement_length);
    }
};

struct SetOrganiser : TournamentChange {
    static constexpr std::string_view type = "tournament_organiser";
    /// A name or an id.
    std::string player{};
    bool organises = true;

    static void fields(auto& field, auto& self) {
        TournamentChange::fields(field, self);
        field("player", self.player, key_length);
        field.or_default("organises", self.organises);
    }
};

/// Ends it as it stands. One that never began leaves the list.
struct EndTournament : TournamentChange {
    static constexpr std::string_view type = "tournament_end";
};

}  // namespace gobang::protocol

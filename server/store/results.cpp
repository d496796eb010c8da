#include "server/store/results.hpp"

#include <array>
#include <map>
#include <utility>

#include <fmt/core.h>

#include "common/glicko.hpp"
#include "server/store/words.hpp"

namespace gobang::server::store {
namespace {

struct Career {
    Rating rating{};
    int wins = 0;
    int losses = 0;
    int draws = 0;
};

/// What rating needs to know of a game.
struct Contest {
    std::int64_t game = 0;
    ByStone<PlayerId> players{};
    Rule rule = Rule::freestyle;
    std::optional<Stone> winner{};
};

/// Rates games in memory, reading each career from the database as it is first needed.
class Rater {
public:
    explicit Rater(Database& database) : database_{database} {}

    void rate(const Contest& contest) {
        const auto before = ratings_of(contest.players, all_rules);
        for (const std::string_view pool : {all_rules, name_of(contest.rule)}) rate_in(pool, contest);
        const auto after = ratings_of(contest.players, all_rules);
        database_.run(
            "UPDATE games SET black_before = ?1, black_after = ?2, white_before = ?3, white_after = ?4 WHERE id = ?5 "
            "AND (black_before, black_after, white_before, white_after) IS NOT (?1, ?2, ?3, ?4)",
            before.black.value, after.black.value, before.white.value, after.white.value, contest.game);
    }

    void save() {
        for (const auto& [key, career] : careers_) {
            database_.run(
                "INSERT OR REPLACE INTO ratings (player, pool, rating, deviation, volatility, wins, losses, draws, "
                "board) SELECT id, ?, ?, ?, ?, ?, ?, ?, iif(banned, NULL, kind) FROM players WHERE id = ?",
                key.second, career.rating.value, career.rating.deviation, career.rating.volatility, career.wins,
                career.losses, career.draws, key.first);
        }
    }

private:
    void rate_in(std::string_view pool, const Contest& contest) {
        const auto before = ratings_of(contest.players, pool);
        for (const Stone stone : all_of<Stone>()) {
            Career& career = career_of(contest.players[stone], pool);
            double score = 0;
            if (!contest.winner) {
                ++career.draws;
                score = 0.5;
            } else if (contest.winner == stone) {
                ++career.wins;
                score = 1;
            } else {
                ++career.losses;
            }
            career.rating = rating_after(career.rating, std::array{RatedGame{before[opponent(stone)], score}});
        }
    }

    ByStone<Rating> ratings_of(const ByStone<PlayerId>& players, std::string_view pool) {
        return {career_of(players.black, pool).rating, career_of(players.white, pool).rating};
    }

    Career& career_of(PlayerId player, std::string_view pool) {
        const auto [found, is_new] = careers_.try_emplace({player, pool});
        Career& career = found->second;
        if (!is_new) return career;
        Rows rows = database_.query(
            "SELECT rating, deviation, volatility, wins, losses, draws FROM ratings WHERE player = ? AND pool = ?",
            player, pool);
        if (rows.next()) {
            rows.into(career.rating.value, career.rating.deviation, career.rating.volatility, career.wins,
                      career.losses, career.draws);
        }
        return career;
    }

    Database& database_;
    std::map<std::pair<PlayerId, std::string_view>, Career> careers_;
};

void rate_all_again(Database& database) {
    database.run("DELETE FROM ratings");
    Rater rater{database};
    Rows rows =
        database.query("SELECT id, black, white, rule, winner FROM games WHERE black_after IS NOT NULL ORDER BY id");
    for (Contest contest; rows.next(); rater.rate(contest)) {
        rows.into(contest.game, contest.players.black, contest.players.white, contest.rule, contest.winner);
    }
    rater.save();
}

}  // namespace

void record_game(Database& database, const FinishedGame& game) {
    const auto& [size, rule, opening] = game.settings.variant;
    const auto& clock = game.settings.clock;
    const bool aborted = game.outcome.ending == Ending::aborted;
    database.run(
        "INSERT INTO games (public_id, black, white, size, rule, opening, initial_time, increment, rated, listed, "
        "plies, winner, ending, line, started_at, ended_at, actions) "
        "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        game.id, game.players.black, game.players.white, size, rule, opening,
        clock ? std::optional{clock->initial} : std::nullopt, clock ? std::optional{clock->increment} : std::nullopt,
        game.settings.rated, !game.is_private && !aborted, game.plies, game.outcome.winner, game.outcome.ending,
        WordWriter{}(game.outcome.line).text(), game.started_at, game.ended_at, WordWriter{}(game.actions).text());
    if (!game.settings.rated || aborted) return;

    Rater rater{database};
    rater.rate({database.last_row_id(), game.players, rule, game.outcome.winner});
    rater.save();
}

Expected<> annul_game(Database& database, std::string_view id) {
    const auto annulled = database.value<bool>("SELECT annulled FROM games WHERE public_id = ?", id);
    if (!annulled) return refuse(Code::no_such_game, fmt::format("There is no finished game \"{}\".", id));
    if (*annulled) return refuse(Code::no_such_game, fmt::format("The game {} is annulled already.", id));
    database.run(
        "UPDATE games SET annulled = 1, listed = 0, black_before = NULL, black_after = NULL, white_before = NULL, "
        "white_after = NULL WHERE public_id = ?",
        id);
    rate_all_again(database);
    return {};
}

}  // namespace gobang::server::store

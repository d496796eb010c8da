#include <algorithm>

#include <fmt/core.h>

#include "server/sql/bands.hpp"
#include "server/sql/careers.hpp"
#include "server/sql/chores.hpp"
#include "server/sql/parts.hpp"
#include "server/store/words.hpp"

namespace gobang::server::store {
namespace {

RatingChanges rate_and_store(Connection& database, const FinishedGame& game) {
    const Contest contest{game.players, game.settings.variant.rule, game.outcome.winner,
                          std::max(game.ended_at, absence_counts_from(database))};
    std::map<CareerKey, StoredCareer> stored;
    Careers careers;
    for (const CareerKey& key : contest.careers())
        careers[key] = stored.try_emplace(key, database, key).first->second.career();
    const RatingChanges changes = rate(careers, contest);
    for (auto& [key, row] : stored) std::move(row).replace_with(careers[key]);
    return changes;
}

/// `ids` is a query for the games' ids.
template <class... Values>
std::vector<StoredGame> games_among(Connection& database, std::string_view ids, std::string_view order,
                                    const Values&... values) {
    // CROSS JOIN keeps SQLite from starting with the players.
    const auto sql = fmt::format(
        "SELECT games.public_id, black, white, b.name, w.name, size, rule, opening, rated, private, annulled, plies, "
        "started_at, ended_at, black_before, black_after, white_before, white_after, winner, ending, line, "
        "initial_time, increment, turn_time "
        "FROM games CROSS JOIN players AS b ON b.id = black CROSS JOIN players AS w ON w.id = white "
        "WHERE games.id IN ({}) ORDER BY {}",
        ids, order);
    std::vector<StoredGame> games;
    for (Rows rows = database.query(sql, values...); rows.next();) {
        StoredGame& game = games.emplace_back();
        auto& [size, rule, opening] = game.settings.variant;
        auto& [before, after] = game.ratings;
        std::string line;
        TimeControl clock;
        rows.into(game.id, game.players.black, game.players.white, game.names.black, game.names.white, size, rule,
                  opening, game.settings.rated, game.is_private, game.annulled, game.plies, game.started_at,
                  game.ended_at, before.black, after.black, before.white, after.white, game.outcome.winner,
                  game.outcome.ending, line, clock.initial, clock.increment, game.settings.turn_time);
        game.outcome.line = WordReader{line}.next<std::vector<Point>>();
        if (clock.initial > Millis::zero()) game.settings.clock = clock;
    }
    return games;
}

constexpr std::string_view newest_first = "games.id DESC";

class SqlGames final : public Games {
public:
    explicit SqlGames(Connection& database) : database_{database} {}

    void record(const FinishedGame& game) override {
        const auto& [size, rule, opening] = game.settings.variant;
        const auto& clock = game.settings.clock;
        const Outcome& outcome = game.outcome;
        const bool counts = game.settings.rated && outcome.ending != Ending::aborted;
        const bool listed = !game.is_private && outcome.ending != Ending::aborted;
        const bool may_be_fastest = counts && listed && outcome.ending == Ending::five;
        const auto fastest_on =
            may_be_fastest ? board_of(database_, game.players[outcome.winner.value()]) : std::nullopt;

        const auto [before, after] = counts ? rate_and_store(database_, game) : RatingChanges{};
        database_.run(
            "INSERT INTO games (public_id, black, white, size, rule, opening, initial_time, increment, rated, listed, "
            "plies, winner, ending, line, started_at, ended_at, actions, black_before, black_after, white_before, "
            "white_after, fastest_on, private, turn_time) "
            "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            game.id, game.players.black, game.players.white, size, rule, opening,
            clock ? std::optional{clock->initial} : std::nullopt,
            clock ? std::optional{clock->increment} : std::nullopt, game.settings.rated, listed, game.plies,
            outcome.winner, outcome.ending, WordWriter{}(outcome.line).text(), game.started_at, game.ended_at,
            WordWriter{}(game.actions).text(), before.black, after.black, before.white, after.white, fastest_on,
            game.is_private, game.settings.turn_time);
    }

    Expected<> annul(std::string_view id) override {
        const auto annulled = database_.value<bool>("SELECT annulled FROM games WHERE public_id = ?", id);
        if (!annulled) return refuse(Code::no_such_game, fmt::format("There is no finished game \"{}\".", id));
        if (*annulled && has_chore(database_, all_ratings)) return {};
        if (*annulled) return refuse(Code::no_such_game, fmt::format("The game {} is annulled already.", id));
        if (database_.value<double>("SELECT black_after FROM games WHERE public_id = ?", id))
            add_chore(database_, all_ratings);
        database_.run(
            "UPDATE games SET annulled = TRUE, listed = FALSE, black_before = NULL, black_after = NULL, "
            "white_before = NULL, white_after = NULL, fastest_on = NULL WHERE public_id = ?",
            id);
        return {};
    }

    std::optional<StoredGame> find(std::string_view id) override {
        auto found = games_among(database_, "SELECT id FROM games WHERE public_id = ?", newest_first, id);
        if (found.empty()) return std::nullopt;
        const auto words = database_.value<std::string>("SELECT actions FROM games WHERE public_id = ?", id).value();
        found.front().actions = WordReader{words}.next<std::vector<Action>>();
        return std::move(found.front());
    }

    std::optional<GameSerial> serial_of(std::string_view id) override {
        return database_.value<GameSerial>("SELECT id FROM games WHERE public_id = ?", id);
    }

    std::vector<StoredGame> latest(GamePage page) override {
        return games_among(database_, "SELECT id FROM games WHERE listed AND id < ? ORDER BY id DESC LIMIT ? OFFSET ?",
                           newest_first, page.before, page.limit, page.offset);
    }

    std::vector<StoredGame> of_player(PlayerId player, bool with_private, GamePage page) override {
        const auto ids = fmt::format(
            "SELECT id FROM {} WHERE player = ?1 AND id < ?5 "
            "AND (listed OR (?4 AND NOT annulled AND ending <> 'aborted')) ORDER BY id DESC LIMIT ?2 OFFSET ?3",
            sides_of_games);
        return games_among(database_, ids, newest_first, player, page.limit, page.offset, with_private, page.before);
    }

    std::vector<StoredGame> fastest_wins(PlayerKind kind, std::optional<Rule> rule, Page page,
                                         std::optional<Period> period) override {
        if (period) {
            return games_among(
                database_,
                "SELECT id FROM games INDEXED BY games_rated_by_time WHERE rated AND ended_at >= ?5 AND ended_at < ?6 "
                "AND fastest_on = ?4 AND (?1 IS NULL OR rule = ?1) ORDER BY plies, id LIMIT ?2 OFFSET ?3",
                "plies, games.id", rule, page.limit, page.offset, kind, period->from, period->to);
        }
        // With `rule = ?1`, PostgreSQL would look through all wins for those of a rule that a club hardly plays.
        const auto ids = fmt::format("SELECT id FROM games WHERE fastest_on = ?4 AND {} plies, id LIMIT ?2 OFFSET ?3",
                                     rule ? "rule BETWEEN ?1 AND ?1 ORDER BY rule," : "?1 IS NULL ORDER BY");
        return games_among(database_, ids, "plies, games.id", rule, page.limit, page.offset, kind);
    }

    int rated_in(Period period, int most) override {
        constexpr std::string_view sql =
            "SELECT count(*) FROM (SELECT 1 FROM games WHERE rated AND ended_at >= ? AND ended_at < ? LIMIT ?) AS few";
        return database_.value<int>(sql, period.from, period.to, most).value();
    }

    protocol::HeadToHead score(PlayerId player, PlayerId other) override {
        // The + keeps it to the first player's games, as the other may be the computer.
        const auto sql = fmt::format(
            "SELECT count(*) FILTER (WHERE winner = own), count(*) FILTER (WHERE winner <> own), "
            "count(*) FILTER (WHERE winner IS NULL) FROM {} "
            "WHERE player = ? AND +other = ? AND NOT annulled AND ending <> 'aborted'",
            sides_of_games);
        Rows rows = database_.query(sql, player, other);
        protocol::HeadToHead score;
        if (rows.next()) rows.into(score.wins, score.losses, score.draws);
        return score;
    }

private:
    Connection& database_;
};

}  // namespace

std::unique_ptr<Games> games_in(Connection& database) { return std::make_unique<SqlGames>(database); }

}  // namespace gobang::server::store

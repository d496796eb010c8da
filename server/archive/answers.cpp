#include "server/archive/answers.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "server/base/limits.hpp"

namespace gobang::server {
namespace {

using namespace protocol;

/// Ratings travel in tenths, and clients round halves up. So 1662.47 must not become 1662.5 on the way.
double for_the_wire(double rating) {
    const double whole = std::floor(rating);
    return rating - whole < 0.5 ? std::min(rating, whole + 0.4) : rating;
}

GameSummary summary_of(const store::StoredGame& game) {
    const auto& [size, rule, opening] = game.settings.variant;
    GameSummary summary{game.id,    game.names,   result_of(game.outcome), size, rule, opening, game.settings.rated,
                        game.plies, game.ended_at};
    summary.is_private = game.is_private;
    for (const Stone stone : all_of<Stone>()) {
        if (const auto after = game.ratings.after[stone])
            summary.ratings[stone] = {for_the_wire(game.ratings.before[stone].value()), for_the_wire(*after)};
    }
    return summary;
}

std::vector<GameSummary> summaries_of(const std::vector<store::StoredGame>& games) {
    std::vector<GameSummary> summaries;
    std::ranges::transform(games, std::back_inserter(summaries), summary_of);
    return summaries;
}

std::vector<Standing> standings_of(const std::vector<store::RankedCareer>& careers, Timestamp now) {
    std::vector<Standing> standings;
    for (const store::RankedCareer& each : careers) {
        const Rating rating = each.rating_at(now);
        standings.push_back({each.rank, each.name, each.rule, for_the_wire(rating.value), rating.deviation,
                             rating.provisional(), each.games(), each.wins, each.losses, each.draws, each.change});
    }
    return standings;
}

Expected<std::optional<store::Period>> period_of(store::Store& store, const GetLeaderboard& request) {
    if (!request.from && !request.to) return std::nullopt;
    const store::Period period{request.from.value_or(Timestamp{}), request.to.value_or(Timestamp::max())};
    if (period.to <= period.from)
        return refuse(Code::bad_request, "The period must end after it begins.", {.cause = Cause::period});
    constexpr int most = limits::games_in_a_period;
    if (store.games->rated_in(period, most + 1) <= most) return period;
    return refuse(Code::too_many, fmt::format("A period can hold {} games. Choose a shorter one.", most),
                  {.cause = Cause::period, .max = most});
}

/// Any finished game serves as a cursor, so one that is annulled between two pages breaks no walk. That gives nothing
/// away: whoever has a private game's id can read when it ended.
Expected<store::GamePage> games_page_of(store::Store& store, const ListGames& request) {
    if (!request.before) return store::GamePage{request.page.limit, request.page.offset};
    const auto serial = store.games->serial_of(*request.before);
    if (!serial)
        return refuse(Code::no_such_game, "\"before\" must be the id of a finished game.", {.field = "before"});
    return store::GamePage{.limit = request.page.limit, .before = *serial};
}

bool wants_established(store::Store& store, const GetLeaderboard& request, store::PlayerKind kind, Timestamp now) {
    constexpr int enough = 3;
    if (request.among != Among::automatic) return request.among == Among::established;
    return std::ssize(store.ratings->leaderboard(kind, request.rule, store::Ranking::rating, {enough}, {now})) ==
           enough;
}

}  // namespace

Expected<GetLeaderboard::Reply> answer(store::Store& store, const GetLeaderboard& request, const Asker& asker) {
    const auto kind = request.bots ? store::PlayerKind::bot : store::PlayerKind::person;
    store::Page page{request.page.limit, request.page.offset};
    const auto period = period_of(store, request);
    if (!period) return refuse(period.error());
    if (request.by != Ranking::fastest) {
        const auto by = request.by == Ranking::wins ? store::Ranking::wins : store::Ranking::rating;
        const bool established = wants_established(store, request, kind, asker.now);
        const store::Selection selection{established ? std::optional{asker.now} : std::nullopt, *period};
        return Standings{standings_of(store.ratings->leaderboard(kind, request.rule, by, page, selection), asker.now),
                         established};
    }
    FastestWins wins;
    for (const store::StoredGame& game : store.games->fastest_wins(kind, request.rule, page, *period)) {
        const Stone winner = game.outcome.winner.value();
        wins.entries.push_back(
            {++page.offset, game.names[winner], winner, game.plies, game.names[opponent(winner)], game.id});
    }
    return wins;
}

Expected<GameList> answer(store::Store& store, const ListGames& request, const Asker& asker) {
    const auto page = games_page_of(store, request);
    if (!page) return refuse(page.error());
    GameList list{.before = request.before};
    if (!request.player) {
        list.games = summaries_of(store.games->latest(*page));
    } else if (const auto account = store.players->find(*request.player)) {
        list.games = summaries_of(store.games->of_player(account->id, asker.player == account->id, *page));
    }
    return list;
}

Expected<FoundGame> answer(store::Store& store, const GetGame& request, const Asker& /*asker*/) {
    const auto game = store.games->find(request.game);
    if (!game) return refuse(Code::no_such_game, "There is no finished game with that id.");
    GameRecord record{
        summary_of(*game),       {}, choices_of(game->actions), game->settings.clock, game->started_at, game->annulled,
        game->settings.turn_time};
    for (const Action& action : game->actions) {
        if (const auto* move = std::get_if<Move>(&action)) record.moves.push_back(*move);
    }
    return FoundGame{std::move(record)};
}

Expected<Profile> answer(store::Store& store, const GetProfile& request, const Asker& asker) {
    const auto account = store.players->find(request.player);
    if (!account) return refuse(Code::no_such_player, "There is no player with that name.");
    Profile profile{
        .player = account->public_id,
        .name = account->name,
        .joined_at = account->joined_at,
        .bot = account->kind == store::PlayerKind::bot,
        .ratings = standings_of(store.ratings->of_player(*account), asker.now),
        .games =
            summaries_of(store.games->of_player(account->id, asker.player == account->id, {limits::profile_games})),
        .banned = account->banned,
        .moderator = account->rights.moderator,
        .places = store.tournaments->places_of(account->id, limits::profile_places),
    };
    if (asker.player && asker.player != account->id) {
        profile.score = store.games->score(*asker.player, account->id);
        profile.blocked = std::ranges::count(store.players->blocked_by(*asker.player), account->id) > 0;
    }
    for (const auto& [at, rating] : store.ratings->history(account->id, limits::profile_history))
        profile.history.push_back({at, for_the_wire(rating)});
    return profile;
}

}  // namespace gobang::server

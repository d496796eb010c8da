#include "server/tournaments/pages.hpp"

#include <algorithm>
#include <span>

#include "protocol/json_writer.hpp"

namespace gobang::server {
namespace {

/// A little more than it takes in a message.
std::size_t bytes_of(const auto& part) {
    protocol::JsonWriter writer{""};
    writer("", part);
    return std::move(writer).finish().size();
}

template <class E>
std::vector<protocol::Open<E>> open_list(const auto& values) {
    return {values.begin(), values.end()};
}

protocol::Tournament heading_of(const Meet& meet, const Directory& directory) {
    const tournament::Tournament& state = meet.state();
    const tournament::Plan& plan = state.plan();
    protocol::Tournament page{summary_of(store::TournamentHead::of(meet.id(), state))};
    for (const store::PlayerId id : state.organisers()) page.organisers.push_back(directory(id));
    page.planned_rounds = state.planned_rounds();
    page.games = plan.games;
    if (plan.system == tournament::System::arena) page.duration = plan.duration;
    page.pause = plan.pause;
    page.wait = plan.wait;
    page.undo = plan.undo;
    page.tie_breaks = open_list<tournament::TieBreak>(plan.tie_breaks);
    page.announcement = state.announcement();
    page.takes_entries = state.takes_entries();
    if (meet.remedies.empty()) page.next_round_at = state.next_round_at();
    for (const tournament::Criteria& remedy : meet.remedies)
        page.remedies.push_back(open_list<tournament::Criterion>(remedy));
    return page;
}

/// Builds only the rows that it has space for.
class PageBuilder {
public:
    PageBuilder(const Meet& meet, const Directory& directory, const Excerpt& excerpt)
        : meet_{meet}, state_{meet.state()}, directory_{directory}, excerpt_{excerpt} {}

    protocol::Tournament build() && {
        list_rounds();
        space_ = excerpt_.bytes - bytes_of(page_);
        if (excerpt_.round) {
            if (!page_.rounds.empty()) add_pairings(page_.rounds.front());
            return std::move(page_);
        }
        const std::span rounds = excerpt_.offset == 0 ? std::span{page_.rounds} : std::span{page_.rounds}.first(0);
        const std::size_t half = space_ / 2;
        space_ -= half;
        add_standings();
        space_ += half;
        if (!rounds.empty()) add_pairings(rounds.back());
        page_.cut = !add_standings() || page_.cut || rounds.size() < page_.rounds.size();
        for (std::size_t later = rounds.size(); later > 1 && !page_.cut; --later) add_pairings(rounds[later - 2]);
        return std::move(page_);
    }

private:
    const tournament::Round& boards_of(int round) const {
        return round > state_.round() ? state_.draft() : state_.rounds()[round - 1];
    }

    void list_rounds() {
        for (int round = 1; round <= state_.round() + (state_.draft().empty() ? 0 : 1); ++round) {
            if (round != excerpt_.round.value_or(round)) continue;
            const tournament::Round& boards = boards_of(round);
            page_.rounds.push_back({round,
                                    static_cast<int>(std::ranges::count(boards, false, &tournament::Board::struck)),
                                    static_cast<int>(std::ranges::count_if(boards, &tournament::Board::is_pending)),
                                    round > state_.round()});
        }
    }

    template <class Row>
    bool add(std::vector<Row>& rows, Row row) {
        const std::size_t bytes = bytes_of(row);
        if (bytes > space_) return false;
        space_ -= bytes;
        rows.push_back(std::move(row));
        return true;
    }

    /// Whether the last is there now.
    bool add_standings() {
        const tournament::Ranking& ranking = meet_.ranking();
        for (std::size_t next = excerpt_.offset + page_.standings.size(); next < ranking.size(); ++next) {
            if (!add(page_.standings, standing_of(ranking[next]))) return false;
        }
        return true;
    }

    /// The boards' numbers, those first that matter most.
    std::vector<int> boards_wanted(const tournament::Round& boards) const {
        std::vector<int> numbers;
        const bool newest_first = state_.plan().system == tournament::System::arena && !excerpt_.round;
        if (newest_first) {
            for (const tournament::BoardId id : state_.pending()) numbers.push_back(id.board);
        }
        const auto count = static_cast<int>(boards.size());
        for (int i = 0; i < count; ++i) {
            const int number = newest_first ? count - i : i + 1;
            const tournament::Board& board = boards[number - 1];
            if (!board.struck && !(newest_first && board.is_pending())) numbers.push_back(number);
        }
        return numbers;
    }

    void add_pairings(protocol::TournamentRound& round) {
        const tournament::Round& boards = boards_of(round.round);
        const std::vector<int> wanted = boards_wanted(boards);
        for (const int number : wanted | std::views::drop(excerpt_.offset)) {
            if (add(round.pairings, pairing_of(number, boards[number - 1]))) continue;
            page_.cut = true;
            break;
        }
        std::ranges::sort(round.pairings, {}, &protocol::TournamentPairing::board);
    }

    protocol::TournamentPairing pairing_of(int number, const tournament::Board& board) const {
        protocol::TournamentPairing pairing{.board = number,
                                            .first = entrant_name(state_.entrant(board.first), directory_),
                                            .first_number = board.first,
                                            .second_number = board.second,
                                            .room = board.room,
                                            .game = board.game,
                                            .match = board.match,
                                            .decider = board.decider};
        if (board.second) pairing.second = entrant_name(state_.entrant(*board.second), directory_);
        if (board.verdict) pairing.result = *board.verdict;
        return pairing;
    }

    protocol::EntrantStanding standing_of(const tournament::Ranked& ranked) const {
        using enum tournament::TieBreak;
        const tournament::Competitor& entrant = state_.entrant(ranked.number);
        protocol::EntrantStanding row{.rank = ranked.rank,
                                      .number = ranked.number,
                                      .name = entrant_name(entrant, directory_),
                                      .rating = entrant.rating,
                                      .points = {ranked.points},
                                      .buchholz = {ranked.value_of(buchholz)},
                                      .buchholz_cut1 = {ranked.value_of(buchholz_cut1)},
                                      .buchholz_median = {ranked.value_of(buchholz_median)},
                                      .sonneborn_berger = {ranked.value_of(sonneborn_berger)},
                                      .wins = static_cast<int>(ranked.value_of(wins)),
                                      .games_won = static_cast<int>(ranked.value_of(games_won)),
                                      .withdrawn = entrant.withdrawn,
                                      .out = ranked.out,
                                      .streak = ranked.streak,
                                      .apart = {entrant.apart.begin(), entrant.apart.end()}};
        if (entrant.account) row.player = directory_(*entrant.account).player;
        for (const auto& [round, bye] : entrant.byes) row.byes.push_back({round, bye});
        return row;
    }

    const Meet& meet_;
    const tournament::Tournament& state_;
    const Directory& directory_;
    Excerpt excerpt_;
    protocol::Tournament page_ = heading_of(meet_, directory_);
    std::size_t space_ = 0;
};

}  // namespace

Directory directory_of(Roster& roster) {
    return [&roster](store::PlayerId id) {
        const Player& player = *roster.find(id);
        return protocol::Someone{player.public_id, player.name};
    };
}

Directory directory_of(store::Store& store) {
    return [&store, known = std::map<store::PlayerId, protocol::Someone>{}](store::PlayerId id) mutable {
        if (!known.contains(id)) {
            const store::Account account = store.players->get(id);
            known[id] = {account.public_id, account.name};
        }
        return known[id];
    };
}

std::string entrant_name(const tournament::Competitor& entrant, const Directory& directory) {
    return entrant.account ? directory(*entrant.account).name : entrant.name;
}

protocol::TournamentSummary summary_of(const store::TournamentHead& head) {
    const tournament::Plan& plan = head.plan;
    const Settings& settings = plan.settings;
    const auto& [size, rule, opening] = settings.variant;
    return {head.id,
            plan.name,
            plan.system,
            head.stage,
            {size, rule, opening, settings.clock, settings.turn_time, settings.rated},
            plan.over_the_board,
            head.entrants,
            head.began_at ? head.began_at : plan.starts_at,
            head.ends_at};
}

protocol::TournamentPage page_of(const Meet& meet, const Directory& directory, const Excerpt& excerpt) {
    return {PageBuilder{meet, directory, excerpt}.build()};
}

}  // namespace gobang::server

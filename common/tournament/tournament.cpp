#include "common/tournament/tournament.hpp"

#include <algorithm>
#include <utility>

#include "common/tournament/berger.hpp"
#include "common/tournament/knockout.hpp"

namespace gobang::tournament {

void Tournament::apply(const Event& event, Timestamp at) {
    const bool was_open = !pending_.empty() || std::holds_alternative<event::DraftBegan>(event);
    changed_at_ = at;
    ++events_;
    std::visit([this](const auto& what) { happen(what); }, event);
    if (was_open && pending_.empty()) settled_at_ = at;
    if (std::exchange(stage_, find_stage()) != Stage::finished) finished_at_ = at;
}

std::optional<Number> Tournament::number_of(AccountId account) const {
    const auto found = accounts_.find(account);
    return found == accounts_.end() ? std::nullopt : std::optional{found->second};
}

int Tournament::listed() const { return static_cast<int>(std::ranges::count_if(entrants_, &Competitor::is_listed)); }

std::vector<Number> Tournament::seeding() const {
    std::vector<Number> seeds;
    for (Number number = 1; number <= entries(); ++number) {
        if (entrant(number).is_listed()) seeds.push_back(number);
    }
    std::ranges::sort(seeds, {}, [&](Number each) { return std::pair{-entrant(each).rating.value_or(-1), each}; });
    return seeds;
}

bool Tournament::takes_entries() const {
    if (stage_ != Stage::running) return stage_ == Stage::open;
    return plan_.system == System::arena || (plan_.system == System::swiss && round() < planned_rounds());
}

std::optional<int> Tournament::planned_rounds() const {
    if (plan_.system == System::swiss || plan_.system == System::arena) return plan_.rounds;
    const auto field = static_cast<std::size_t>(std::max(listed(), 2));
    return plan_.system == System::knockout ? knockout_rounds(field)
                                            : plan_.games * static_cast<int>(berger_cycle(field));
}

const Board* Tournament::find(BoardId id) const {
    if (id.round < 1 || id.round > round() || id.board < 1 || id.board > std::ssize(rounds_[id.round - 1]))
        return nullptr;
    const Board& found = rounds_[id.round - 1][id.board - 1];
    return found.struck ? nullptr : &found;
}

std::optional<Timestamp> Tournament::ends_at() const {
    if (stage_ == Stage::finished) return finished_at_;
    return plan_.system == System::arena && began_at_ ? std::optional{*began_at_ + plan_.duration} : std::nullopt;
}

std::optional<Timestamp> Tournament::next_round_at() const {
    if (stage_ == Stage::open) return plan_.starts_at;
    if (stage_ == Stage::finished || plan_.system == System::arena || !pending_.empty() || !plan_.pause)
        return std::nullopt;
    return settled_at_ + *plan_.pause;
}

Stage Tournament::find_stage() const {
    if (ended_) return Stage::finished;
    if (rounds_.empty()) return Stage::open;
    if (plan_.system == System::arena || !pending_.empty()) return Stage::running;
    const bool is_over =
        plan_.system == System::knockout ? is_last_round(rounds_.back(), plan_.games) : round() >= planned_rounds();
    return is_over ? Stage::finished : Stage::running;
}

void Tournament::happen(const event::Planned& planned) {
    const Plan& plan = planned.plan;
    if (plan.system != plan_.system || plan.rounds == round()) draft_.clear();
    plan_ = plan;
}

void Tournament::happen(const event::OrganiserSet& set) {
    std::erase(organisers_, set.account);
    if (set.organises) organisers_.push_back(set.account);
}

void Tournament::happen(const event::Entered& entered) {
    entrants_.push_back({entered});
    if (entered.account) accounts_[*entered.account] = entries();
    draft_.clear();
}

void Tournament::happen(const event::AttendanceSet& set) {
    competitor(set.entrant).withdrawn = set.withdrawn;
    draft_.clear();
}

void Tournament::happen(const event::ByeBooked& booked) {
    auto& byes = competitor(booked.entrant).byes;
    byes.erase(booked.round);
    if (booked.bye) byes[booked.round] = *booked.bye;
    if (booked.round == round() + 1) draft_.clear();
}

void Tournament::happen(const event::KeptApart& kept) {
    for (const auto& [own, other] : {std::pair{kept.one, kept.another}, std::pair{kept.another, kept.one}}) {
        competitor(own).apart.erase(other);
        if (kept.apart) competitor(own).apart.insert(other);
    }
    draft_.clear();
}

void Tournament::happen(const event::Drafted& drafted) {
    draft_.clear();
    for (const Opponents& opponents : drafted.boards) {
        count_places(opponents, 0);
        draft_.push_back({opponents});
    }
}

void Tournament::happen(const event::DraftBegan& /*began*/) {
    if (!began_at_) began_at_ = changed_at_;
    rounds_.emplace_back();
    for (const Board& drafted : std::exchange(draft_, {})) happen(event::BoardAdded{drafted});
}

void Tournament::happen(const event::BoardAdded& added) {
    Round& latest = rounds_.at(round() - 1);
    count_places(added.opponents, 1);
    latest.push_back({added.opponents});
    if (latest.back().is_pending()) pending_.insert({round(), static_cast<int>(latest.size())});
    draft_.clear();
}

void Tournament::happen(const event::BoardStruck& struck) {
    board(struck.at).struck = true;
    count_places(board(struck.at), -1);
    pending_.erase(struck.at);
}

void Tournament::happen(const event::Exchanged& exchanged) {
    const auto [one, another] = exchanged;
    const auto exchange = [&](Number seated) {
        if (seated == exchanged.one) return exchanged.another;
        return seated == exchanged.another ? exchanged.one : seated;
    };
    const int counts = draft_.empty() ? 1 : 0;
    for (Board& each : draft_.empty() ? rounds_.at(round() - 1) : draft_) {
        if (each.verdict || each.struck || !(each.seats(one) || each.seats(another))) continue;
        count_places(each, -counts);
        each.first = exchange(each.first);
        if (each.second) each.second = exchange(*each.second);
        each.room.reset();
        count_places(each, counts);
    }
}

void Tournament::happen(const event::Decided& decided) {
    Board& at = board(decided.at);
    at.verdict = decided.verdict;
    at.game = decided.game;
    at.brief = decided.brief;
    if (pending_.erase(decided.at) > 0) {
        for (const Side side : {Side::first, Side::second}) competitor(at.at(side)).last_result_at = changed_at_;
    }
    if (plan_.system == System::knockout) draft_.clear();
}

void Tournament::happen(const event::Reopened& reopened) {
    Board& at = board(reopened.at);
    at = {static_cast<const Opponents&>(at)};
    if (at.is_pending()) pending_.insert(reopened.at);
    draft_.clear();
}

void Tournament::happen(const event::Ended& /*ended*/) {
    ended_ = true;
    draft_.clear();
}

void Tournament::count_places(const Opponents& opponents, int times) {
    competitor(opponents.first).boards += times;
    if (opponents.second) competitor(*opponents.second).boards += times;
}

}  // namespace gobang::tournament

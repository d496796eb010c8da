#include "client/core/net/affairs.hpp"

#include <algorithm>

#include "common/base/overloaded.hpp"

namespace gobang::client {
namespace {

template <class Entry>
void keep(std::vector<Entry>& entries, const Entry& entry, std::string Entry::* key = &Entry::room) {
    if (const auto earlier = std::ranges::find(entries, entry.*key, key); earlier != entries.end()) {
        *earlier = entry;
    } else if (entries.size() < Affairs::max_kept) {
        entries.push_back(entry);
    }
}

template <class Entry>
const Entry* entry_for(const std::vector<Entry>& entries, const std::string& tournament) {
    const auto found = std::ranges::find(entries, tournament, &Entry::tournament);
    return found == entries.end() ? nullptr : &*found;
}

}  // namespace

const protocol::YourTournament* Affairs::tournament(const std::string& id) const { return entry_for(tournaments_, id); }

const protocol::Paired* Affairs::pairing_in(const std::string& id) const { return entry_for(pairings_, id); }

void Affairs::begin(std::vector<protocol::SlowGame> slow_games) {
    slow_games_ = std::move(slow_games);
    challenges_.clear();
    pairings_.clear();
    tournaments_.clear();
    about_.announcement.clear();
}

void Affairs::hear(const protocol::Notice& notice) {
    std::visit(
        Overloaded{[this](const protocol::SlowGame& game) {
                       keep(slow_games_, game);
                       forget_challenge(game.room);
                   },
                   [this](const protocol::Challenge& challenge) { keep(challenges_, challenge); },
                   [this](const protocol::Seated& seated) { forget_challenge(seated.room); },
                   [this](const protocol::Closed& closed) { forget(closed.room); },
                   [this](const protocol::Paired& paired) { keep(pairings_, paired, &protocol::Paired::tournament); },
                   [this](const protocol::YourTournament& yours) { hear_standing(yours); },
                   [this](const protocol::Changed& changed) {
                       if (changed.state.result) forget_pairing(changed.room);
                   },
                   [this](const protocol::About& about) { about_ = about; }, [](const auto& /*other*/) {}},
        notice);
}

void Affairs::hear(const protocol::Reply& reply) {
    if (const auto* page = std::get_if<protocol::ClubPage>(&reply)) about_ = page->about;
    const auto* entered = std::get_if<protocol::Entered>(&reply);
    if (entered && entered->state.status != Status::waiting) forget_challenge(entered->state.room);
    if (entered && entered->state.result) forget_pairing(entered->state.room);
}

// Whoever never came to their board hears only in this way that it has a result.
void Affairs::hear_standing(const protocol::YourTournament& yours) {
    keep(tournaments_, yours, &protocol::YourTournament::tournament);
    if (const auto* paired = pairing_in(yours.tournament); paired && paired->room != yours.room)
        forget_pairing(std::string{paired->room});
}

void Affairs::forget(const std::string& room) {
    std::erase_if(slow_games_, [&](const auto& game) { return game.room == room; });
    forget_challenge(room);
    forget_pairing(room);
}

void Affairs::forget_pairing(const std::string& room) {
    std::erase_if(pairings_, [&](const auto& paired) { return paired.room == room; });
}

void Affairs::forget_challenge(const std::string& room) {
    std::erase_if(challenges_, [&](const auto& challenge) { return challenge.room == room; });
}

}  // namespace gobang::client

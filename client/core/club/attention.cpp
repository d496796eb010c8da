#include "client/core/club/attention.hpp"

#include <algorithm>

#include "client/core/view/club_phrases.hpp"

namespace gobang::client {
namespace {

bool calls(const YourGame& game, std::optional<YourGame::Kind> before) {
    using enum YourGame::Kind;
    if (game.kind == before) return false;
    return game.needs_you() || game.kind == ended || (game.is_running() && (before == waiting || before == searching));
}

}  // namespace

std::vector<Call> Attention::take_calls() {
    std::vector<Call> news;
    const auto before = std::exchange(kinds_, {});
    for (const YourGame& game : games_.all()) {
        kinds_[game.room] = game.kind;
        const auto known = before.find(game.room);
        if (calls(game, known == before.end() ? std::nullopt : std::optional{known->second}))
            news.push_back(
                {game.kind == YourGame::Kind::paired ? Call::Kind::board : Call::Kind::game, game.room, game.text});
    }
    for (const protocol::Challenge& challenge : games_.challenges()) {
        if (std::ranges::count(challenges_, challenge.room) > 0) continue;
        challenges_.push_back(challenge.room);
        if (challenges_.size() > Affairs::max_kept) challenges_.pop_front();
        news.push_back({Call::Kind::challenge, challenge.room, describe(challenge)});
    }
    const std::string announcement = describe_announcement(session_.affairs().about());
    if (!announcement.empty() && std::exchange(announcement_, announcement) != announcement)
        news.push_back({Call::Kind::announcement, "", announcement});
    return news;
}

}  // namespace gobang::client

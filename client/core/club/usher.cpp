#include "client/core/club/usher.hpp"

#include <fmt/ranges.h>

#include "client/core/view/tournament_progress.hpp"
#include "common/text/translate.hpp"

namespace gobang::client {
namespace {

bool holds_its_player(const Table& table) {
    return table.has_seat() && table.state().status == Status::playing && !table.state().turn_time;
}

std::vector<std::string> news_between(const protocol::YourTournament& before, const protocol::YourTournament& now) {
    std::vector<std::string> news;
    if (!now.announcement.empty() && now.announcement != before.announcement) news.push_back(now.announcement);
    if (!now.room && (now.round != before.round || describe_duty(now) != describe_duty(before)))
        news.push_back(describe_duty(now));
    const bool just_ended = now.status == tournament::Stage::finished && before.status != now.status;
    if (just_ended || (takes_part(before) && !takes_part(now))) news.push_back(describe_end(now));
    std::erase(news, "");
    return news;
}

}  // namespace

std::optional<protocol::Paired> Usher::take_summons(const Table* shown, Instant now) {
    const bool busy = shown && holds_its_player(*shown);
    if (std::exchange(busy_, busy) && !busy) free_at_ = now + time_for_result;
    if (free_at_ <= now) free_at_.reset();
    if (!session_.online()) {
        // Whoever was cut off on the way in is led there again.
        std::erase_if(led_to_, [this](const auto& led) { return !games_.attends(led.second); });
        return std::nullopt;
    }
    for (const protocol::Paired& paired : session_.affairs().pairings()) {
        if (shown && shown->has_seat() && shown->state().room == paired.room) led_to_[paired.tournament] = paired.room;
        if (paired.slow || busy || free_at_ || games_.is_busy_beside(paired.room)) continue;
        if (std::exchange(led_to_[paired.tournament], paired.room) != paired.room) return paired;
    }
    return std::nullopt;
}

std::vector<std::string> Usher::take_news() {
    std::vector<std::string> lines;
    for (const protocol::YourTournament& now : session_.affairs().tournaments()) {
        protocol::YourTournament& before = told_[now.tournament];
        if (before == now) continue;
        const auto news = news_between(std::exchange(before, now), now);
        if (!news.empty()) lines.push_back(tr("{}: {}", now.name, fmt::to_string(fmt::join(news, " "))));
    }
    return lines;
}

}  // namespace gobang::client

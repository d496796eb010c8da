#include "client/desktop/screens/leaderboard_tab.hpp"

#include <array>

#include "client/core/view/calendar.hpp"
#include "client/desktop/screens/record_actions.hpp"
#include "client/desktop/screens/screens.hpp"
#include "common/platform/files.hpp"
#include "common/text/unicode.hpp"

namespace gobang::desktop {
namespace {

void save_csv(Shell& shell, const std::string& csv) {
    choose_file(shell, "leaderboard.csv", [&shell, csv](const std::filesystem::path& path) {
        if (const auto saved = replace_file(path, csv)) {
            shell.toast(tr("Saved as {}", printable(path.filename().string())));
        } else {
            shell.tell(tr("The leaderboard was not saved"), saved.error());
        }
    });
}

}  // namespace

std::string LeaderboardTab::title_of(Span span) {
    switch (span) {
        case Span::all_time: return tr("All time");
        case Span::week: return tr("This week");
        case Span::month: return tr("This month");
        case Span::dates: return tr("Dates");
    }
    return {};
}

void LeaderboardTab::load(bool bots) {
    request_.bots = bots;
    const auto of_page = [request = request_](protocol::Page page) {
        protocol::GetLeaderboard paged = request;
        paged.page = page;
        return paged;
    };
    by_speed() ? fastest_.load(of_page) : standings_.load(of_page);
}

void LeaderboardTab::set_period() {
    tl::expected<client::Period, std::string> period;
    if (span_ == Span::week) period = client::this_week(client::calendar_now());
    if (span_ == Span::month) period = client::this_month(client::calendar_now());
    if (span_ == Span::dates) period = client::parse_period(first_day_.text(), last_day_.text());
    date_problem_ = period ? "" : period.error();
    if (!period) return;
    request_.from = period->from;
    request_.to = period->to;
    load(request_.bots);
}

void LeaderboardTab::tick(Ui& ui) {
    if (!export_) return;
    export_->poll(ui.now());
    if (const auto due = export_->deadline()) ui.wake_at(*due);
    const auto csv = export_->result();
    if (!csv) return;
    export_.reset();
    *csv ? save_csv(shell_, **csv) : shell_.tell(tr("The leaderboard was not saved"), csv->error());
}

View LeaderboardTab::view() { return column({filters(), when(span_ == Span::dates, dates()), list()}); }

View LeaderboardTab::filters() {
    std::vector<std::optional<Rule>> rules(1);
    for (const Rule rule : all_of<Rule>()) rules.emplace_back(rule);
    const auto changed = [this] { load(request_.bots); };
    const auto ranking_title = [](auto by) { return client::title(by); };
    const auto rule_title = [](auto rule) { return rule ? client::title(*rule) : tr("All rules"); };
    Views rankings;
    for (const MenuItem& item : choice_items(request_.by, all_of<protocol::Ranking>(), ranking_title, changed))
        rankings.push_back(button(item));

    // The reply has the last word: at first the server decides, and an old one has no such filter.
    const protocol::Standings* shown = standings_.reply();
    const bool established = shown ? shown->established : request_.among == protocol::Among::established;
    const auto switch_filter = [this, established] {
        request_.among = established ? protocol::Among::all : protocol::Among::established;
        load(request_.bots);
    };
    const auto start_export = [this] { export_.emplace(session_, request_); };
    const std::array spans{Span::all_time, Span::week, Span::month, Span::dates};
    return column(
        {row({row(rankings, theme::small_gap), choose(request_.rule, rules, rule_title, changed).grown()}, 32),
         row({choose(span_, spans, title_of, [this] { set_period(); }).grown(),
              when(!by_speed(), toggle(tr("Established only"), established, switch_filter)),
              button(tr("Export CSV"), start_export, enabled_if(!export_ && date_problem_.empty()))},
             theme::padding)});
}

View LeaderboardTab::dates() {
    const auto apply = [this] { set_period(); };
    return row({first_day_.view(tr("First day"), tr("From, such as {}", "2026-03-09"), apply).grown(),
                last_day_.view(tr("Last day"), tr("To, or empty for today"), apply).grown(),
                button(tr("Show"), apply).at_least({100, 0})});
}

View LeaderboardTab::list() {
    if (!date_problem_.empty()) return placeholder(date_problem_);
    if (by_speed()) {
        return fastest_.view(tr("Replay"), [this](const auto& wins, int index) {
            replay_request_.renew();
            open_server_game(shell_, wins.entries[index].game, replay_request_);
        });
    }
    const protocol::Standings* shown = standings_.reply();
    if (shown && client::ignores_period(request_, *shown))
        return placeholder(client::describe(protocol::Error{Code::unknown_type}));
    if (shown && shown->entries.empty() && (shown->established || request_.from || request_.to))
        return placeholder(tr("Nobody is ranked with these filters."));
    return standings_.view(tr("Profile"), [this](const auto& standings, int index) {
        shell_.open(profile_screen(shell_, standings.entries[index].name));
    });
}

}  // namespace gobang::desktop

#pragma once

#include <concepts>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "client/core/net/query.hpp"
#include "client/core/view/phrases.hpp"
#include "client/desktop/ui/listing_view.hpp"
#include "common/text/translate.hpp"

namespace gobang::desktop {

/// What `view_of` makes of the reply, or else why there is none.
template <class Reply, class ViewOf>
View when_answered(const client::Query<Reply>& query, ViewOf view_of) {
    const auto& answer = query.answer();
    if (answer && *answer) return view_of(**answer);
    return placeholder(answer ? client::describe(answer->error()) : tr("Loading…"));
}

/// One of the server's long lists, a page at a time.
template <class Reply>
class PagedList {
public:
    explicit PagedList(client::Session& session) : session_{session} {}

    void load(std::function<protocol::Request(protocol::Page)> request) {
        request_ = std::move(request);
        turn_to(0);
    }

    /// The same page again, where the user left it.
    void reload() {
        if (!request_) return;
        protocol::Request request = request_({rows_per_page, page_ * rows_per_page});
        if constexpr (has_cursor) {
            if (page_ > 0) std::get<protocol::ListGames>(request).before = cursors_.at(page_ - 1);
        }
        query_.ask(session_, std::move(request));
    }

    /// Null until the page has come.
    const Reply* reply() const { return query_.answer() && *query_.answer() ? &**query_.answer() : nullptr; }

    /// Calls back with the reply and the row when one is clicked.
    View view(const std::string& action, const std::function<void(const Reply&, int)>& picked) {
        return when_answered(query_, [&](const Reply& reply) {
            const client::Listing listing = client::listing_of(reply);
            const bool has_more = std::ssize(listing.rows) == rows_per_page;
            const View pages = pager(std::to_string(page_ + 1), only_if(page_ > 0, [this] { turn_to(page_ - 1); }),
                                     only_if(has_more, [this] { turn_forward(); }));
            const auto item = [=, &reply](int index) {
                return MenuItem{action, [=, &reply] { picked(reply, index); }};
            };
            return column({view_.view(listing, item), when(page_ > 0 || has_more, pages)}).grown();
        });
    }

private:
    static constexpr int rows_per_page = 50;
    static constexpr bool has_cursor = std::same_as<Reply, protocol::GameList>;

    void turn_forward() {
        if (!reply()) return;
        if constexpr (has_cursor) {
            cursors_.resize(page_);
            cursors_.push_back(reply()->games.back().game);
        }
        turn_to(page_ + 1);
    }

    void turn_to(int page) {
        page_ = page;
        view_ = {};
        reload();
    }

    client::Session& session_;
    std::function<protocol::Request(protocol::Page)> request_;
    int page_ = 0;
    /// The last game of each earlier page.
    std::vector<std::string> cursors_;
    client::Query<Reply> query_;
    ListingView view_;
};

}  // namespace gobang::desktop

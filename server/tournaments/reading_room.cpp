#include "server/tournaments/reading_room.hpp"

#include <fmt/core.h>

#include "protocol/codec.hpp"
#include "server/tournaments/exports.hpp"
#include "server/tournaments/pages.hpp"

namespace gobang::server {
namespace {

Expected<protocol::Exported> within_a_line(protocol::Exported file, const protocol::ExportTournament& request) {
    if (protocol::encode_reply({}, file).size() <= limits::tournament_line_bytes) return file;
    return refuse(Code::too_large,
                  fmt::format("The file is too large for a message. Get /api/tournaments/{}.{} over HTTP.",
                              request.tournament, name_of(request.format)));
}

}  // namespace

ReadingRoom::ReadingRoom(Hub& hub, Queries& queries, Meets& meets, Bulletin& bulletin)
    : context_{hub.context()},
      queries_{queries},
      meets_{meets},
      bulletin_{bulletin},
      pages_{limits::queries, "queries", context_.policy.rate_limits},
      exports_{limits::exports, "exports", context_.policy.rate_limits} {
    hub.serve<protocol::GetTournament>(std::bind_front(&ReadingRoom::show, this));
    hub.serve<protocol::ListTournaments>(std::bind_front(&ReadingRoom::list, this), Hub::Reply::at_once);
    hub.serve<protocol::ExportTournament>(std::bind_front(&ReadingRoom::export_one, this), Hub::Reply::at_once);
}

Async<Expected<protocol::TournamentPage>> ReadingRoom::show(Session& session, const protocol::GetTournament& request) {
    const std::string& id = request.tournament;
    const Excerpt excerpt{request.round, request.offset,
                          session.peer ? limits::tournament_line_bytes : limits::tournament_page_bytes};
    const Meet* meet = meets_.find(id);
    Expected<protocol::TournamentPage> page;
    // A whole page is too much work for the game thread.
    if (!meet || !session.peer) {
        const auto remedies = meet ? meet->remedies : std::vector<tournament::Criteria>{};
        page = co_await queries_.run(session, [&](store::Store& store) {
            return stored_meet(store, id).map([&](Meet stored) {
                stored.remedies = remedies;
                return page_of(stored, directory_of(store), excerpt);
            });
        });
        meet = session.peer ? meets_.find(id) : nullptr;
    }
    if (meet) {
        page = pages_.take(session.sender(), context_.now()).map([&] {
            return page_of(*meet, directory_of(context_.roster), excerpt);
        });
    }
    if (page && request.follow) bulletin_.follow(session, page->tournament.id, *request.follow);
    co_return page;
}

Async<Expected<protocol::TournamentList>> ReadingRoom::list(Session& session,
                                                            const protocol::ListTournaments& request) {
    if (request.follow) bulletin_.follow_list(session, *request.follow);
    co_return co_await queries_.run(session, [&](store::Store& store) -> Expected<protocol::TournamentList> {
        protocol::TournamentList list{.total = store.tournaments->listed()};
        for (const store::TournamentHead& head : store.tournaments->list({request.page.limit, request.page.offset}))
            list.tournaments.push_back(summary_of(head));
        return list;
    });
}

Async<Expected<protocol::Exported>> ReadingRoom::export_one(Session& session,
                                                            const protocol::ExportTournament& request) {
    if (const auto allowed = exports_.take(session.sender(), context_.now()); !allowed)
        co_return refuse(allowed.error());
    const bool is_on_a_line = session.peer != nullptr;
    co_return co_await queries_.run(session, [&](store::Store& store) {
        return stored_meet(store, request.tournament)
            .and_then([&](const Meet& meet) { return export_as(request.format, meet, store); })
            .and_then([&](std::string text) {
                protocol::Exported file{std::move(text)};
                return is_on_a_line ? within_a_line(std::move(file), request) : std::move(file);
            });
    });
}

}  // namespace gobang::server

#pragma once

#include "server/tournaments/bulletin.hpp"

namespace gobang::server {

/// The requests that only read tournaments.
class ReadingRoom {
public:
    ReadingRoom(Hub& hub, Queries& queries, Meets& meets, Bulletin& bulletin);

private:
    Async<Expected<protocol::TournamentPage>> show(Session& session, const protocol::GetTournament& request);
    Async<Expected<protocol::TournamentList>> list(Session& session, const protocol::ListTournaments& request);
    Async<Expected<protocol::Exported>> export_one(Session& session, const protocol::ExportTournament& request);

    Context& context_;
    Queries& queries_;
    Meets& meets_;
    Bulletin& bulletin_;
    SharedLimiter pages_;
    SharedLimiter exports_;
};

}  // namespace gobang::server

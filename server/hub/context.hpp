#pragma once

#include <memory>
#include <string>

#include "server/base/alarms.hpp"
#include "server/base/fair_queue.hpp"
#include "server/hub/ledger.hpp"
#include "server/hub/neighbours.hpp"
#include "server/hub/policy.hpp"
#include "server/hub/roster.hpp"
#include "server/hub/share.hpp"

namespace gobang::server {

/// What the hub and all services share.
struct Context {
    Context(Policy chosen, Runtime& host, store::Store& writer, Share own)
        : policy{std::move(chosen)}, share{own}, runtime{host}, ledger{host, time, writer} {}

    Policy policy;
    Share share;
    Runtime& runtime;
    FairTime time{runtime};
    Ledger ledger;
    Alarms alarms{runtime, time};
    Roster roster;
    Coroutines coroutines;
    /// Null while the share is the whole.
    Neighbours* neighbours = nullptr;

    Instant now() { return time.now(); }
    /// Encodes the notice once, and sends it to the `wanted` sessions when all that led to it is on disk.
    template <class Sessions, class Wanted>
    void tell(const Sessions& sessions, const protocol::Notice& notice, const Wanted& wanted) {
        Line line;
        for (Session* session : sessions) {
            if (!session->peer || !wanted(*session)) continue;
            if (!line) line = Line{notice};
            ledger.deliver({session->peer, line, Haste::at_leisure});
        }
    }
    template <class Sessions>
    void tell(const Sessions& sessions, const protocol::Notice& notice) {
        tell(sessions, notice, [](const Session& /*each*/) { return true; });
    }

    /// `Ledger::transact` for a caller that is no coroutine, so `work` must not use its variables.
    template <class Work, class Then>
    void transact_then(Work work, Then then) {
        coroutines.start([this, work = std::move(work)] { return ledger.transact(work); }, std::move(then));
    }

    /// Has the client come back on a new connection.
    void send_away(Session& session) {
        session.is_excused = true;
        ledger.once_stored([peer = session.peer] { peer->hang_up(); });
    }

    void spread(News news) const {
        if (neighbours) neighbours->spread(news);
    }
    /// For what no other server can hold, since it is new or comes with an inheritance.
    void claim(Topic topic, std::string_view name) {
        if (!share.is_whole())
            ledger.write([key = claim_of(topic, name)](store::Store& store) { store.claims->claim(key); });
    }
    void release(Topic topic, std::string_view name) {
        if (!share.is_whole())
            ledger.write([key = claim_of(topic, name)](store::Store& store) { store.claims->release(key); });
    }
};

}  // namespace gobang::server

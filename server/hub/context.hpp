#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "protocol/events.hpp"
#include "server/base/alarms.hpp"
#include "server/hub/ledger.hpp"
#include "server/hub/policy.hpp"
#include "server/hub/session.hpp"
#include "server/store/journal.hpp"

namespace gobang::server {

/// Since the server started.
struct Totals {
    std::uint64_t requests = 0;
    std::uint64_t refusals = 0;
    std::uint64_t moves = 0;
    std::uint64_t games = 0;
};

/// What all parts of the hub share.
struct Context {
    Policy policy;
    Runtime& runtime;
    Alarms alarms;
    Ledger ledger;
    Totals totals{};
    store::EntryId last_entry = 0;
    /// Those of the engine, running or waiting.
    int searches = 0;

    Instant now() const { return runtime.now(); }
    /// Encodes the notice once, and sends it when all that led to it is on disk.
    void tell(std::vector<std::shared_ptr<Peer>> peers, const protocol::Notice& notice);
};

}  // namespace gobang::server

#pragma once

// The servers that gobang-server is measured beside.

#include "tests/bench/table.hpp"
#include "tests/support/process.hpp"

namespace gobang::bench {

struct PeerServer {
    /// Waits until it listens.
    explicit PeerServer(const test::Arguments& command, const test::Environment& environment = {});

    test::Process process;
    int port = 0;
};

Tables relay_tables(int port, std::size_t count);
Tables colyseus_tables(int port, std::size_t count);

}  // namespace gobang::bench

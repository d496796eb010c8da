#include "server/program/serve.hpp"

#include <cstdio>
#include <thread>

#include <boost/asio/signal_set.hpp>

#include "common/platform/system.hpp"
#include "common/text/unicode.hpp"
#include "server/base/log.hpp"
#include "server/club/club.hpp"
#include "server/net/discovery.hpp"
#include "server/net/event_loop.hpp"
#include "server/program/listener.hpp"
#include "server/sqlite/chores.hpp"
#include "server/sqlite/data_folder.hpp"
#include "server/sqlite/sqlite_store.hpp"

namespace gobang::server {
namespace {

/// Nobody may be reading standard error, and then its last lines must not keep the process alive.
struct Deadline {
    ~Deadline() {
        std::thread{[status = std::uncaught_exceptions() > 0 ? EXIT_FAILURE : EXIT_SUCCESS] {
            std::this_thread::sleep_for(limits::last_words);
            std::_Exit(status);
        }}.detach();
    }
};

void reload_certificate(Site& site) {
    if (!site.options.certificate) return log::info("no certificate to reload: the server uses its own");
    try {
        site.identity = TlsIdentity{*site.options.certificate};
        log::info("reloaded the certificate; key fingerprint {}", site.identity.fingerprint());
    } catch (const std::runtime_error& error) {
        log::error("keeping the old certificate: {}", error.what());
    }
}

awaitable<void> obey_signals(asio::signal_set& signals, Site& site, const Task& stop) {
    for (;;) {
        const int number = co_await signals.async_wait(asio::use_awaitable);
        if (number != server_signals.reload) break;
        reload_certificate(site);
    }
    log::info("stopping");
    stop();
}

void announce(const Site& site, const tcp::endpoint& listening) {
    const auto rooms = site.hub.census().rooms;
    log::info("data in {}; games resumed: {}", site.options.data.string(), rooms.at(Status::playing));
    log::info("key fingerprint {}", site.identity.fingerprint());
    fmt::print("listening on {}\n", text_of(listening));
    for (const std::string& place : reachable_at(listening)) fmt::print("friends can connect to {}\n", place);
    if (const auto& url = site.options.policy.public_url) fmt::print("friends can open {}\n", *url);
    std::ignore = std::fflush(stdout);
}

/// Damage stops the server, as it would have kept it from starting.
std::jthread check_meanwhile(const store::DataFolder& folder, EventLoop& loop) {
    return std::jthread{[&, database = folder.open_for_reading()](const std::stop_token& stop) mutable {
        try {
            folder.check(database, stop);
            if (!stop.stop_requested()) log::info("the database is sound");
        } catch (const store::StoreError&) {
            loop.defer([failure = std::current_exception()] { std::rethrow_exception(failure); });
        }
    }};
}

/// Discovery is by IPv4 broadcast, so it is of no use to a server that such a client could not reach.
bool can_be_found(const asio::ip::address& address) {
    return address.is_unspecified() || (address.is_v4() && !address.is_loopback());
}

}  // namespace

void serve(const Options& options) {
    prepare_to_serve();
    const log::Output log_output;
    const Deadline deadline;
    // The connections that are open at the end go with `io`, so their gate has to outlive it.
    Gate gate{options.policy.rate_limits};
    asio::io_context io{1};
    asio::signal_set signals{io, server_signals.terminate, server_signals.interrupt};
    if (server_signals.reload) signals.add(*server_signals.reload);

    const store::DataFolder folder{options.data};
    tcp::acceptor acceptor = listen_on(io, options);
    const bool unchecked = folder.too_large_to_check_first();
    store::Database writer = folder.open();
    store::SqliteStore writing{writer};
    const TlsIdentity identity = options.certificate ? TlsIdentity{*options.certificate} : TlsIdentity{writing};
    store::Database reader = folder.open_for_reading();

    EventLoop loop{io};
    Policy policy = with_lan_url(options.policy, acceptor.local_endpoint());
    policy.name = printable(options.name);
    store::SqliteStore reading{reader};
    Club club{policy, loop, writing, reading};
    Hub& hub = club.hub;
    Site site{options, hub, gate, identity};
    const tcp::endpoint listening = acceptor.local_endpoint();
    spawn(io.get_executor(), accept_visits(io, acceptor, site));
    const Task stop = [&] {
        acceptor.close();
        writer.stop_waiting();
        hub.stop([&io] { io.stop(); });
    };
    spawn(io.get_executor(), obey_signals(signals, site, stop));
    if (options.discovery && can_be_found(listening.address())) {
        spawn(io.get_executor(), answer_discovery(site, listening));
    }
    loop.defer([&] { announce(site, listening); });
    const std::jthread checker = unchecked ? check_meanwhile(folder, loop) : std::jthread{};
    store::Database for_chores = folder.open_for_chores();
    const std::jthread minder{[&](const std::stop_token& stop) { store::mind_chores(for_chores, stop); }};
    loop.run();
}

}  // namespace gobang::server

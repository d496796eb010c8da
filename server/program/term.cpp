#include "server/program/term.hpp"

#include <cstdio>

#include "common/text/unicode.hpp"
#include "server/base/log.hpp"
#include "server/club/club.hpp"
#include "server/net/discovery.hpp"
#include "server/net/event_loop.hpp"
#include "server/program/lease_keeper.hpp"
#include "server/program/membership.hpp"
#include "server/program/standby.hpp"
#include "server/sql/chores.hpp"

namespace gobang::server {
namespace {

void reload_certificate(Site& site) {
    if (!site.options.certificate) return log::info("no certificate to reload: the server uses its own");
    try {
        site.identity = TlsIdentity{*site.options.certificate};
        log::info("reloaded the certificate; key fingerprint {}", site.identity.fingerprint());
    } catch (const std::runtime_error& error) {
        log::error("keeping the old certificate: {}", error.what());
    }
}

void announce(const Site& site, const Storage& storage, const tcp::endpoint& listening) {
    const auto rooms = site.hub.census().rooms;
    log::info("data in {}; games resumed: {}", storage.place(), rooms.at(Status::playing));
    log::info("key fingerprint {}", site.identity.fingerprint());
    fmt::print("listening on {}\n", text_of(listening));
    for (const std::string& place : reachable_at(listening)) fmt::print("friends can connect to {}\n", place);
    if (const auto& url = site.options.policy.public_url) fmt::print("friends can open {}\n", *url);
    std::ignore = std::fflush(stdout);
}

/// Discovery is by IPv4 broadcast, so it is of no use to a server that such a client could not reach.
bool can_be_found(const asio::ip::address& address) {
    return address.is_unspecified() || (address.is_v4() && !address.is_loopback());
}

}  // namespace

void serve_term(const Options& options, Port& port, Signals& signals, Storage& storage) {
    // The connections that are open at the end go with `io`, so their gate has to outlive it.
    Gate gate{options.policy.rate_limits};
    const auto listener = port.next_listener();
    asio::io_context& io = listener->io;
    EventLoop loop{io};
    std::optional<LeaseKeeper> keeper;
    if (storage.lease()) keeper.emplace(storage, loop);

    tcp::acceptor& acceptor = listener->acceptor;
    const tcp::endpoint listening = acceptor.local_endpoint();
    const TlsIdentity identity =
        options.certificate ? TlsIdentity{*options.certificate} : TlsIdentity{storage.writer()};
    Policy policy = with_lan_url(options.policy, listening);
    policy.name = printable(options.name);
    const Share share = options.nats.empty() ? Share{} : Share{storage.lease()->id(), storage.lease()->slot()};
    Club club{policy, loop, storage.writer(), storage.reader(), share};
    std::optional<Membership> membership;
    if (!share.is_whole()) membership.emplace(options.nats, club, storage.writer(), *keeper, io);
    Site site{options, club.hub, gate, identity};

    spawn(io.get_executor(), accept_visits(io, acceptor, site));
    if (options.discovery && can_be_found(listening.address())) {
        spawn(io.get_executor(), answer_discovery(site, listening));
    }
    const Task stop = [&] {
        acceptor.close();
        storage.stop_waiting();
        // Behind those who have yet to be sent their last messages.
        club.hub.stop([&io] { asio::use_service<Turns>(io).at_leisure(waiter_for([&io] { io.stop(); })); });
    };
    spawn(io.get_executor(), signals.obey(stop, [&] { reload_certificate(site); }));
    loop.defer([&] { announce(site, storage, listening); });
    const std::jthread checker = storage.check_meanwhile(loop);
    const std::jthread minder{[&](const std::stop_token& end) { store::mind_chores(storage.for_chores(), end); }};
    loop.run();

    if (!keeper) return;
    keeper->stop();
    give_up(*storage.lease());
    if (membership) membership->leave();
}

}  // namespace gobang::server

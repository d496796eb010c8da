#include "server/program/listener.hpp"

#include <stdexcept>

#include <boost/asio/ip/v6_only.hpp>

#include "common/platform/network.hpp"
#include "server/base/log.hpp"
#include "server/program/reception.hpp"

namespace gobang::server {
namespace {

tcp::endpoint wanted_endpoint(asio::io_context& io, const Options& options) {
    if (!options.host.empty()) {
        const auto found = tcp::resolver{io}.resolve(options.host, "0", tcp::resolver::passive);
        return {found.begin()->endpoint().address(), options.port};
    }
    // One IPv6 socket serves both families, where the machine has IPv6 at all.
    error_code no_v6;
    std::ignore = tcp::acceptor{io}.open(tcp::v6(), no_v6);
    return {no_v6 ? tcp::v4() : tcp::v6(), options.port};
}

tcp::acceptor listen_on(asio::io_context& io, const Options& options) {
    try {
        const tcp::endpoint endpoint = wanted_endpoint(io, options);
        tcp::acceptor acceptor{io, endpoint.protocol()};
        claim_port(acceptor.native_handle());
        if (endpoint.address().is_v6()) acceptor.set_option(asio::ip::v6_only{false});
        acceptor.bind(endpoint);
        acceptor.listen();
        return acceptor;
    } catch (const boost::system::system_error& error) {
        throw std::runtime_error{fmt::format("Cannot listen on port {}{}{}: {}.", options.port,
                                             options.host.empty() ? "" : " of ", options.host, error.code().message())};
    }
}

}  // namespace

Listener::Listener(const Options& options) : acceptor{listen_on(io, options)} { prepare_wires(io); }

Port::Port(Options options) : options_{std::move(options)}, first_{std::make_unique<Listener>(options_)} {
    options_.port = first_->acceptor.local_endpoint().port();
}

std::unique_ptr<Listener> Port::next_listener() {
    return first_ ? std::move(first_) : std::make_unique<Listener>(options_);
}

awaitable<void> accept_visits(asio::io_context& io, tcp::acceptor& acceptor, Site& site) {
    asio::steady_timer pause{acceptor.get_executor()};
    RateLimiter warnings{limits::repeated_warnings, "warnings"};
    while (acceptor.is_open()) {
        Socket socket{io};
        tcp::endpoint remote;
        error_code error;
        if (!site.gate.full()) co_await acceptor.async_accept(socket, remote, noting(error));
        if (socket.is_open()) {
            spawn(acceptor.get_executor(), serve_visit(site, std::move(socket), address_of(remote.address())));
        } else if (acceptor.is_open()) {
            // Out of descriptors or memory, most likely. Those who wait stay in the kernel's queue.
            if (warnings.take({}, std::chrono::steady_clock::now())) {
                log::warning("new connections have to wait: {}", error ? error.message() : "the server is full");
            }
            pause.expires_after(limits::accept_pause);
            co_await pause.async_wait(noting(error));
        }
    }
}

std::string text_of(const tcp::endpoint& endpoint) {
    const std::string address = endpoint.address().to_string();
    return fmt::format("{}:{}", endpoint.address().is_v6() ? "[" + address + "]" : address, endpoint.port());
}

std::vector<std::string> reachable_at(const tcp::endpoint& listening) {
    const Address own = address_of(listening.address());
    if (own.is_loopback()) return {};
    std::vector places = listening.address().is_unspecified() ? outward_addresses() : std::vector{own.text()};
    for (std::string& place : places) place = text_of({asio::ip::make_address(place), listening.port()});
    return places;
}

Policy with_lan_url(Policy policy, const tcp::endpoint& listening) {
    const auto places = reachable_at(listening);
    if (!places.empty()) policy.lan_url = (policy.require_tls ? "https://" : "http://") + places.front();
    return policy;
}

}  // namespace gobang::server

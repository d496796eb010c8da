#include "tests/support/proxy.hpp"

#include <array>
#include <stdexcept>
#include <utility>

#include <netinet/in.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include "tests/support/socket.hpp"

namespace gobang::test {
namespace {

constexpr int glance_ms = 20;

/// Empty at the end of the stream.
std::string next_bytes(int socket) {
    std::string bytes(65536, '\0');
    bytes.resize(std::max<ssize_t>(::recv(socket, bytes.data(), bytes.size(), 0), 0));
    return bytes;
}

void pass_on(std::string_view bytes, int socket) { ::send(socket, bytes.data(), bytes.size(), MSG_NOSIGNAL); }

}  // namespace

Proxy::Proxy(int target_port) : target_port_{target_port}, listener_{::socket(AF_INET, SOCK_STREAM, 0)} {
    sockaddr_in address{.sin_family = AF_INET, .sin_port = 0, .sin_addr = {htonl(INADDR_LOOPBACK)}, .sin_zero = {}};
    auto* const generic = reinterpret_cast<sockaddr*>(&address);
    socklen_t size = sizeof address;
    if (::bind(listener_, generic, size) != 0 || ::listen(listener_, SOMAXCONN) != 0 ||
        ::getsockname(listener_, generic, &size) != 0) {
        throw std::runtime_error{"the proxy cannot listen"};
    }
    port_ = ntohs(address.sin_port);
    accepting_ = std::jthread{[this](const std::stop_token& stop) { accept_all(stop); }};
}

Proxy::~Proxy() {
    accepting_ = {};
    ::close(listener_);
    for (const int socket : left_open_) ::close(socket);
}

void Proxy::strike(Fault fault, std::string marker) {
    const std::scoped_lock lock{mutex_};
    fault_ = fault;
    marker_ = std::move(marker);
}

void Proxy::deliver_late() {
    const std::scoped_lock lock{mutex_};
    pass_on(late_bytes_, late_server_);
    next_bytes(late_server_);
}

void Proxy::accept_all(const std::stop_token& stop) {
    std::vector<std::jthread> relays;
    while (!stop.stop_requested()) {
        if (pollfd waiting{listener_, POLLIN, 0}; ::poll(&waiting, 1, glance_ms) <= 0) continue;
        relays.emplace_back([this, stop, client = ::accept(listener_, nullptr, nullptr)] {
            relay(client, stop);
            ::close(client);
        });
    }
}

void Proxy::relay(int client, const std::stop_token& stop) {
    const Socket target{target_port_};
    const int server = target.descriptor();
    while (!stop.stop_requested()) {
        std::array<pollfd, 2> ends{{{client, POLLIN, 0}, {server, POLLIN, 0}}};
        if (::poll(ends.data(), ends.size(), glance_ms) <= 0) continue;
        const bool is_request = ends[0].revents != 0;
        const std::string bytes = next_bytes(is_request ? client : server);
        if (bytes.empty() || (is_request && spoil(bytes, client, server))) return;
        pass_on(bytes, is_request ? server : client);
    }
}

bool Proxy::spoil(const std::string& bytes, int client, int server) {
    const std::scoped_lock lock{mutex_};
    const std::size_t marker_at = bytes.find(marker_);
    if (!fault_ || marker_at == std::string::npos) return false;
    const int kept_server = left_open_.emplace_back(::dup(server));
    switch (*std::exchange(fault_, std::nullopt)) {
        case Fault::request_lost: ::shutdown(server, SHUT_RDWR); break;
        case Fault::answer_lost:
            pass_on(bytes, server);
            next_bytes(server);
            break;
        case Fault::request_late:
            late_bytes_ = bytes;
            late_server_ = kept_server;
            break;
        case Fault::request_half_sent: pass_on(bytes.substr(0, marker_at), server); break;
        case Fault::silence: left_open_.push_back(::dup(client)); break;
    }
    return true;
}

}  // namespace gobang::test

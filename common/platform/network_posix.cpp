#include <algorithm>
#include <array>

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/tcp.h>

#include "common/platform/network.hpp"

namespace gobang {
namespace {

in_addr_t ipv4_of(const sockaddr* address) { return reinterpret_cast<const sockaddr_in*>(address)->sin_addr.s_addr; }

/// `pick` gives an address for each IPv4 interface that has those flags.
std::vector<std::string> addresses_of_interfaces(unsigned flags, in_addr_t (*pick)(const ifaddrs&)) {
    std::vector<std::string> addresses;
    ifaddrs* first = nullptr;
    if (::getifaddrs(&first) != 0) return addresses;
    for (const ifaddrs* each = first; each; each = each->ifa_next) {
        if (!each->ifa_addr || each->ifa_addr->sa_family != AF_INET ||
            (each->ifa_flags & (flags | IFF_LOOPBACK)) != flags)
            continue;
        const in_addr_t address = pick(*each);
        std::array<char, INET_ADDRSTRLEN> text{};
        addresses.emplace_back(::inet_ntop(AF_INET, &address, text.data(), text.size()));
    }
    ::freeifaddrs(first);
    return addresses;
}

void set_option(NativeSocket socket, int level, int option, int value) {
    ::setsockopt(socket, level, option, &value, sizeof value);
}

}  // namespace

std::vector<std::string> broadcast_addresses() {
    return addresses_of_interfaces(IFF_UP | IFF_BROADCAST, [](const ifaddrs& each) {
        return ipv4_of(each.ifa_addr) | ~ipv4_of(each.ifa_netmask);
    });
}

std::vector<std::string> outward_addresses() {
    return addresses_of_interfaces(IFF_RUNNING, [](const ifaddrs& each) { return ipv4_of(each.ifa_addr); });
}

void claim_port(NativeSocket socket) { set_option(socket, SOL_SOCKET, SO_REUSEADDR, 1); }

void probe_when_idle(NativeSocket socket, std::chrono::seconds silence) {
    const auto silence_s = static_cast<int>(silence.count());
    set_option(socket, SOL_SOCKET, SO_KEEPALIVE, 1);
    set_option(socket, IPPROTO_TCP, TCP_KEEPIDLE, silence_s * 2 / 3);
    set_option(socket, IPPROTO_TCP, TCP_KEEPINTVL, silence_s / 9);
    set_option(socket, IPPROTO_TCP, TCP_KEEPCNT, 3);
    set_option(socket, IPPROTO_TCP, TCP_USER_TIMEOUT, silence_s * 1000);
}

Millis silent_for(NativeSocket socket) {
    tcp_info info{};
    socklen_t size = sizeof info;
    ::getsockopt(socket, IPPROTO_TCP, TCP_INFO, &info, &size);
    return Millis{std::min(info.tcpi_last_ack_recv, info.tcpi_last_data_recv)};
}

std::vector<std::string> system_authorities() { return {}; }

}  // namespace gobang

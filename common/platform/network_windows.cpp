#include <array>

#include <winsock2.h>
#include <ws2tcpip.h>

// These need Winsock's types.
#include <iphlpapi.h>
#include <mstcpip.h>
#include <wincrypt.h>

#include "common/platform/network.hpp"

namespace gobang {
namespace {

/// `pick` is given each IPv4 address of an adapter that is up, and its network's mask.
std::vector<std::string> addresses_of_adapters(ULONG (*pick)(ULONG address, ULONG mask)) {
    constexpr ULONG flags = GAA_FLAG_SKIP_ANYCAST | GAA_FLAG_SKIP_MULTICAST | GAA_FLAG_SKIP_DNS_SERVER;
    ULONG bytes = 0;
    ::GetAdaptersAddresses(AF_INET, flags, nullptr, nullptr, &bytes);
    std::vector<IP_ADAPTER_ADDRESSES> adapters(bytes / sizeof(IP_ADAPTER_ADDRESSES) + 1);
    std::vector<std::string> addresses;
    if (::GetAdaptersAddresses(AF_INET, flags, nullptr, adapters.data(), &bytes) != NO_ERROR) return addresses;
    for (const IP_ADAPTER_ADDRESSES* adapter = adapters.data(); adapter; adapter = adapter->Next) {
        if (adapter->OperStatus != IfOperStatusUp || adapter->IfType == IF_TYPE_SOFTWARE_LOOPBACK) continue;
        for (const IP_ADAPTER_UNICAST_ADDRESS* each = adapter->FirstUnicastAddress; each; each = each->Next) {
            ULONG mask = 0;
            ::ConvertLengthToIpv4Mask(each->OnLinkPrefixLength, &mask);
            const ULONG address =
                pick(reinterpret_cast<const sockaddr_in*>(each->Address.lpSockaddr)->sin_addr.s_addr, mask);
            std::array<char, INET_ADDRSTRLEN> text{};
            addresses.emplace_back(::inet_ntop(AF_INET, &address, text.data(), text.size()));
        }
    }
    return addresses;
}

void set_option(NativeSocket socket, int level, int option, int value) {
    ::setsockopt(socket, level, option, reinterpret_cast<const char*>(&value), sizeof value);
}

}  // namespace

std::vector<std::string> broadcast_addresses() {
    return addresses_of_adapters([](ULONG address, ULONG mask) { return address | ~mask; });
}

std::vector<std::string> outward_addresses() {
    return addresses_of_adapters([](ULONG address, ULONG /*mask*/) { return address; });
}

// Here SO_REUSEADDR would let a second server take the port too.
void claim_port(NativeSocket socket) { set_option(socket, SOL_SOCKET, SO_EXCLUSIVEADDRUSE, 1); }

void probe_when_idle(NativeSocket socket, std::chrono::seconds silence) {
    // Windows sends ten probes.
    const auto silence_ms = static_cast<ULONG>(Millis{silence}.count());
    tcp_keepalive probes{1, silence_ms * 2 / 3, silence_ms / 30};
    DWORD unused = 0;
    ::WSAIoctl(socket, SIO_KEEPALIVE_VALS, &probes, sizeof probes, nullptr, 0, &unused, nullptr, nullptr);
    constexpr int retransmission_seconds = 5;  // TCP_MAXRT, which MinGW's headers lack.
    set_option(socket, IPPROTO_TCP, retransmission_seconds, static_cast<int>(silence.count()));
}

Millis silent_for(NativeSocket /*socket*/) { return {}; }

std::vector<std::string> system_authorities() {
    std::vector<std::string> certificates;
    HCERTSTORE store = ::CertOpenSystemStoreW(0, L"ROOT");
    if (!store) return certificates;
    for (const CERT_CONTEXT* each = nullptr; (each = ::CertEnumCertificatesInStore(store, each));)
        certificates.emplace_back(reinterpret_cast<const char*>(each->pbCertEncoded), each->cbCertEncoded);
    ::CertCloseStore(store, 0);
    return certificates;
}

}  // namespace gobang

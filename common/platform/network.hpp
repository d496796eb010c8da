#pragma once

// What Asio does not tell of the network.

#include <cstdint>
#include <string>
#include <vector>

#include "common/base/time.hpp"

namespace gobang {

#ifdef _WIN32
using NativeSocket = std::uintptr_t;
#else
using NativeSocket = int;
#endif

/// One for each IPv4 network that this machine is on, other than loopback.
std::vector<std::string> broadcast_addresses();
/// This machine's own in those that are up.
std::vector<std::string> outward_addresses();

/// Before a listener is bound: no other can share its port, and a restart can have it again at once.
void claim_port(NativeSocket socket);
/// Has the kernel probe an idle TCP peer, so that a live one is never silent for that long, with no help from it.
void probe_when_idle(NativeSocket socket, std::chrono::seconds silence);
/// Since the peer last sent or acknowledged anything. Zero where the system does not tell.
Millis silent_for(NativeSocket socket);

/// The certificates, in DER, that the system trusts and OpenSSL does not find by itself.
std::vector<std::string> system_authorities();

}  // namespace gobang

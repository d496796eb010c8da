#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string_view>

#include "server/net/tls.hpp"

namespace gobang::server {

/// TLS straight on a socket that never blocks. The handshake happens within the first reads.
///
/// Asio's own TLS stream holds 68 KiB of buffers for every connection. This holds none while it is idle.
class TlsSession {
public:
    enum class Stall : std::uint8_t { none, needs_input, needs_output, ended };
    struct Progress {
        std::size_t bytes = 0;
        Stall stall = Stall::none;
    };

    /// `hello` is what has been read from the socket already. The socket must be open during every call.
    TlsSession(const TlsIdentity& identity, int socket, std::string_view hello);

    Progress read(std::span<char> into);
    /// After a stall, the next call must begin with the same bytes.
    Progress write(std::string_view bytes);
    /// Whether it holds bytes that the socket will not tell of.
    bool has_input() const;
    /// Tells the client that nothing more will come, if that can be done at once.
    void say_goodbye();

private:
    Progress progress_of(int result, std::size_t bytes) const;

    std::unique_ptr<ssl_st, void (*)(ssl_st*)> connection_;
    int socket_;
    bool reads_hello_ = true;
};

}  // namespace gobang::server

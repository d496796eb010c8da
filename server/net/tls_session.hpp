#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "server/net/tls.hpp"
#include "server/net/wire.hpp"

struct bio_st;

namespace gobang::server {

/// TLS on a wire. The handshake happens within the first reads.
///
/// Asio's own TLS stream holds 68 KiB of buffers for every connection. This holds none while it is idle.
class TlsSession {
public:
    enum class Stall : std::uint8_t { none, needs_input, needs_output, ended };
    struct Progress {
        std::size_t bytes = 0;
        Stall stall = Stall::none;
    };

    /// `hello` is what has been read from the wire already.
    TlsSession(const TlsIdentity& identity, Wire& wire, std::string hello);
    TlsSession(const TlsSession&) = delete;
    TlsSession& operator=(const TlsSession&) = delete;
    ~TlsSession() = default;

    /// It takes only a little from the wire at a time, and so may give neither bytes nor a stall.
    Progress read(std::span<char> into);
    /// As `Wire::send`. After one that takes nothing, the next must begin with the same bytes.
    std::size_t write(std::string_view bytes, error_code& error);
    /// Whether it holds bytes that the wire will not tell of.
    bool has_input() const;
    /// Tells the client that nothing more will come, if that can be done at once.
    void say_goodbye();

private:
    bio_st* new_bio();
    /// OpenSSL reads and writes through these. They give the number of bytes, 0 at the end, or else -1.
    int receive(bio_st* bio, std::span<char> into);
    int send(bio_st* bio, std::string_view bytes);
    Progress progress_of(int result, std::size_t bytes) const;

    Wire& wire_;
    std::string hello_;
    /// Of the last read: whether it asked the wire, whether that had nothing, and whether it gave up for another
    /// reason.
    bool has_asked_ = false;
    bool is_starved_ = false;
    bool is_unfinished_ = false;
    bool has_ended_ = false;
    std::unique_ptr<ssl_st, void (*)(ssl_st*)> connection_;
};

}  // namespace gobang::server

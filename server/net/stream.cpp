#include "server/net/stream.hpp"

#include <array>

#include <boost/asio/ssl/stream.hpp>
#include <netinet/tcp.h>

#include "server/base/limits.hpp"

namespace gobang::server {
namespace {

/// Has the kernel notice a dead peer, whether the connection is idle or has bytes waiting, with no help from the
/// client.
void watch_for_silence(tcp::socket& socket) {
    const auto set = [&](int level, int option, int value) {
        ::setsockopt(socket.native_handle(), level, option, &value, sizeof value);
    };
    constexpr int silence_s = limits::silence.count();
    set(SOL_SOCKET, SO_KEEPALIVE, 1);
    set(IPPROTO_TCP, TCP_KEEPIDLE, silence_s * 2 / 3);
    set(IPPROTO_TCP, TCP_KEEPINTVL, silence_s / 9);
    set(IPPROTO_TCP, TCP_KEEPCNT, 3);
    set(IPPROTO_TCP, TCP_USER_TIMEOUT, silence_s * 1000);
}

}  // namespace

struct Stream::Tls : asio::ssl::stream<tcp::socket&> {
    using stream::stream;
};

Stream::Stream(tcp::socket socket) : socket_{std::move(socket)}, deadline_{socket_.get_executor()} {
    error_code ignored;
    std::ignore = socket_.set_option(tcp::no_delay{true}, ignored);
    // Left to itself the kernel would hold megabytes for a client that never reads.
    std::ignore = socket_.set_option(tcp::socket::send_buffer_size{limits::unsent_bytes_before_pause}, ignored);
    watch_for_silence(socket_);
}

Stream::~Stream() = default;

awaitable<bool> Stream::look_ahead() {
    std::string seen = std::exchange(ahead_, {});
    std::array<char, 1024> chunk{};
    error_code error;
    const std::size_t length = co_await async_read_some(asio::buffer(chunk), noting(error));
    ahead_ = std::move(seen.append(chunk.data(), length));
    co_return !error;
}

awaitable<bool> Stream::start_tls(const TlsIdentity& identity) {
    tls_ = std::make_unique<Tls>(socket_, identity.new_connection());
    const std::string hello = std::exchange(ahead_, {});
    error_code error;
    co_await tls_->async_handshake(Tls::server, asio::buffer(hello), noting(error));
    co_return !error;
}

void Stream::read(asio::mutable_buffer into, Handler handler) {
    if (!ahead_.empty()) {
        const std::size_t length = asio::buffer_copy(into, asio::buffer(ahead_));
        ahead_ = ahead_.substr(length);
        asio::post(get_executor(), [length, handler = std::move(handler)]() mutable { handler(error_code{}, length); });
    } else if (tls_) {
        tls_->async_read_some(into, std::move(handler));
    } else {
        socket_.async_read_some(into, std::move(handler));
    }
}

void Stream::write(Handler handler) {
    // An idle connection should not keep the memory of its one long reply.
    constexpr std::size_t kept_bytes = 1024;
    if (joined_.capacity() > kept_bytes && joined_.size() <= kept_bytes) joined_.shrink_to_fit();
    const asio::const_buffer bytes = asio::buffer(joined_);
    if (tls_) return tls_->async_write_some(bytes, std::move(handler));
    socket_.async_write_some(bytes, std::move(handler));
}

void Stream::close_after(Millis time) {
    deadline_.expires_after(time);
    deadline_.async_wait([weak = weak_from_this()](error_code cancelled) {
        if (const auto stream = weak.lock(); stream && !cancelled) stream->close();
    });
}

void Stream::stop_sending() {
    error_code ignored;
    std::ignore = socket_.shutdown(tcp::socket::shutdown_send, ignored);
}

awaitable<void> Stream::finish() {
    close_after(limits::farewell);
    error_code error;
    if (tls_) co_await tls_->async_shutdown(noting(error));
    stop_sending();
    // Closing with bytes unread would reset the connection, and the client might lose the last reply.
    std::array<char, 4096> discarded{};
    for (error.clear(); !error;) co_await socket_.async_read_some(asio::buffer(discarded), noting(error));
    close();
}

void Stream::close() {
    error_code ignored;
    std::ignore = socket_.close(ignored);
    deadline_.cancel();
}

}  // namespace gobang::server

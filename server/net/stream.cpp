#include "server/net/stream.hpp"

#include <array>

#include "common/platform/network.hpp"
#include "server/base/limits.hpp"

namespace gobang::server {

Stream::Stream(Socket socket)
    : socket_{std::move(socket)}, deadline_{socket_.get_executor()}, silence_{socket_.get_executor()} {
    error_code error;
    std::ignore = socket_.set_option(tcp::no_delay{true}, error);
    // Left to itself the kernel would hold megabytes for a client that never reads.
    std::ignore = socket_.set_option(Socket::send_buffer_size{limits::unsent_bytes_before_pause}, error);
    probe_when_idle(socket_.native_handle(), limits::silence);
    if (socket_.non_blocking(true, error)) close();
}

awaitable<bool> Stream::look_ahead() {
    std::string seen = std::exchange(ahead_, {});
    std::array<char, 1024> chunk{};
    error_code error;
    const std::size_t length = co_await async_read_some(asio::buffer(chunk), noting(error));
    ahead_ = std::move(seen.append(chunk.data(), length));
    co_return !error;
}

void Stream::start_tls(const TlsIdentity& identity) {
    tls_.emplace(identity, static_cast<int>(NativeSocket{socket_.native_handle()}), std::exchange(ahead_, {}));
}

bool Stream::has_news() const {
    using enum TlsSession::Stall;
    return !ahead_.empty() || stall_ == ended || (tls_ && stall_ == none && tls_->has_input());
}

std::size_t Stream::read(std::span<char> into, error_code& error) {
    // The descriptor that TLS knows may be another connection's by now.
    error = socket_.is_open() ? error_code{} : asio::error::operation_aborted;
    if (error || into.empty()) return 0;
    if (!ahead_.empty()) {
        const std::size_t length = ahead_.copy(into.data(), into.size());
        ahead_.erase(0, length).shrink_to_fit();
        return length;
    }
    if (tls_) {
        using enum TlsSession::Stall;
        const auto [length, stall] = stall_ == ended ? TlsSession::Progress{0, ended} : tls_->read(into);
        stall_ = stall;
        if (stall == ended) error = asio::error::eof;
        return length;
    }
    const std::size_t length = socket_.read_some(asio::buffer(into.data(), into.size()), error);
    if (error == asio::error::would_block) error.clear();
    return length;
}

error_code Stream::send(std::string_view& bytes) {
    error_code error = socket_.is_open() ? error_code{} : asio::error::operation_aborted;
    while (!bytes.empty() && !error) {
        if (tls_) {
            const auto [length, stall] = tls_->write(bytes);
            bytes.remove_prefix(length);
            if (stall == TlsSession::Stall::needs_output) return {};
            if (stall != TlsSession::Stall::none) return asio::error::broken_pipe;
        } else {
            bytes.remove_prefix(socket_.write_some(asio::buffer(bytes), error));
        }
    }
    return error == asio::error::would_block ? error_code{} : error;
}

error_code Stream::write(std::string_view bytes) {
    const error_code error = backlog_.empty() ? send(bytes) : error_code{};
    if (!error) backlog_ += bytes;
    return error;
}

void Stream::drain(asio::any_completion_handler<void(error_code)> done) {
    socket_.async_wait(Socket::wait_write,
                       [self = shared_from_this(), done = std::move(done)](error_code /*send_tells*/) mutable {
                           std::string_view rest = self->backlog_;
                           const error_code error = self->send(rest);
                           self->backlog_.erase(0, self->backlog_.size() - rest.size()).shrink_to_fit();
                           if (error || rest.empty()) return done(error);
                           self->drain(std::move(done));
                       });
}

void Stream::read_some(asio::mutable_buffer into, Handler handler) {
    auto attempt = [self = shared_from_this(), into, handler = std::move(handler)]() mutable {
        error_code error;
        const std::size_t length = self->read({static_cast<char*>(into.data()), into.size()}, error);
        if (error || length > 0 || into.size() == 0) return handler(error, length);
        self->read_some(into, std::move(handler));
    };
    into.size() == 0 ? defer(std::move(attempt)) : when_readable(std::move(attempt));
}

void Stream::write_some(std::string_view bytes, Handler handler) {
    auto done = [length = bytes.size(), handler = std::move(handler)](error_code error) mutable {
        handler(error, error ? 0 : length);
    };
    const error_code error = write(bytes);
    if (!error && backlog() > 0) return drain(std::move(done));
    defer([error, done = std::move(done)]() mutable { done(error); });
}

void Stream::close_after(Millis time) {
    deadline_.expires_after(time);
    deadline_.async_wait([weak = weak_from_this()](error_code cancelled) {
        if (const auto stream = weak.lock(); stream && !cancelled) stream->close();
    });
}

// The kernel's own limit begins anew when something is sent to a peer that is already silent, and so may nearly double.
void Stream::close_when_silent() {
    if (!socket_.is_open()) return;
    const Millis left = limits::silence - silent_for(socket_.native_handle());
    if (left <= Millis::zero()) return close();
    silence_.expires_after(left);
    silence_.async_wait([weak = weak_from_this()](error_code cancelled) {
        if (const auto stream = weak.lock(); stream && !cancelled) stream->close_when_silent();
    });
}

void Stream::stop_sending() {
    if (tls_ && socket_.is_open()) tls_->say_goodbye();
    error_code ignored;
    std::ignore = socket_.shutdown(Socket::shutdown_send, ignored);
}

awaitable<void> Stream::finish() {
    close_after(limits::farewell);
    stop_sending();
    // Closing with bytes unread would reset the connection, and the client might lose the last reply.
    std::array<char, 4096> discarded{};
    for (error_code error; !error;) co_await socket_.async_read_some(asio::buffer(discarded), noting(error));
    close();
}

void Stream::close() {
    error_code ignored;
    std::ignore = socket_.close(ignored);
    deadline_.cancel();
}

}  // namespace gobang::server

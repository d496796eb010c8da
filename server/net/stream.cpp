#include "server/net/stream.hpp"

#include <array>

#include "common/platform/network.hpp"
#include "server/base/limits.hpp"

namespace gobang::server {

Stream::Stream(Socket socket)
    : turns_{asio::use_service<Turns>(socket.get_executor().context())},
      deadline_{socket.get_executor()},
      silence_{socket.get_executor()} {
    error_code error;
    std::ignore = socket.set_option(tcp::no_delay{true}, error);
    // Left to itself the kernel would hold megabytes for a client that never reads.
    std::ignore = socket.set_option(Socket::send_buffer_size{limits::unsent_bytes_before_pause}, error);
    probe_when_idle(socket.native_handle(), limits::silence);
    wire_ = wire_of(std::move(socket));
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
    tls_ = std::make_unique<TlsSession>(identity, *wire_, std::exchange(ahead_, {}));
}

bool Stream::has_news() const {
    using enum TlsSession::Stall;
    return !ahead_.empty() || stall_ == ended || (tls_ && stall_ == none && tls_->has_input());
}

void Stream::when_readable(WaiterPtr waiter) {
    if (has_news()) return turns_.soon(std::move(waiter));
    if (stall_ == TlsSession::Stall::needs_output) return wire_->when_writable(std::move(waiter));
    wire_->when_readable(std::move(waiter));
}

std::size_t Stream::read(std::span<char> into, error_code& error) {
    if (!wire_->is_open()) error = asio::error::operation_aborted;
    if (error || into.empty()) return 0;
    if (!ahead_.empty()) return take_front(ahead_, into);
    if (!tls_) return wire_->receive(into, error);

    using enum TlsSession::Stall;
    const auto [length, stall] = stall_ == ended ? TlsSession::Progress{0, ended} : tls_->read(into);
    stall_ = stall;
    if (stall == ended) error = asio::error::eof;
    return length;
}

error_code Stream::send(std::string_view& bytes) {
    if (!wire_->is_open()) return asio::error::operation_aborted;
    error_code error;
    while (!bytes.empty()) {
        const std::size_t length = tls_ ? tls_->write(bytes, error) : wire_->send(bytes, error);
        if (length == 0) break;
        bytes.remove_prefix(length);
    }
    return error;
}

error_code Stream::write(std::string_view bytes) {
    const error_code error = backlog_.empty() ? send(bytes) : error_code{};
    if (!error && !bytes.empty()) backlog_ += bytes;
    return error;
}

void Stream::drain(asio::any_completion_handler<void(error_code)> done) {
    wire_->when_writable(waiter_for([self = shared_from_this(), done = std::move(done)]() mutable {
        std::string_view rest = self->backlog_;
        const error_code error = self->send(rest);
        self->backlog_.erase(0, self->backlog_.size() - rest.size()).shrink_to_fit();
        if (error || rest.empty()) return done(error);
        self->drain(std::move(done));
    }));
}

void Stream::read_some(asio::mutable_buffer into, Handler handler) {
    WaiterPtr attempt = waiter_for([self = shared_from_this(), into, handler = std::move(handler)]() mutable {
        error_code error;
        const std::size_t length = self->read({static_cast<char*>(into.data()), into.size()}, error);
        if (error || length > 0 || into.size() == 0) return handler(error, length);
        self->read_some(into, std::move(handler));
    });
    into.size() == 0 ? turns_.soon(std::move(attempt)) : when_readable(std::move(attempt));
}

void Stream::write_some(std::string_view bytes, Handler handler) {
    auto done = [length = bytes.size(), handler = std::move(handler)](error_code error) mutable {
        handler(error, error ? 0 : length);
    };
    const error_code error = write(bytes);
    if (!error && backlog() > 0) return drain(std::move(done));
    turns_.soon(waiter_for([error, done = std::move(done)]() mutable { done(error); }));
}

void Stream::close_after(Millis time) {
    deadline_.expires_after(time);
    deadline_.async_wait([weak = weak_from_this()](error_code cancelled) {
        if (const auto stream = weak.lock(); stream && !cancelled) stream->close();
    });
}

// The kernel's own limit begins anew when something is sent to a peer that is already silent, and so may nearly double.
void Stream::close_when_silent() {
    if (!wire_->is_open()) return;
    const Millis left = limits::silence - silent_for(wire_->native());
    if (left <= Millis::zero()) return close();
    silence_.expires_after(left);
    silence_.async_wait([weak = weak_from_this()](error_code cancelled) {
        if (const auto stream = weak.lock(); stream && !cancelled) stream->close_when_silent();
    });
}

void Stream::stop_sending() {
    if (tls_ && wire_->is_open()) tls_->say_goodbye();
    wire_->stop_sending();
}

awaitable<void> Stream::finish() {
    close_after(limits::farewell);
    stop_sending();
    // Closing with bytes unread would reset the connection, and the client might lose the last reply.
    tls_.reset();
    stall_ = TlsSession::Stall::none;
    std::array<char, 4096> discarded{};
    for (error_code error; !error;) co_await async_read_some(asio::buffer(discarded), noting(error));
    close();
}

void Stream::close() {
    wire_->close();
    deadline_.cancel();
}

}  // namespace gobang::server

#pragma once

#include <algorithm>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include <boost/asio/any_completion_handler.hpp>

#include "common/base/time.hpp"
#include "server/net/tls_session.hpp"

namespace gobang::server {

/// A connection's bytes, plain or through TLS. It is one type for both, so HTTP and WebSocket are compiled once.
///
/// It waits until bytes are there before it reads, so an idle connection needs no buffer. It writes at once, and keeps
/// only what the kernel will not take.
class Stream : public std::enable_shared_from_this<Stream> {
public:
    using executor_type = asio::any_io_executor;  // NOLINT(readability-identifier-naming): Asio's name

    /// As much as one TLS record holds.
    static constexpr std::size_t bytes_at_once = 16384;

    explicit Stream(Socket socket);

    executor_type get_executor() { return deadline_.get_executor(); }
    bool encrypted() const { return tls_ != nullptr; }

    /// Bytes that have arrived, and that the next reads will give.
    std::string& ahead() { return ahead_; }
    /// Adds to `ahead`. False at the end of the stream.
    awaitable<bool> look_ahead();
    /// Takes `ahead` for the start of a handshake.
    void start_tls(const TlsIdentity& identity);

    Turns& turns() const { return turns_; }
    /// The waiter goes on when `read` may have something to say, and never within this call.
    void when_readable(WaiterPtr waiter);
    /// No bytes and no error means that there are none yet.
    std::size_t read(std::span<char> into, error_code& error);

    /// Takes all the bytes. If that leaves a backlog, the caller must `drain` it.
    error_code write(std::string_view bytes);
    std::size_t backlog() const { return backlog_.size(); }
    /// Calls `done` when the backlog is sent or cannot be, and never within this call.
    void drain(asio::any_completion_handler<void(error_code)> done);

    // These two make it a stream for Beast.

    template <class Buffers, class Token>
    auto async_read_some(const Buffers& buffers, Token&& token) {
        const auto last = asio::buffer_sequence_end(buffers);
        // NOLINTNEXTLINE(readability-qualified-auto): it is a pointer only for some buffers
        const auto first = std::find_if(asio::buffer_sequence_begin(buffers), last,
                                        [](asio::mutable_buffer each) { return each.size() > 0; });
        return asio::async_initiate<Token, Signature>(
            [this](auto handler, asio::mutable_buffer into) { read_some(into, Handler{std::move(handler)}); }, token,
            first == last ? asio::mutable_buffer{} : asio::mutable_buffer{*first});
    }

    template <class Buffers, class Token>
    auto async_write_some(const Buffers& buffers, Token&& token) {
        std::string joined(std::min(asio::buffer_size(buffers), bytes_at_once), '\0');
        asio::buffer_copy(asio::buffer(joined), buffers);
        return asio::async_initiate<Token, Signature>(
            [this](auto handler, const std::string& bytes) { write_some(bytes, Handler{std::move(handler)}); }, token,
            std::move(joined));
    }

    /// Closes the connection then, unless this or `stay_open` is called first.
    void close_after(Millis time);
    void stay_open() { deadline_.cancel(); }
    /// Closes the connection once the peer has acknowledged nothing for the silence limit.
    void close_when_silent();
    /// Ends the sending side. The client still gets all that was written.
    void stop_sending();
    /// Ends the connection in good order, within the farewell time.
    awaitable<void> finish();
    void close();

private:
    using Signature = void(error_code, std::size_t);
    using Handler = asio::any_completion_handler<Signature>;

    /// Whether `read` has something to say that the wire would not tell of.
    bool has_news() const;
    /// Removes from `bytes` what the kernel takes.
    error_code send(std::string_view& bytes);
    void read_some(asio::mutable_buffer into, Handler handler);
    void write_some(std::string_view bytes, Handler handler);

    Turns& turns_;
    asio::steady_timer deadline_;
    asio::steady_timer silence_;
    std::unique_ptr<Wire> wire_;
    std::unique_ptr<TlsSession> tls_;
    /// Of the last read through TLS.
    TlsSession::Stall stall_ = TlsSession::Stall::none;
    std::string ahead_;
    std::string backlog_;
};

}  // namespace gobang::server

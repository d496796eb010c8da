#pragma once

#include <algorithm>
#include <memory>
#include <string>

#include <boost/asio/any_completion_handler.hpp>

#include "common/time.hpp"
#include "server/net/asio.hpp"
#include "server/net/tls.hpp"

namespace gobang::server {

/// A connection's bytes, plain or through TLS. It is one type for both, so HTTP and WebSocket are compiled once.
class Stream : public std::enable_shared_from_this<Stream> {
public:
    using executor_type = asio::any_io_executor;  // NOLINT(readability-identifier-naming): Asio's name

    explicit Stream(tcp::socket socket);
    Stream(const Stream&) = delete;
    Stream& operator=(const Stream&) = delete;
    ~Stream();

    executor_type get_executor() { return socket_.get_executor(); }
    bool encrypted() const { return tls_ != nullptr; }

    /// Bytes that have arrived, and that the next reads will give.
    std::string& ahead() { return ahead_; }
    /// Adds to `ahead`. False at the end of the stream.
    awaitable<bool> look_ahead();
    awaitable<bool> start_tls(const TlsIdentity& identity);

    template <class Buffers, class Token>
    auto async_read_some(const Buffers& buffers, Token&& token) {
        const auto last = asio::buffer_sequence_end(buffers);
        // NOLINTNEXTLINE(readability-qualified-auto): it is a pointer only for some buffers
        const auto first = std::find_if(asio::buffer_sequence_begin(buffers), last,
                                        [](asio::mutable_buffer each) { return each.size() > 0; });
        return asio::async_initiate<Token, Signature>(
            [this](auto handler, asio::mutable_buffer into) { read(into, Handler{std::move(handler)}); }, token,
            first == last ? asio::mutable_buffer{} : asio::mutable_buffer{*first});
    }

    /// Joins the buffers, so that they take one system call and one TLS record.
    template <class Buffers, class Token>
    auto async_write_some(const Buffers& buffers, Token&& token) {
        joined_.resize(std::min(asio::buffer_size(buffers), tls_record_bytes));
        asio::buffer_copy(asio::buffer(joined_), buffers);
        return asio::async_initiate<Token, Signature>([this](auto handler) { write(Handler{std::move(handler)}); },
                                                      token);
    }

    /// Closes the connection then, unless this or `stay_open` is called first.
    void close_after(Millis time);
    void stay_open() { deadline_.cancel(); }
    /// Ends the sending side. The client still gets all that was written.
    void stop_sending();
    /// Ends the connection in good order, within the farewell time.
    awaitable<void> finish();
    void close();

private:
    using Signature = void(error_code, std::size_t);
    using Handler = asio::any_completion_handler<Signature>;
    struct Tls;

    static constexpr std::size_t tls_record_bytes = 16384;

    void read(asio::mutable_buffer into, Handler handler);
    void write(Handler handler);

    tcp::socket socket_;
    std::unique_ptr<Tls> tls_;
    asio::steady_timer deadline_;
    std::string ahead_;
    std::string joined_;
};

}  // namespace gobang::server

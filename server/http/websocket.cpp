#include "server/http/websocket.hpp"

#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>

#include "protocol/framing.hpp"
#include "server/net/conversation.hpp"

namespace gobang::server {

// Beast finds these two by the stream's namespace.
// NOLINTBEGIN(misc-use-internal-linkage)

void beast_close_socket(Stream& stream) { stream.close(); }

template <class Handler>
void async_teardown(boost::beast::role_type /*role*/, Stream& stream, Handler&& handler) {
    stream.stop_sending();
    asio::post(stream.get_executor(), [done = std::forward<Handler>(handler)]() mutable { done(error_code{}); });
}

// NOLINTEND(misc-use-internal-linkage)

namespace http {
namespace {

namespace websocket = boost::beast::websocket;

class WebSocketConversation final : public Conversation {
public:
    WebSocketConversation(Visit visit, Hub& hub) : Conversation{std::move(visit), hub}, socket_{stream()} {
        // Behind a proxy the kernel sees only the proxy, so a dead browser shows by not answering pings.
        socket_.set_option(websocket::stream_base::timeout{limits::farewell, limits::silence, true});
        socket_.set_option(websocket::stream_base::decorator{[](auto& response) { response.set("Server", "gobang"); }});
        // The limit is applied below, where the client can be told of it.
        socket_.read_message_max(0);
    }

    awaitable<bool> accept(const WireRequest& upgrade) {
        error_code error;
        co_await socket_.async_accept(upgrade, noting(error));
        co_return !error;
    }

private:
    static constexpr std::size_t step_bytes = 512;

    void read_message() override {
        message_.clear();
        if (message_.capacity() > step_bytes) message_.shrink_to_fit();
        read_on();
    }

    void read_on() {
        socket_.async_read_some(
            message_, step_bytes, [this, alive = shared_from_this()](error_code error, std::size_t /*length*/) {
                if (error) return heard(std::nullopt);
                if (message_.size() > protocol::max_line_bytes) return heard(refuse(protocol::line_too_large()));
                if (!socket_.is_message_done()) return read_on();
                heard(std::string_view{static_cast<const char*>(message_.data().data()), message_.size()});
            });
    }

    /// Beast would send each message by itself, where a move and its reply should share a system call.
    void add_framed(std::string& bytes, std::string_view line) const override {
        if (!socket_.is_open()) return;
        line.remove_suffix(1);
        // RFC 6455, section 5.2: a final text frame, with the shortest form of its length.
        const int length_bytes = (line.size() > 125 ? 2 : 0) + (line.size() > 65535 ? 6 : 0);
        bytes += '\x81';
        bytes += static_cast<char>(length_bytes == 0 ? line.size() : 126 + length_bytes / 8);
        for (int i = length_bytes - 1; i >= 0; --i) bytes += static_cast<char>(line.size() >> (8 * i));
        bytes += line;
    }

    awaitable<void> finish() override {
        error_code ignored;
        if (socket_.is_open()) co_await socket_.async_close(websocket::close_code::normal, noting(ignored));
        stream().close();
    }

    websocket::stream<Stream&, false> socket_;
    boost::beast::flat_buffer message_;
};

}  // namespace

awaitable<void> converse_by_websocket(Visit visit, const WireRequest& upgrade, Hub& hub, Origin origin) {
    const auto conversation = std::make_shared<WebSocketConversation>(std::move(visit), hub);
    const bool accepted = co_await conversation->accept(upgrade);
    if (accepted) conversation->begin(std::move(origin));
}

}  // namespace http
}  // namespace gobang::server

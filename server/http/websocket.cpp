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
    explicit WebSocketConversation(std::shared_ptr<Stream> stream)
        : Conversation{std::move(stream)}, socket_{this->stream()} {
        // Behind a proxy the kernel sees only the proxy, so a dead browser shows by not answering pings.
        socket_.set_option(websocket::stream_base::timeout{limits::farewell, limits::silence, true});
        socket_.set_option(websocket::stream_base::decorator{[](auto& response) { response.set("Server", "gobang"); }});
        socket_.auto_fragment(false);
        // The limit is applied below, where the client can be told of it.
        socket_.read_message_max(0);
    }

    awaitable<bool> accept(const WireRequest& upgrade) {
        error_code error;
        co_await socket_.async_accept(upgrade, noting(error));
        co_return !error;
    }

private:
    awaitable<std::optional<Message>> read_message() override {
        constexpr std::size_t step_bytes = 2048;
        message_.clear();
        if (message_.capacity() > step_bytes) message_.shrink_to_fit();
        do {
            error_code error;
            co_await socket_.async_read_some(message_, step_bytes, noting(error));
            if (error) co_return std::nullopt;
            if (message_.size() > protocol::max_line_bytes) co_return Message{refuse(protocol::line_too_large())};
        } while (!socket_.is_message_done());
        co_return Message{std::string_view{static_cast<const char*>(message_.data().data()), message_.size()}};
    }

    awaitable<error_code> write_messages(std::span<const Line> lines) override {
        error_code error;
        for (const Line& line : lines) {
            const asio::const_buffer without_line_end{line->data(), line->size() - 1};
            if (!error) co_await socket_.async_write(without_line_end, noting(error));
        }
        co_return error;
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

awaitable<void> converse_by_websocket(std::shared_ptr<Stream> stream, const WireRequest& upgrade, Hub& hub,
                                      Origin origin) {
    const auto conversation = std::make_shared<WebSocketConversation>(std::move(stream));
    const bool accepted = co_await conversation->accept(upgrade);
    if (accepted) co_await conversation->run(hub, std::move(origin));
}

}  // namespace http
}  // namespace gobang::server

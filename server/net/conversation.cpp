#include "server/net/conversation.hpp"

#include <array>

#include <boost/asio/write.hpp>

#include "protocol/framing.hpp"
#include "server/base/limits.hpp"

namespace gobang::server {
namespace {

class LineConversation final : public Conversation {
public:
    using Conversation::Conversation;

private:
    awaitable<std::optional<Message>> read_message() override {
        for (;;) {
            const auto line = lines_.next();
            if (!line) co_return Message{refuse(line.error())};
            if (*line) co_return Message{**line};
            if (at_end_) co_return std::nullopt;

            error_code error;
            const std::size_t length = co_await stream().async_read_some(asio::buffer(chunk_), noting(error));
            lines_.feed({chunk_.data(), length});
            at_end_ = error.failed();
            if (at_end_ && error != asio::error::operation_aborted) lines_.finish();
        }
    }

    awaitable<error_code> write_messages(std::span<const Line> lines) override {
        std::vector<asio::const_buffer> buffers;
        buffers.reserve(lines.size());
        for (const Line& line : lines) buffers.push_back(asio::buffer(*line));
        error_code error;
        co_await asio::async_write(stream(), buffers, noting(error));
        co_return error;
    }

    awaitable<void> finish() override { return stream().finish(); }

    /// Small, since every idle connection has one, and it bounds how long one client can hold the game thread.
    std::array<char, 512> chunk_{};
    protocol::LineSplitter lines_;
    bool at_end_ = false;
};

}  // namespace

Conversation::Conversation(std::shared_ptr<Stream> stream)
    : stream_{std::move(stream)}, progress_{stream_->get_executor(), Instant::max()} {}

awaitable<void> Conversation::run(Hub& hub, Origin origin) {
    const SessionPtr session = hub.connect(shared_from_this(), std::move(origin));
    while (!ending_) {
        reading_ = true;
        const auto message = co_await read_message();
        reading_ = false;
        if (!message || ending_) break;
        stream_->stay_open();
        answered_ = false;
        hub.receive(session, *message);
        while (!ending_ && (!answered_ || unsent_bytes_ > limits::unsent_bytes_before_pause)) co_await progress();
    }
    hub.disconnect(session);
    ending_ = true;
    stream_->close_after(limits::farewell);
    while (writing_) co_await progress();
    if (!dropped_) co_await finish();
}

awaitable<void> Conversation::progress() {
    error_code cancelled;
    co_await progress_.async_wait(noting(cancelled));
}

void Conversation::send(Line event) {
    if (ending_) return;
    unsent_bytes_ += event->size();
    if (unsent_bytes_ > limits::unsent_bytes) return drop();
    queued_.push_back(std::move(event));
    if (!std::exchange(writing_, true)) spawn(stream_->get_executor(), write_queued(shared_from_this()));
}

void Conversation::reply(Line reply) {
    send(std::move(reply));
    answered_ = true;
    progress_.cancel();
}

void Conversation::hang_up() {
    if (std::exchange(ending_, true)) return;
    stream_->close_after(limits::farewell);
    progress_.cancel();
}

void Conversation::drop() {
    ending_ = dropped_ = true;
    queued_.clear();
    stream_->close();
    progress_.cancel();
}

awaitable<void> Conversation::write_queued([[maybe_unused]] std::shared_ptr<Conversation> keep_alive) {
    // Waiting one turn lets an event and the reply after it share a packet.
    co_await asio::post(stream_->get_executor(), asio::use_awaitable);
    while (!queued_.empty()) {
        const std::vector<Line> lines = std::exchange(queued_, {});
        const error_code error = co_await write_messages(lines);
        if (error) drop();
        for (const Line& line : lines) unsent_bytes_ -= line->size();
    }
    writing_ = false;
    // A client that was sent away in silence answers this by closing, which ends the read that `run` waits in.
    if (ending_ && reading_) stream_->stop_sending();
    progress_.cancel();
}

awaitable<void> converse_in_lines(std::shared_ptr<Stream> stream, Hub& hub, Origin origin) {
    const auto conversation = std::make_shared<LineConversation>(std::move(stream));
    co_await conversation->run(hub, std::move(origin));
}

}  // namespace gobang::server

#include "server/net/conversation.hpp"

#include <array>

#include "protocol/framing.hpp"
#include "server/base/limits.hpp"

namespace gobang::server {
namespace {

class LineConversation final : public Conversation {
public:
    using Conversation::Conversation;

private:
    void read_message() override {
        const auto line = lines_.next();
        if (!line) return heard(refuse(line.error()));
        if (*line) return heard(**line);
        if (at_end_) return heard(std::nullopt);
        stream().when_readable(reader_.shared());
    }

    void read_chunk() {
        // Small, since it bounds how long one client can hold the game thread.
        std::array<char, 512> chunk;
        error_code error;
        lines_.feed({chunk.data(), stream().read(chunk, error)});
        at_end_ = error.failed();
        if (at_end_ && error != asio::error::operation_aborted) lines_.finish();
        read_message();
    }

    void add_framed(std::string& bytes, std::string_view line) const override { bytes += line; }
    awaitable<void> finish() override { return stream().finish(); }

    Part<LineConversation, &LineConversation::read_chunk> reader_{*this};
    protocol::LineSplitter lines_;
    bool at_end_ = false;
};

awaitable<void> await_holding(awaitable<void> work, [[maybe_unused]] std::shared_ptr<Conversation> alive) {
    co_await std::move(work);
}

}  // namespace

void Conversation::begin(Origin origin) {
    session_ = hub_.connect(shared_from_this(), std::move(origin));
    attend();
}

void Conversation::heard(const std::optional<Expected<std::string_view>>& message) {
    reading_ = false;
    ending_ = ending_ || !message;
    if (ending_) return attend_soon();
    stream().stay_open();
    answered_ = false;
    hub_.receive(session_.lock(), *message);
}

void Conversation::send(Line event, Haste haste) {
    if (ending_) return;
    queued_bytes_ += event->size();
    queued_.push_back(std::move(event));
    if (unsent_bytes() > limits::unsent_bytes) drop();
    haste == Haste::first ? attend_soon() : attend_at_leisure();
}

void Conversation::reply(Line reply) {
    send(std::move(reply), Haste::first);
    answered_ = true;
}

void Conversation::hang_up() {
    if (std::exchange(ending_, true)) return;
    stream().close_after(limits::farewell);
    attend_soon();
}

bool Conversation::takes_request() const {
    return !reading_ && !ending_ && answered_ && unsent_bytes() <= limits::unsent_bytes_before_pause;
}

// Waiting one turn lets an event and the reply after it share a packet.
void Conversation::attend_soon() {
    if (!std::exchange(attending_, true)) stream().turns().soon(attendant_.shared());
}

void Conversation::attend_at_leisure() {
    if (!attending_ && !std::exchange(awaits_leisure_, true)) stream().turns().at_leisure(idler_.shared());
}

void Conversation::end_leisure() {
    awaits_leisure_ = false;
    if (!attending_) attend();
}

void Conversation::attend() {
    attending_ = true;
    while (takes_request()) {
        reading_ = true;
        read_message();
    }
    attending_ = false;
    flush();
    if (ending_) wind_up();
    if (takes_request()) attend_soon();
}

void Conversation::flush() {
    if (draining_ || closed_) return;
    static thread_local std::string bytes;
    auto next = queued_.begin();
    while (next != queued_.end() && stream().backlog() == 0) {
        for (bytes.clear(); next != queued_.end() && bytes.size() < Stream::bytes_at_once; ++next) {
            add_framed(bytes, **next);
            queued_bytes_ -= (*next)->size();
        }
        if (stream().write(bytes)) return drop();
    }
    queued_.erase(queued_.begin(), next);
    // An idle connection should not keep the memory of its one long queue.
    constexpr std::size_t kept_lines = 8;
    if (queued_.empty() && queued_.capacity() > kept_lines) queued_ = std::vector<Line>{};

    draining_ = stream().backlog() > 0;
    if (!draining_) return;
    stream().drain([self = shared_from_this()](error_code error) {
        self->draining_ = false;
        if (error) self->drop();
        self->attend_soon();
    });
}

void Conversation::wind_up() {
    if (reading_) {
        // A client that was sent away in silence answers this by closing, which ends the read.
        if (!draining_) stream().stop_sending();
        return;
    }
    if (const SessionPtr session = std::exchange(session_, {}).lock()) {
        hub_.disconnect(session);
        if (!closed_) stream().close_after(limits::farewell);
    }
    if (draining_ || std::exchange(closed_, true)) return;
    spawn(stream().get_executor(), await_holding(finish(), shared_from_this()));
}

void Conversation::drop() {
    ending_ = closed_ = true;
    queued_.clear();
    stream().close();
}

void converse_in_lines(Visit visit, Hub& hub, Origin origin) {
    std::make_shared<LineConversation>(std::move(visit), hub)->begin(std::move(origin));
}

}  // namespace gobang::server

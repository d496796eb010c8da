#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "server/hub/hub.hpp"
#include "server/net/stream.hpp"

namespace gobang::server {

/// One client's requests and the bounded queue of what it is sent. Subclasses know how messages are framed.
class Conversation : public Peer, public std::enable_shared_from_this<Conversation> {
public:
    explicit Conversation(std::shared_ptr<Stream> stream);

    /// Takes one request at a time, until either side is done. The caller keeps this object alive.
    awaitable<void> run(Hub& hub, Origin origin);

    void send(Line event) final;
    void reply(Line reply) final;
    void hang_up() final;

protected:
    using Message = Expected<std::string_view>;

    Stream& stream() { return *stream_; }

private:
    /// Nothing at the end. A message is valid until the next call.
    virtual awaitable<std::optional<Message>> read_message() = 0;
    virtual awaitable<error_code> write_messages(std::span<const Line> lines) = 0;
    virtual awaitable<void> finish() = 0;

    awaitable<void> write_queued(std::shared_ptr<Conversation> keep_alive);
    awaitable<void> progress();
    void drop();

    std::shared_ptr<Stream> stream_;
    /// Never expires. Cancelling it wakes `run`.
    asio::steady_timer progress_;
    std::vector<Line> queued_;
    std::size_t unsent_bytes_ = 0;
    bool reading_ = false;
    bool writing_ = false;
    bool answered_ = true;
    bool ending_ = false;
    bool dropped_ = false;
};

/// Speaks JSON lines until the connection ends.
awaitable<void> converse_in_lines(std::shared_ptr<Stream> stream, Hub& hub, Origin origin);

}  // namespace gobang::server

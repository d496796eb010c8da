#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "tests/support/socket.hpp"

namespace gobang::test {

/// Whole messages over a socket: lines at first, and WebSocket frames after `upgrade`.
class Channel : public Socket {
public:
    enum class Frame : std::uint8_t { text = 0x81, binary = 0x82, ping = 0x89, pong = 0x8A };

    explicit Channel(Socket socket) : Socket{std::move(socket)} {}

    /// `headers` are whole lines. Messages are of that `kind` in both directions.
    void upgrade(const std::string& target, const std::string& headers = "", Frame kind = Frame::text);

    void send(std::string_view message);
    /// Throws `Disconnected` if the stream ends first.
    std::string receive();
    /// A message that has arrived already.
    std::optional<std::string> take();

private:
    void send_frame(Frame kind, std::string_view payload);
    std::optional<std::string> take_frame();

    std::optional<Frame> frames_;
};

}  // namespace gobang::test

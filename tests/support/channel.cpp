#include "tests/support/channel.hpp"

namespace gobang::test {

void Channel::upgrade(const std::string& target, const std::string& headers, Frame kind) {
    write("GET " + target + " HTTP/1.1\r\nHost: test\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n" +
          "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n" + headers + "\r\n");
    const std::string head = read_through("\r\n\r\n");
    if (!head.starts_with("HTTP/1.1 101")) throw Disconnected{head};
    frames_ = kind;
}

void Channel::send(std::string_view message) {
    if (frames_) return send_frame(*frames_, message);
    write(std::string{message} + '\n');
}

/// With the shortest form of its length, and a mask of zeros.
void Channel::send_frame(Frame kind, std::string_view payload) {
    const std::size_t size = payload.size();
    const int length_bytes = (size > 125 ? 2 : 0) + (size > 65535 ? 6 : 0);
    std::string frame{static_cast<char>(kind)};
    frame += static_cast<char>(0x80U | (length_bytes == 0 ? size : 126U + length_bytes / 8));
    for (int i = length_bytes - 1; i >= 0; --i) frame += static_cast<char>(size >> (8U * i));
    write(frame.append(4, '\0').append(payload));
}

std::string Channel::receive() {
    for (;;) {
        if (auto message = take()) return std::move(*message);
        if (!fill()) throw Disconnected{"the server closed the connection"};
    }
}

std::optional<std::string> Channel::take() {
    if (frames_) return take_frame();
    const std::size_t end = unread().find('\n');
    if (end == std::string_view::npos) return std::nullopt;
    std::string line = read(end + 1);
    line.pop_back();
    return line;
}

std::optional<std::string> Channel::take_frame() {
    while (unread().size() >= 2) {
        const auto kind = static_cast<Frame>(unread()[0]);
        std::size_t length = static_cast<unsigned char>(unread()[1]);
        const std::size_t head = 2 + (length >= 126 ? 2 : 0) + (length == 127 ? 6 : 0);
        if (head > 2) length = 0;
        for (const unsigned char byte : unread().substr(2, head - 2)) length = length * 256 + byte;
        if (unread().size() < head + length) break;

        std::string payload = read(head + length).erase(0, head);
        if (kind == frames_) return payload;
        if (kind != Frame::ping) throw Disconnected{"the server closed the WebSocket"};
        send_frame(Frame::pong, payload);
    }
    return std::nullopt;
}

}  // namespace gobang::test

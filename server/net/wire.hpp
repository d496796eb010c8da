#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "common/platform/network.hpp"
#include "server/net/turns.hpp"

namespace gobang::server {

/// A connected socket that never blocks. Each system has its own way of waiting for one.
class Wire {
public:
    virtual ~Wire() = default;

    virtual bool is_open() const = 0;
    /// Only while it is open.
    virtual NativeSocket native() = 0;

    /// These two give no bytes and no error where they would have to wait.
    virtual std::size_t receive(std::span<char> into, error_code& error) = 0;
    virtual std::size_t send(std::string_view bytes, error_code& error) = 0;
    /// The waiter goes on when the next try may succeed or the wire is closed, and never within these calls.
    virtual void when_readable(WaiterPtr waiter) = 0;
    virtual void when_writable(WaiterPtr waiter) = 0;

    virtual void stop_sending() = 0;
    virtual void close() = 0;
};

/// Reads from bytes that came earlier, and lets go of their memory.
inline std::size_t take_front(std::string& bytes, std::span<char> into) {
    const std::size_t length = bytes.copy(into.data(), into.size());
    bytes.erase(0, length).shrink_to_fit();
    return length;
}

/// Takes the descriptors that an event loop's wires share, while there are some to be had.
void prepare_wires(asio::io_context& io);
/// It is closed already if the system refuses to watch it.
std::unique_ptr<Wire> wire_of(Socket socket);

}  // namespace gobang::server

#pragma once

// Linux only: connected sockets that never block, and are watched without being armed anew for each message.

#include <cstddef>
#include <span>
#include <string_view>
#include <system_error>
#include <vector>

#include <tl/expected.hpp>

#include "common/platform/network.hpp"

namespace gobang {

/// Tells of a socket once each time that something happens to it, and not again for as long as it stays ready.
class SocketSet {
public:
    struct News {
        NativeSocket socket = 0;
        bool readable = false;
        bool writable = false;
        /// It has ended, failed or got urgent data. From then on, a short read may leave something behind.
        bool troubled = false;
    };

    /// Throws if the system has no descriptor to spare.
    SocketSet();
    SocketSet(const SocketSet&) = delete;
    SocketSet& operator=(const SocketSet&) = delete;
    ~SocketSet();

    /// It is readable while there is news.
    int descriptor() const { return descriptor_; }
    /// A socket leaves the set once it is closed. False if the system refuses.
    bool add(NativeSocket socket) const;
    /// Some or all of the news, valid until the next call. It does not wait.
    std::span<const News> take();

private:
    int descriptor_;
    std::vector<News> news_;
};

/// No bytes means the end of the stream.
tl::expected<std::size_t, std::errc> receive_some(NativeSocket socket, std::span<char> into);
tl::expected<std::size_t, std::errc> send_some(NativeSocket socket, std::string_view bytes);
void end_sending(NativeSocket socket);
void close_socket(NativeSocket socket);

}  // namespace gobang

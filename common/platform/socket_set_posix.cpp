#include <algorithm>
#include <array>
#include <cerrno>

#include <sys/epoll.h>
#include <sys/socket.h>
#include <unistd.h>

#include "common/platform/socket_set.hpp"

namespace gobang {
namespace {

tl::expected<std::size_t, std::errc> bytes_or_errno(ssize_t result) {
    if (result < 0) return tl::unexpected{std::errc{errno}};
    return static_cast<std::size_t>(result);
}

}  // namespace

SocketSet::SocketSet() : descriptor_{::epoll_create1(EPOLL_CLOEXEC)} {
    if (descriptor_ < 0) throw std::system_error{errno, std::generic_category(), "Cannot watch connections"};
}

SocketSet::~SocketSet() { ::close(descriptor_); }

bool SocketSet::add(NativeSocket socket) const {
    epoll_event wanted{EPOLLIN | EPOLLOUT | EPOLLRDHUP | EPOLLPRI | EPOLLET, {.fd = socket}};
    return ::epoll_ctl(descriptor_, EPOLL_CTL_ADD, socket, &wanted) == 0;
}

std::span<const SocketSet::News> SocketSet::take() {
    std::array<epoll_event, 256> events;
    const int count = std::max(::epoll_wait(descriptor_, events.data(), events.size(), 0), 0);
    news_.clear();
    for (const epoll_event& event : std::span{events}.first(count)) {
        const bool troubled = (event.events & ~(EPOLLIN | EPOLLOUT)) != 0;
        news_.push_back({.socket = event.data.fd,
                         .readable = troubled || (event.events & EPOLLIN) != 0,
                         .writable = troubled || (event.events & EPOLLOUT) != 0,
                         .troubled = troubled});
    }
    return news_;
}

tl::expected<std::size_t, std::errc> receive_some(NativeSocket socket, std::span<char> into) {
    return bytes_or_errno(::recv(socket, into.data(), into.size(), MSG_DONTWAIT));
}

tl::expected<std::size_t, std::errc> send_some(NativeSocket socket, std::string_view bytes) {
    return bytes_or_errno(::send(socket, bytes.data(), bytes.size(), MSG_DONTWAIT | MSG_NOSIGNAL));
}

void end_sending(NativeSocket socket) { ::shutdown(socket, SHUT_WR); }

void close_socket(NativeSocket socket) { ::close(socket); }

}  // namespace gobang

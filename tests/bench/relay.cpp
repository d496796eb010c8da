// The least that a game server could do: what one connection of a pair sends, both get. It neither parses nor stores,
// so its cost is the kernel's. Connections pair up in the order that they come.

#include <array>
#include <cstdio>
#include <cstdlib>
#include <vector>

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/epoll.h>
#include <unistd.h>

namespace {

template <class Number>
Number checked(Number result) {
    if (result >= 0) return result;
    std::perror("bare-relay");
    std::exit(EXIT_FAILURE);
}

int listen_on_loopback() {
    const int listener = checked(::socket(AF_INET, SOCK_STREAM, 0));
    sockaddr_in address{AF_INET, 0, {htonl(INADDR_LOOPBACK)}, {}};
    socklen_t size = sizeof address;
    checked(::bind(listener, reinterpret_cast<sockaddr*>(&address), size));
    checked(::listen(listener, SOMAXCONN));
    checked(::getsockname(listener, reinterpret_cast<sockaddr*>(&address), &size));
    checked(::dprintf(STDOUT_FILENO, "listening on 127.0.0.1:%d\n", ntohs(address.sin_port)));
    return listener;
}

void watch(int poller, int socket) {
    epoll_event wanted{EPOLLIN, {.fd = socket}};
    checked(::epoll_ctl(poller, EPOLL_CTL_ADD, socket, &wanted));
}

}  // namespace

int main() {
    const int poller = checked(::epoll_create1(0));
    const int listener = listen_on_loopback();
    watch(poller, listener);

    std::vector<int> partners;
    int unpaired = -1;
    std::array<epoll_event, 256> ready{};
    std::array<char, 4096> bytes{};
    for (;;) {
        const int count = ::epoll_wait(poller, ready.data(), ready.size(), -1);
        for (int i = 0; i < count; ++i) {
            const int socket = ready[i].data.fd;
            if (socket != listener) {
                const auto length = checked(::recv(socket, bytes.data(), bytes.size(), 0));
                if (length == 0) return EXIT_SUCCESS;
                for (const int each : {partners[socket], socket}) checked(::send(each, bytes.data(), length, 0));
                continue;
            }
            const int newcomer = checked(::accept(listener, nullptr, nullptr));
            const int yes = 1;
            checked(::setsockopt(newcomer, IPPROTO_TCP, TCP_NODELAY, &yes, sizeof yes));
            if (unpaired < 0) {
                unpaired = newcomer;
                continue;
            }
            partners.resize(newcomer + 1);
            partners[newcomer] = unpaired;
            partners[unpaired] = newcomer;
            watch(poller, newcomer);
            watch(poller, unpaired);
            unpaired = -1;
        }
    }
}

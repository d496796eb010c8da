#include "tests/support/socket.hpp"

#include <array>
#include <cerrno>
#include <csignal>
#include <utility>

#include <arpa/inet.h>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <netinet/tcp.h>
#include <openssl/ssl.h>
#include <unistd.h>

#include "tests/support/eventually.hpp"

namespace gobang::test {

Socket::Socket(int port, const std::string& host)
    : fd_{new int{::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)}, [](const int* fd) {
              ::close(*fd);
              delete fd;
          }} {
    std::ignore = std::signal(SIGPIPE, SIG_IGN);
    const timeval wait{patience.count(), 0};
    const int yes = 1;
    ::setsockopt(*fd_, SOL_SOCKET, SO_RCVTIMEO, &wait, sizeof wait);
    ::setsockopt(*fd_, SOL_SOCKET, SO_SNDTIMEO, &wait, sizeof wait);
    ::setsockopt(*fd_, IPPROTO_TCP, TCP_NODELAY, &yes, sizeof yes);
    const sockaddr_in address{AF_INET, htons(port), {inet_addr(host.c_str())}, {}};
    if (::connect(*fd_, reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0) {
        throw Disconnected{"cannot connect"};
    }
}

std::string Socket::start_tls() {
    static const std::shared_ptr<SSL_CTX> context{SSL_CTX_new(TLS_client_method()), SSL_CTX_free};
    tls_.reset(SSL_new(context.get()), SSL_free);
    SSL_set_fd(tls_.get(), *fd_);
    // As browsers do. A machine's own preference would change what the benchmarks find a connection to cost.
    SSL_set1_groups_list(tls_.get(), "X25519");
    if (SSL_connect(tls_.get()) != 1) throw Disconnected{"the TLS handshake failed"};

    const X509* certificate = SSL_get0_peer_certificate(tls_.get());
    std::array<unsigned char, 2048> key{};
    unsigned char* end = key.data();
    const int length = i2d_X509_PUBKEY(X509_get_X509_PUBKEY(certificate), &end);
    std::array<unsigned char, SHA256_DIGEST_LENGTH> digest{};
    SHA256(key.data(), length, digest.data());
    std::array<char, 256> subject{};
    X509_NAME_oneline(X509_get_subject_name(certificate), subject.data(), subject.size());
    return fmt::format("{} {:02x}", subject.data(), fmt::join(digest, ""));
}

void Socket::update_tls_keys() {
    if (SSL_key_update(tls_.get(), SSL_KEY_UPDATE_REQUESTED) != 1 || SSL_do_handshake(tls_.get()) != 1) {
        throw Disconnected{"the key update failed"};
    }
}

bool Socket::heard_close_notify() const { return (SSL_get_shutdown(tls_.get()) & SSL_RECEIVED_SHUTDOWN) != 0; }

void Socket::write(std::string_view bytes) {
    while (!bytes.empty()) {
        const auto sent = tls_ ? SSL_write(tls_.get(), bytes.data(), static_cast<int>(bytes.size()))
                               : ::write(*fd_, bytes.data(), bytes.size());
        if (sent <= 0) throw Disconnected{"cannot write"};
        bytes.remove_prefix(sent);
    }
}

void Socket::write_urgently(std::string_view bytes) { ::send(*fd_, bytes.data(), bytes.size(), MSG_OOB); }

void Socket::hold_writes(bool holds) {
    const int value = holds ? 1 : 0;
    ::setsockopt(*fd_, IPPROTO_TCP, TCP_CORK, &value, sizeof value);
}

void Socket::stop_sending() { ::shutdown(*fd_, SHUT_WR); }

bool Socket::fill() {
    static thread_local std::array<char, 16384> chunk;
    errno = 0;
    const auto length =
        tls_ ? SSL_read(tls_.get(), chunk.data(), chunk.size()) : ::read(*fd_, chunk.data(), chunk.size());
    if (length <= 0 && errno == EAGAIN) throw std::runtime_error{"the server says nothing"};
    if (length > 0) unread_.append(chunk.data(), length);
    return length > 0 || errno == EINTR;
}

std::string Socket::read(std::size_t length) {
    while (unread_.size() < length) {
        if (!fill()) throw Disconnected{"the server closed the connection"};
    }
    std::string bytes = unread_.substr(0, length);
    unread_.erase(0, length);
    return bytes;
}

std::string Socket::read_through(std::string_view end) {
    while (unread_.find(end) == std::string::npos) {
        if (!fill()) throw Disconnected{"the server closed the connection"};
    }
    return read(unread_.find(end) + end.size());
}

std::string Socket::read_all() {
    while (fill()) {
    }
    return std::exchange(unread_, {});
}

HttpResponse http_get(Socket& socket, const std::string& target, const std::string& headers) {
    socket.write(fmt::format("GET {} HTTP/1.1\r\nHost: test\r\n{}\r\n", target, headers));
    const std::string head = socket.read_through("\r\n\r\n");
    const std::string field = "Content-Length: ";
    const std::size_t length = head.find(field);
    return {std::stoi(head.substr(head.find(' '))), head,
            socket.read(length == std::string::npos ? 0 : std::stoul(head.substr(length + field.size())))};
}

HttpResponse http_get(int port, const std::string& target, const std::string& headers) {
    Socket socket{port};
    return http_get(socket, target, headers);
}

}  // namespace gobang::test

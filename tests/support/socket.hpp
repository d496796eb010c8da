#pragma once

#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>

struct ssl_st;

namespace gobang::test {

struct Disconnected : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// A blocking TCP connection that shares no code with the product. It throws when it runs out of patience.
class Socket {
public:
    explicit Socket(int port, const std::string& host = "127.0.0.1");

    /// Trusts any certificate. Returns its subject and its key's fingerprint.
    std::string start_tls();
    void update_tls_keys();
    bool heard_close_notify() const;

    void write(std::string_view bytes);
    /// TCP takes the last byte out of the stream, as it does for Telnet's interrupt.
    void write_urgently(std::string_view bytes);
    /// What is written meanwhile arrives together.
    void hold_writes(bool holds);
    void stop_sending();
    /// These throw `Disconnected` if the stream ends first.
    std::string read(std::size_t length);
    std::string read_through(std::string_view end);
    /// Until the server closes.
    std::string read_all();

    /// For waiting on many sockets at once.
    int descriptor() const { return *fd_; }
    /// Waits for more bytes, and adds them to `unread`. False at the end of the stream.
    bool fill();
    std::string_view unread() const { return unread_; }

private:
    std::shared_ptr<int> fd_;
    std::shared_ptr<ssl_st> tls_;
    std::string unread_;
};

struct HttpResponse {
    int status = 0;
    std::string head;
    std::string body;
};

/// `headers` are whole lines.
HttpResponse http_get(Socket& socket, const std::string& target, const std::string& headers = "");
HttpResponse http_get(int port, const std::string& target, const std::string& headers = "");

}  // namespace gobang::test

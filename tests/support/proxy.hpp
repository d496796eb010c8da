#pragma once

#include <cstdint>
#include <mutex>
#include <optional>
#include <string>
#include <thread>
#include <vector>

namespace gobang::test {

/// Passes TCP connections on to a loopback port, and breaks one when it is told to.
class Proxy {
public:
    /// What becomes of a request. After each but the last, the client finds its connection closed.
    enum class Fault : std::uint8_t {
        request_lost,
        answer_lost,
        /// The server gets it at `deliver_late`.
        request_late,
        /// The server gets it as far as the marker, and waits for the rest.
        request_half_sent,
        /// Neither side hears anything more.
        silence,
    };

    explicit Proxy(int target_port);
    Proxy(const Proxy&) = delete;
    Proxy& operator=(const Proxy&) = delete;
    ~Proxy();

    int port() const { return port_; }
    /// Once, at the next bytes from a client that hold the marker.
    void strike(Fault fault, std::string marker);
    /// Returns when the server has answered.
    void deliver_late();

private:
    void accept_all(const std::stop_token& stop);
    void relay(int client, const std::stop_token& stop);
    /// Returns false if the bytes are to be passed on.
    bool spoil(const std::string& bytes, int client, int server);

    int target_port_;
    int listener_;
    int port_ = 0;
    std::mutex mutex_;
    std::optional<Fault> fault_;
    std::string marker_;
    std::string late_bytes_;
    int late_server_ = -1;
    /// The ends of broken connections that stay open.
    std::vector<int> left_open_;
    std::jthread accepting_;
};

}  // namespace gobang::test

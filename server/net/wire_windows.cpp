#include "server/net/wire.hpp"

namespace gobang::server {
namespace {

class AsioWire final : public Wire {
public:
    explicit AsioWire(Socket socket) : socket_{std::move(socket)} {
        if (error_code error; socket_.non_blocking(true, error)) close();
    }

    bool is_open() const override { return socket_.is_open(); }
    NativeSocket native() override { return socket_.native_handle(); }

    std::size_t receive(std::span<char> into, error_code& error) override {
        const std::size_t length = socket_.read_some(asio::buffer(into.data(), into.size()), error);
        if (error == asio::error::would_block) error.clear();
        return length;
    }
    std::size_t send(std::string_view bytes, error_code& error) override {
        const std::size_t length = socket_.write_some(asio::buffer(bytes), error);
        if (error == asio::error::would_block) error.clear();
        return length;
    }
    void when_readable(WaiterPtr waiter) override { wait(Socket::wait_read, std::move(waiter)); }
    void when_writable(WaiterPtr waiter) override { wait(Socket::wait_write, std::move(waiter)); }

    void stop_sending() override {
        error_code ignored;
        std::ignore = socket_.shutdown(Socket::shutdown_send, ignored);
    }
    void close() override {
        error_code ignored;
        std::ignore = socket_.close(ignored);
    }

private:
    void wait(Socket::wait_type what, WaiterPtr waiter) {
        socket_.async_wait(what, [waiter = std::move(waiter)](error_code /*the_next_try_tells*/) { waiter->go_on(); });
    }

    Socket socket_;
};

}  // namespace

void prepare_wires(asio::io_context& /*io*/) {}

std::unique_ptr<Wire> wire_of(Socket socket) { return std::make_unique<AsioWire>(std::move(socket)); }

}  // namespace gobang::server

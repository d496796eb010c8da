// Asio spends a system call on each wait for a socket: it either arms the socket anew, or first makes a read that finds
// nothing. So the connections have a set of their own, and Asio waits only for that.

#include <boost/asio/posix/basic_stream_descriptor.hpp>

#include "common/platform/socket_set.hpp"
#include "server/net/wire.hpp"

namespace gobang::server {
namespace {

/// What is known of an event loop's sockets, and who waits for them.
class Lookout final : public asio::io_context::service {
public:
    /// One direction of one socket.
    struct Way {
        bool is_ready = false;
        std::vector<WaiterPtr> waiters;
    };
    struct Watch {
        Way in;
        Way out;
        bool is_troubled = false;
    };

    static inline asio::io_context::id id;

    explicit Lookout(asio::io_context& io)
        : service{io}, turns_{asio::use_service<Turns>(io)}, bell_{io, sockets_.descriptor()} {
        listen();
    }
    Lookout(const Lookout&) = delete;
    Lookout& operator=(const Lookout&) = delete;
    ~Lookout() override { bell_.release(); }

    bool add(NativeSocket socket, Watch& watch) {
        if (!sockets_.add(socket)) return false;
        if (socket >= std::ssize(watches_)) watches_.resize(socket + 1);
        watches_[socket] = &watch;
        return true;
    }
    void remove(NativeSocket socket) { watches_[socket] = nullptr; }

    void wait(Way& way, WaiterPtr waiter) {
        way.is_ready ? turns_.soon(std::move(waiter)) : way.waiters.push_back(std::move(waiter));
    }
    void wake(Way& way) {
        way.is_ready = true;
        for (WaiterPtr& waiter : way.waiters) turns_.soon(std::move(waiter));
        way.waiters.clear();
    }

private:
    void listen() {
        bell_.async_wait(Bell::wait_read, [this](error_code cancelled) {
            if (cancelled) return;
            turns_.take_after([this] {
                for (const SocketSet::News& news : sockets_.take()) note(news);
            });
            listen();
        });
    }

    void note(const SocketSet::News& news) {
        // A closed socket stays in the set while another process, such as lsof, looks at it.
        if (!watches_[news.socket]) return;
        Watch& watch = *watches_[news.socket];
        watch.is_troubled = watch.is_troubled || news.troubled;
        if (news.readable) wake(watch.in);
        if (news.writable) wake(watch.out);
    }

    // A waiter keeps its own connection alive, and with it the watch, so all are let go of at the end.
    void shutdown() override {
        std::vector<WaiterPtr> last;
        for (Watch* watch : watches_) {
            if (!watch) continue;
            for (Way* way : {&watch->in, &watch->out})
                std::ranges::move(std::exchange(way->waiters, {}), std::back_inserter(last));
        }
    }

    using Bell = asio::posix::basic_stream_descriptor<asio::io_context::executor_type>;

    Turns& turns_;
    SocketSet sockets_;
    Bell bell_;
    /// By descriptor.
    std::vector<Watch*> watches_;
};

class WatchedWire final : public Wire {
public:
    explicit WatchedWire(Socket socket) : lookout_{asio::use_service<Lookout>(socket.get_executor().context())} {
        if (lookout_.add(socket.native_handle(), watch_)) socket_ = socket.release();
        watch_.in.is_ready = watch_.out.is_ready = !socket_;
    }
    WatchedWire(const WatchedWire&) = delete;
    WatchedWire& operator=(const WatchedWire&) = delete;
    ~WatchedWire() override { close(); }

    bool is_open() const override { return socket_.has_value(); }
    NativeSocket native() override { return socket_.value(); }

    std::size_t receive(std::span<char> into, error_code& error) override {
        if (!socket_) return fail(asio::error::operation_aborted, error);
        if (!watch_.in.is_ready) return 0;
        const auto length = receive_some(*socket_, into);
        if (!length) return stall(watch_.in, length.error(), error);
        if (*length == 0) return fail(asio::error::eof, error);
        watch_.in.is_ready = *length == into.size() || watch_.is_troubled;
        return *length;
    }

    std::size_t send(std::string_view bytes, error_code& error) override {
        if (!socket_) return fail(asio::error::operation_aborted, error);
        const auto length = send_some(*socket_, bytes);
        return length ? *length : stall(watch_.out, length.error(), error);
    }

    void when_readable(WaiterPtr waiter) override { lookout_.wait(watch_.in, std::move(waiter)); }
    void when_writable(WaiterPtr waiter) override { lookout_.wait(watch_.out, std::move(waiter)); }

    void stop_sending() override {
        if (socket_) end_sending(*socket_);
    }

    void close() override {
        if (!socket_) return;
        lookout_.remove(*socket_);
        close_socket(*socket_);
        socket_.reset();
        lookout_.wake(watch_.in);
        lookout_.wake(watch_.out);
    }

private:
    static std::size_t fail(const error_code& why, error_code& error) {
        error = why;
        return 0;
    }

    static std::size_t stall(Lookout::Way& way, std::errc why, error_code& error) {
        if (why != std::errc::operation_would_block)
            return fail({static_cast<int>(why), boost::system::system_category()}, error);
        way.is_ready = false;
        return 0;
    }

    Lookout& lookout_;
    Lookout::Watch watch_;
    std::optional<NativeSocket> socket_;
};

}  // namespace

void prepare_wires(asio::io_context& io) { asio::use_service<Lookout>(io); }

std::unique_ptr<Wire> wire_of(Socket socket) { return std::make_unique<WatchedWire>(std::move(socket)); }

}  // namespace gobang::server

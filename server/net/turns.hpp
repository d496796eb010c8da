#pragma once

#include <deque>
#include <memory>
#include <vector>

#include "server/net/asio.hpp"

namespace gobang::server {

/// Something of a connection's that goes on in a later turn.
class Waiter {
public:
    virtual ~Waiter() = default;
    virtual void go_on() = 0;
};

using WaiterPtr = std::shared_ptr<Waiter>;

template <class Call>
WaiterPtr waiter_for(Call call) {
    struct Caller final : Waiter {
        explicit Caller(Call&& given) : call{std::move(given)} {}
        void go_on() override { call(); }
        Call call;
    };
    return std::make_shared<Caller>(std::move(call));
}

/// The connections that have something to do. They share one of the event loop's handlers, and allocate nothing.
class Turns final : public asio::io_context::service {
public:
    static inline asio::io_context::id id;

    explicit Turns(asio::io_context& io) : service{io} {}

    /// After what is being handled now.
    void soon(WaiterPtr waiter);
    /// After those, and a few at a time, so that nothing else waits for a whole crowd.
    void at_leisure(WaiterPtr waiter);
    /// For one of the event loop's handlers: runs `gather`, and at once those whom it gives a turn.
    template <class Gather>
    void take_after(const Gather& gather) {
        const bool was_due = std::exchange(is_due_, true);
        gather();
        if (!was_due) take();
    }

private:
    void shutdown() override;
    void make_due();
    void take();

    std::vector<WaiterPtr> soon_;
    std::vector<WaiterPtr> going_on_;
    std::deque<WaiterPtr> at_leisure_;
    /// Whether `take` is running, or is to come.
    bool is_due_ = false;
};

}  // namespace gobang::server

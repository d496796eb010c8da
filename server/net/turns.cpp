#include "server/net/turns.hpp"

#include "server/base/limits.hpp"

namespace gobang::server {

void Turns::soon(WaiterPtr waiter) {
    soon_.push_back(std::move(waiter));
    make_due();
}

void Turns::at_leisure(WaiterPtr waiter) {
    at_leisure_.push_back(std::move(waiter));
    make_due();
}

void Turns::shutdown() {
    soon_.clear();
    going_on_.clear();
    at_leisure_.clear();
}

void Turns::make_due() {
    if (!std::exchange(is_due_, true)) asio::post(get_io_context(), [this] { take(); });
}

void Turns::take() {
    std::swap(soon_, going_on_);
    // As many as the others, so that a busy server does not starve them.
    const std::size_t share = std::min(at_leisure_.size(), std::max(going_on_.size(), limits::leisurely_turns));
    for (std::size_t i = 0; i < share; ++i, at_leisure_.pop_front())
        going_on_.push_back(std::move(at_leisure_.front()));
    for (const WaiterPtr& waiter : going_on_) waiter->go_on();
    going_on_.clear();
    is_due_ = false;
    if (!soon_.empty() || !at_leisure_.empty()) make_due();
}

}  // namespace gobang::server

#include "server/net/event_loop.hpp"

#include "server/base/limits.hpp"

namespace gobang::server {

void EventLoop::wake_at(Instant time, Task task) {
    timer_.expires_at(time);
    timer_.async_wait([task = std::move(task)](error_code cancelled) {
        if (!cancelled) task();
    });
}

bool EventLoop::offload(Lane lane, Task work, Task done) {
    Worker& worker = workers_[static_cast<std::size_t>(lane)];
    if (worker.jobs >= limits::waiting_jobs) return false;
    ++worker.jobs;
    asio::post(worker.thread, [this, &worker, work = std::move(work), done = std::move(done)]() mutable {
        std::exception_ptr failure;
        try {
            work();
        } catch (...) {
            failure = std::current_exception();
        }
        // Both tasks go back, so that what they hold is let go of on the game thread.
        asio::post(io_, [&worker, failure = std::move(failure), work = std::move(work), done = std::move(done)] {
            --worker.jobs;
            if (failure) std::rethrow_exception(failure);
            done();
        });
    });
    return true;
}

void EventLoop::run() {
    try {
        io_.run();
    } catch (...) {
        stop_workers();
        throw;
    }
    stop_workers();
}

void EventLoop::stop_workers() {
    for (Worker& worker : workers_) worker.thread.stop();
    for (Worker& worker : workers_) worker.thread.join();
}

}  // namespace gobang::server

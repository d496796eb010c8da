#pragma once

#include <future>
#include <stop_token>
#include <utility>

namespace gobang::bench {

/// Work on another thread, which goes on until its result is asked for or this object ends.
template <class Result>
class Background {
public:
    /// `work` takes a `std::stop_token`.
    template <class Work>
    explicit Background(Work work) : result_{std::async(std::launch::async, std::move(work), stop_.get_token())} {}
    Background(const Background&) = delete;
    Background& operator=(const Background&) = delete;
    ~Background() { stop_.request_stop(); }

    Result finish() {
        stop_.request_stop();
        return result_.get();
    }

private:
    std::stop_source stop_;
    std::future<Result> result_;
};

}  // namespace gobang::bench

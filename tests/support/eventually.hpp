#pragma once

#include <chrono>
#include <thread>

namespace gobang::test {

/// How long a test waits for something that should happen. It only ends a test that has failed.
#if defined(__SANITIZE_THREAD__) || defined(__SANITIZE_ADDRESS__)
inline constexpr std::chrono::seconds patience{450};  // The engine is far slower here.
#else
inline constexpr std::chrono::seconds patience{90};
#endif

template <class Condition>
[[nodiscard]] bool eventually(const Condition& holds) {
    const auto deadline = std::chrono::steady_clock::now() + patience;
    while (!holds()) {
        if (std::chrono::steady_clock::now() > deadline) return false;
        std::this_thread::sleep_for(std::chrono::milliseconds{5});
    }
    return true;
}

}  // namespace gobang::test

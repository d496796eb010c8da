#pragma once

#include <chrono>

namespace gobang {

using Millis = std::chrono::milliseconds;

/// Game logic never reads a clock; it is handed one of these.
using Instant = std::chrono::steady_clock::time_point;

/// A moment on the calendar, for records and for deadlines that outlast a restart.
using Timestamp = std::chrono::sys_time<Millis>;

}  // namespace gobang

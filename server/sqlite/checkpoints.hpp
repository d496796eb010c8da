#pragma once

#include <atomic>
#include <condition_variable>
#include <filesystem>
#include <mutex>
#include <thread>

#include "server/sqlite/database.hpp"

namespace gobang::server::store {

/// Copies one writer's write-ahead log into the database, once it has so many pages. If a checkpoint fails, the next
/// commit leads to another.
class Checkpoints {
public:
    Checkpoints(const std::filesystem::path& database, int due_at_pages);

    /// From now on they are made on a thread of their own. The writer waits only for the last few pages, or if the
    /// log has grown to `limits::longest_log_pages`.
    void make_aside();

    /// The writer calls these. The first is for within a commit, and the second for after it.
    void note_length(int pages) { pages_ = pages; }
    void make_if_due();
    /// Whether a reader is keeping much of the log from being copied.
    bool are_held_up();
    /// Whether the disk has failed to flush the database. What counts as copied may then be lost, so no more
    /// checkpoints are made, and the log must stay as it is until the next start copies all of it.
    bool have_failed() const { return have_failed_; }

private:
    void make_when_asked(const std::stop_token& stop);
    void copy_beside_writer();
    void copy_with_writer_shut_out();
    void copy_guarded_by(const char* begin);

    Database copier_;
    Database guard_;
    int due_at_pages_;
    /// The log's length at the last commit, and how much of it the last checkpoint found copied and left. They only
    /// decide what is tried next.
    std::atomic<int> pages_ = 0;
    std::atomic<int> copied_ = 0;
    std::atomic<int> left_ = 0;
    std::atomic<bool> have_failed_ = false;
    /// Held for as long as the connections are in use.
    std::mutex copying_;
    std::condition_variable_any asking_;
    bool is_asked_ = false;
    std::jthread thread_;
};

}  // namespace gobang::server::store

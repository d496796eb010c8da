// Before SQLite 3.51.3, a checkpoint that starts just as another connection's commit resets the log can lose later
// commits (sqlite.org/wal.html, "The WAL-Reset Bug"). So a second connection guards each one. With the write lock, it
// keeps out all commits. As a reader, it keeps either the log from being reset or, if it needs none of the log, the
// checkpoint from writing.

#include "server/sqlite/checkpoints.hpp"

#include <utility>

#include <sqlite3.h>

#include "server/base/limits.hpp"

namespace gobang::server::store {

Checkpoints::Checkpoints(const std::filesystem::path& database, int due_at_pages)
    : copier_{database, Database::Access::write},
      guard_{database, Database::Access::write},
      due_at_pages_{due_at_pages} {
    // The first read opens the log, which could fail later when descriptors have run out.
    for (Database* each : {&copier_, &guard_})
        each->script("PRAGMA schema_version; PRAGMA synchronous = FULL; PRAGMA busy_timeout = 0");
}

void Checkpoints::make_aside() {
    thread_ = std::jthread{[this](const std::stop_token& stop) { make_when_asked(stop); }};
}

void Checkpoints::make_if_due() {
    if (pages_ < due_at_pages_) {
        copied_ = left_ = 0;
    } else if (!thread_.joinable() || pages_ >= limits::longest_log_pages) {
        const std::scoped_lock lock{copying_};
        copy_with_writer_shut_out();
    } else if (std::unique_lock lock{copying_, std::try_to_lock}) {
        // Just after a commit is when the write lock is likeliest to be free, so no request is kept for later.
        is_asked_ = true;
        lock.unlock();
        asking_.notify_one();
    }
}

bool Checkpoints::are_held_up() {
    if (left_ > limits::log_pages) make_if_due();
    return left_ > limits::log_pages;
}

void Checkpoints::make_when_asked(const std::stop_token& stop) {
    std::unique_lock lock{copying_};
    while (asking_.wait(lock, stop, [this] { return std::exchange(is_asked_, false); })) {
        // The log begins anew only once all of it is copied, which a busy writer would never allow.
        pages_ - copied_ > limits::last_log_pages ? copy_beside_writer() : copy_with_writer_shut_out();
    }
}

void Checkpoints::copy_beside_writer() {
    const int copied_before = copied_;
    copy_guarded_by("BEGIN; PRAGMA schema_version");
    if (copied_ == copied_before) return;
    // SQLite leaves the flush, which takes longest, to the checkpoint that reaches the log's end.
    sqlite3_file* file = nullptr;
    sqlite3_file_control(copier_.connection_.get(), "main", SQLITE_FCNTL_FILE_POINTER, static_cast<void*>(&file));
    if (file->pMethods->xSync(file, SQLITE_SYNC_NORMAL) != SQLITE_OK) have_failed_ = true;
}

void Checkpoints::copy_with_writer_shut_out() { copy_guarded_by("BEGIN IMMEDIATE"); }

void Checkpoints::copy_guarded_by(const char* begin) {
    if (have_failed_) return;
    sqlite3* const guard = guard_.connection_.get();
    sqlite3* const copier = copier_.connection_.get();
    if (sqlite3_exec(guard, begin, nullptr, nullptr, nullptr) == SQLITE_OK) {
        int pages = 0;
        int copied = 0;
        if (sqlite3_wal_checkpoint_v2(copier, "main", SQLITE_CHECKPOINT_PASSIVE, &pages, &copied) == SQLITE_OK) {
            copied_ = copied;
            left_ = pages - copied;
        } else if (sqlite3_extended_errcode(copier) == SQLITE_IOERR_FSYNC) {
            have_failed_ = true;
        }
    }
    sqlite3_exec(guard, "ROLLBACK", nullptr, nullptr, nullptr);
}

}  // namespace gobang::server::store

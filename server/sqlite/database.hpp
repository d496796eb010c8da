#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <string>
#include <string_view>

#include "server/sql/connection.hpp"
#include "server/sqlite/lock_wait.hpp"

struct sqlite3;
struct sqlite3_stmt;

namespace gobang::server::store {

class Checkpoints;

/// Another process held the lock, and `Database::stop_waiting` was called.
struct StillLocked : StoreError {
    using StoreError::StoreError;
};

/// One SQLite connection. It waits for a lock for as long as another holds it.
class Database final : public Connection {
public:
    enum class Access : std::uint8_t { read, write };

    /// The file must exist. ":memory:" is a database with none.
    Database(std::filesystem::path path, Access access);

    const std::filesystem::path& path() const { return path_; }

    Rows open(std::string_view sql, Parameters parameters) override;
    void execute(std::string_view sql, Parameters parameters) override;
    std::string name() const override { return path_.string(); }
    /// Any number of statements, without parameters.
    void script(const std::string& sql);

    /// From any thread: makes a running statement fail soon.
    void interrupt();
    /// From any thread, and for good: a wait for a lock throws `StillLocked` once it has lasted a second.
    void stop_waiting() { wait_->stop(); }

    /// From here on commits go to the write-ahead log and are on disk when they return. Once the log has that many
    /// pages, they are copied into the database.
    void make_durable(int log_pages);
    /// After that: the copying is done on another thread, so that commits need not wait for it.
    void copy_log_aside();
    /// Whether a reader is keeping much of the log from being copied into the database.
    bool log_is_held_up();
    /// Whether closing leaves the write-ahead log and the file as they are.
    void leave_untouched(bool untouched);

private:
    friend class Checkpoints;
    friend class Transaction;
    struct Close {
        void operator()(sqlite3* connection) const;
        void operator()(sqlite3_stmt* statement) const;
        void operator()(Checkpoints* checkpoints) const;
    };

    class Statement final : public Cursor {
    public:
        explicit Statement(sqlite3_stmt* statement) : statement_{statement} {}

        Rows start(const Database& database, Parameters parameters);
        bool next() override;
        bool is_null(int column) const override;
        std::int64_t integer(int column) const override;
        double real(int column) const override;
        std::string text(int column) const override;
        std::string_view heading(int column) const override;
        void close() override;

    private:
        std::unique_ptr<sqlite3_stmt, Close> statement_;
        /// Set at each start, as it may have moved.
        const Database* database_ = nullptr;
    };

    void checkpoint_if_due();
    Statement& prepared(std::string_view sql);
    void check(int result) const;

    std::filesystem::path path_;
    /// SQLite points to this and to `checkpoints_`, so they must not move.
    std::unique_ptr<LockWait> wait_ = std::make_unique<LockWait>();
    std::unique_ptr<sqlite3, Close> connection_;
    std::unique_ptr<Checkpoints, Close> checkpoints_;
    std::map<std::string, Statement, std::less<>> statements_;
};

/// Rolled back unless it is committed. For reading, it holds one view of the database still.
class Transaction {
public:
    Transaction(Database& database, Database::Access access);
    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;
    ~Transaction();

    void commit();

private:
    Database& database_;
};

}  // namespace gobang::server::store

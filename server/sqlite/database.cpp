#include "server/sqlite/database.hpp"

#include <system_error>
#include <utility>

#include <fmt/core.h>
#include <sqlite3.h>

#include "server/sqlite/checkpoints.hpp"

namespace gobang::server::store {
namespace {

int bind_to(sqlite3_stmt* statement, int index, bool value) {
    return sqlite3_bind_int(statement, index, value ? 1 : 0);
}

int bind_to(sqlite3_stmt* statement, int index, std::int64_t value) {
    return sqlite3_bind_int64(statement, index, value);
}

int bind_to(sqlite3_stmt* statement, int index, double value) { return sqlite3_bind_double(statement, index, value); }

int bind_to(sqlite3_stmt* statement, int index, std::string_view text) {
    // SQLite takes a null pointer for NULL.
    const char* bytes = text.empty() ? "" : text.data();
    return sqlite3_bind_text64(statement, index, bytes, text.size(), SQLITE_TRANSIENT, SQLITE_UTF8);
}

}  // namespace

Rows Database::Statement::start(const Database& database, Parameters parameters) {
    database_ = &database;
    int index = 0;
    const auto bind = [&](const auto& value) {
        return value ? bind_to(statement_.get(), ++index, *value) : sqlite3_bind_null(statement_.get(), ++index);
    };
    for (const Parameter& parameter : parameters) database.check(std::visit(bind, parameter));
    return {database, this};
}

bool Database::Statement::next() {
    const int result = sqlite3_step(statement_.get());
    database_->check(result == SQLITE_ROW || result == SQLITE_DONE ? SQLITE_OK : result);
    return result == SQLITE_ROW;
}

bool Database::Statement::is_null(int column) const {
    return sqlite3_column_type(statement_.get(), column) == SQLITE_NULL;
}

std::int64_t Database::Statement::integer(int column) const { return sqlite3_column_int64(statement_.get(), column); }

double Database::Statement::real(int column) const { return sqlite3_column_double(statement_.get(), column); }

std::string Database::Statement::text(int column) const {
    const auto* bytes = reinterpret_cast<const char*>(sqlite3_column_text(statement_.get(), column));
    if (!bytes) return {};
    return {bytes, static_cast<std::size_t>(sqlite3_column_bytes(statement_.get(), column))};
}

std::string_view Database::Statement::heading(int column) const {
    return sqlite3_column_name(statement_.get(), column);
}

void Database::Statement::close() { sqlite3_reset(statement_.get()); }

void Database::Close::operator()(sqlite3* connection) const { sqlite3_close_v2(connection); }

void Database::Close::operator()(sqlite3_stmt* statement) const { sqlite3_finalize(statement); }

void Database::Close::operator()(Checkpoints* checkpoints) const { std::default_delete<Checkpoints>{}(checkpoints); }

Database::Database(std::filesystem::path path, Access access) : path_{std::move(path)} {
    // Its statistics would take a lock for every allocation. This fails, harmlessly, if SQLite is in use already.
    [[maybe_unused]] static const int configured = sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
    const int mode = access == Access::write ? SQLITE_OPEN_READWRITE : SQLITE_OPEN_READONLY;
    sqlite3* connection = nullptr;
    const int result = sqlite3_open_v2(path_.string().c_str(), &connection, mode | SQLITE_OPEN_NOMUTEX, nullptr);
    connection_.reset(connection);
    check(result);
    if (access == Access::write && sqlite3_db_readonly(connection, "main") == 1) fail("it cannot be written");
    const auto on_busy = [](void* wait, int /*tries*/) { return static_cast<LockWait*>(wait)->pause() ? 1 : 0; };
    check(sqlite3_busy_handler(connection, on_busy, wait_.get()));
    // Temporary files would need a writable /tmp, and descriptors when there may be none to spare.
    script("PRAGMA foreign_keys = ON; PRAGMA temp_store = MEMORY");
}

void Database::script(const std::string& sql) {
    check(sqlite3_exec(connection_.get(), sql.c_str(), nullptr, nullptr, nullptr));
}

Rows Database::open(std::string_view sql, Parameters parameters) { return prepared(sql).start(*this, parameters); }

void Database::execute(std::string_view sql, Parameters parameters) {
    for (Rows rows = open(sql, parameters); rows.next();) {
    }
}

void Database::interrupt() { sqlite3_interrupt(connection_.get()); }

void Database::make_durable(int log_pages) {
    if (value<std::string>("PRAGMA journal_mode = WAL") != "wal") fail("its file system cannot hold a write-ahead log");
    script("PRAGMA synchronous = FULL; PRAGMA journal_size_limit = 16777216; PRAGMA cache_size = -16384");

    checkpoints_.reset(std::make_unique<Checkpoints>(path_, log_pages).release());
    // This takes the place of SQLite's automatic checkpoints.
    const auto on_commit = [](void* checkpoints, sqlite3* /*connection*/, const char* /*schema*/, int pages) {
        static_cast<Checkpoints*>(checkpoints)->note_length(pages);
        return SQLITE_OK;
    };
    sqlite3_wal_hook(connection_.get(), on_commit, checkpoints_.get());
}

void Database::copy_log_aside() { checkpoints_->make_aside(); }

void Database::checkpoint_if_due() {
    if (!checkpoints_) return;
    checkpoints_->make_if_due();
    if (!checkpoints_->have_failed()) return;
    leave_untouched(true);
    fail("its disk has failed to store it");
}

bool Database::log_is_held_up() { return checkpoints_ && checkpoints_->are_held_up(); }

void Database::leave_untouched(bool untouched) {
    check(sqlite3_db_config(connection_.get(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, static_cast<int>(untouched), nullptr));
}

Database::Statement& Database::prepared(std::string_view sql) {
    if (const auto found = statements_.find(sql); found != statements_.end()) return found->second;
    sqlite3_stmt* statement = nullptr;
    check(sqlite3_prepare_v3(connection_.get(), sql.data(), static_cast<int>(sql.size()), SQLITE_PREPARE_PERSISTENT,
                             &statement, nullptr));
    return statements_.emplace(sql, statement).first->second;
}

void Database::check(int result) const {
    wait_->end();
    if (result == SQLITE_OK) return;
    if (result == SQLITE_BUSY) throw StillLocked{unusable(path_.string(), "another process keeps it locked").what()};
    const std::string_view message = sqlite3_errmsg(connection_.get());
    const int system_error = sqlite3_system_errno(connection_.get());
    if (result == SQLITE_CORRUPT || result == SQLITE_NOTADB) fail(fmt::format("it is damaged ({})", message));
    if ((result == SQLITE_IOERR || result == SQLITE_CANTOPEN) && system_error != 0) {
        fail(fmt::format("{} ({})", message, std::generic_category().message(system_error)));
    }
    fail(message);
}

Transaction::Transaction(Database& database, Database::Access access) : database_{database} {
    database_.run(access == Database::Access::write ? "BEGIN IMMEDIATE" : "BEGIN");
}

void Transaction::commit() {
    database_.run("COMMIT");
    database_.checkpoint_if_due();
}

Transaction::~Transaction() {
    sqlite3* connection = database_.connection_.get();
    if (!sqlite3_get_autocommit(connection)) sqlite3_exec(connection, "ROLLBACK", nullptr, nullptr, nullptr);
}

}  // namespace gobang::server::store

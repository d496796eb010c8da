#include "server/store/database.hpp"

#include <system_error>
#include <utility>

#include <fmt/core.h>
#include <sqlite3.h>

#include "server/base/limits.hpp"

namespace gobang::server::store {

void Rows::Reset::operator()(sqlite3_stmt* statement) const { sqlite3_reset(statement); }

bool Rows::next() {
    column_ = 0;
    const int result = sqlite3_step(statement_.get());
    if (result != SQLITE_ROW && result != SQLITE_DONE) database_->check(result);
    return result == SQLITE_ROW;
}

void Rows::bind(int index, std::nullopt_t /*null*/) { database_->check(sqlite3_bind_null(statement_.get(), index)); }

void Rows::bind(int index, std::int64_t value) { database_->check(sqlite3_bind_int64(statement_.get(), index, value)); }

void Rows::bind(int index, double value) { database_->check(sqlite3_bind_double(statement_.get(), index, value)); }

void Rows::bind(int index, std::string_view text) {
    // SQLite takes a null pointer for NULL.
    const char* bytes = text.empty() ? "" : text.data();
    database_->check(sqlite3_bind_text64(statement_.get(), index, bytes, text.size(), SQLITE_TRANSIENT, SQLITE_UTF8));
}

bool Rows::is_null() const { return sqlite3_column_type(statement_.get(), column_) == SQLITE_NULL; }

std::int64_t Rows::integer() const { return sqlite3_column_int64(statement_.get(), column_); }

void Rows::read(double& value) const { value = sqlite3_column_double(statement_.get(), column_); }

std::string_view Rows::text() const {
    const auto* bytes = reinterpret_cast<const char*>(sqlite3_column_text(statement_.get(), column_));
    if (!bytes) return {};
    return {bytes, static_cast<std::size_t>(sqlite3_column_bytes(statement_.get(), column_))};
}

void Rows::fail_on_name() const {
    database_->fail(
        fmt::format("it is damaged: \"{}\" is no {}", text(), sqlite3_column_name(statement_.get(), column_)));
}

void Database::Close::operator()(sqlite3* connection) const { sqlite3_close_v2(connection); }

void Database::Close::operator()(sqlite3_stmt* statement) const { sqlite3_finalize(statement); }

Database::Database(std::filesystem::path path, Access access) : path_{std::move(path)} {
    // Its statistics would take a lock for every allocation. This fails, harmlessly, if SQLite is in use already.
    [[maybe_unused]] static const int configured = sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
    const int mode = access == Access::write ? SQLITE_OPEN_READWRITE : SQLITE_OPEN_READONLY;
    sqlite3* connection = nullptr;
    const int result = sqlite3_open_v2(path_.c_str(), &connection, mode | SQLITE_OPEN_NOMUTEX, nullptr);
    connection_.reset(connection);
    check(result);
    if (access == Access::write && sqlite3_db_readonly(connection, "main") == 1) fail("it cannot be written");
    check(sqlite3_busy_timeout(connection, static_cast<int>(limits::database_busy.count())));
    // Temporary files would need a writable /tmp, and descriptors when there may be none to spare.
    script("PRAGMA foreign_keys = ON; PRAGMA temp_store = MEMORY");
}

void Database::script(const std::string& sql) {
    check(sqlite3_exec(connection_.get(), sql.c_str(), nullptr, nullptr, nullptr));
}

std::int64_t Database::last_row_id() const { return sqlite3_last_insert_rowid(connection_.get()); }

void Database::interrupt() { sqlite3_interrupt(connection_.get()); }

void Database::leave_untouched(bool untouched) {
    check(sqlite3_db_config(connection_.get(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, static_cast<int>(untouched), nullptr));
}

void Database::fail(std::string_view cause) const {
    throw StoreError{fmt::format("Cannot use the database {}: {}.", path_.string(), cause)};
}

sqlite3_stmt* Database::prepared(std::string_view sql) {
    if (const auto found = statements_.find(sql); found != statements_.end()) return found->second.get();
    sqlite3_stmt* statement = nullptr;
    check(sqlite3_prepare_v3(connection_.get(), sql.data(), static_cast<int>(sql.size()), SQLITE_PREPARE_PERSISTENT,
                             &statement, nullptr));
    statements_.emplace(sql, statement);
    return statement;
}

void Database::check(int result) const {
    if (result == SQLITE_OK) return;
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

Transaction::~Transaction() {
    sqlite3* connection = database_.connection_.get();
    if (!sqlite3_get_autocommit(connection)) sqlite3_exec(connection, "ROLLBACK", nullptr, nullptr, nullptr);
}

}  // namespace gobang::server::store

#pragma once

#include "server/program/storage.hpp"
#include "server/sqlite/data_folder.hpp"
#include "server/sqlite/sqlite_store.hpp"

namespace gobang::server {

class FileStorage final : public Storage {
public:
    /// The folder must outlive this.
    explicit FileStorage(const store::DataFolder& folder) : folder_{folder} { writer_.database().copy_log_aside(); }

    store::SqlStore& writer() override { return writer_; }
    store::SqlStore& reader() override { return reader_; }
    store::SqlStore& for_chores() override { return for_chores_; }
    store::Lease* lease() override { return nullptr; }
    std::string place() const override { return folder_.path().string(); }
    std::jthread check_meanwhile(Runtime& runtime) override;

private:
    const store::DataFolder& folder_;
    bool is_unchecked_ = folder_.too_large_to_check_first();
    store::SqliteStore writer_{folder_.open()};
    store::SqliteStore reader_{folder_.open_for_reading()};
    store::SqliteStore for_chores_{folder_.open_for_chores()};
};

}  // namespace gobang::server

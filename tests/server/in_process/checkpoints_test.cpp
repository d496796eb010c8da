#include <atomic>
#include <thread>

#include <gmock/gmock.h>
#include <sqlite3.h>

#include "server/base/limits.hpp"
#include "server/sqlite/data_folder.hpp"
#include "tests/support/temp_folder.hpp"

namespace gobang::server::store {
namespace {

/// While one exists, the databases that are opened can be made to fail their next flush.
class FailingDisk {
public:
    FailingDisk() {
        real = sqlite3_vfs_find(nullptr);
        system_ = *real;
        system_.zName = "failing";
        system_.xOpen = open;
        sqlite3_vfs_register(&system_, 1);
    }
    FailingDisk(const FailingDisk&) = delete;
    FailingDisk& operator=(const FailingDisk&) = delete;
    ~FailingDisk() {
        sqlite3_vfs_unregister(&system_);
        sqlite3_vfs_register(real, 1);
    }

    static inline std::atomic<bool> fails = false;

private:
    static int open(sqlite3_vfs* /*system*/, const char* name, sqlite3_file* file, int flags, int* got) {
        const int result = real->xOpen(real, name, file, flags, got);
        if (result != SQLITE_OK || (flags & SQLITE_OPEN_MAIN_DB) == 0) return result;
        static const sqlite3_io_methods* const sound = file->pMethods;
        static const sqlite3_io_methods failing = [] {
            sqlite3_io_methods methods = *sound;
            methods.xSync = [](sqlite3_file* synced, int how) {
                return fails.exchange(false) ? SQLITE_IOERR_FSYNC : sound->xSync(synced, how);
            };
            return methods;
        }();
        file->pMethods = &failing;
        return result;
    }

    static inline sqlite3_vfs* real = nullptr;
    sqlite3_vfs system_{};
};

class TheLog : public testing::Test {
public:
    static constexpr int page_bytes = 4096;

    static void write(Database& database, int pages, const std::string& name = "filler") {
        Transaction transaction{database, Database::Access::write};
        database.run("REPLACE INTO settings VALUES (?, hex(randomblob(?)))", name, pages * page_bytes / 2);
        transaction.commit();
    }
    std::uintmax_t pages() const { return file_size(temporary / "gobang.db-wal") / page_bytes; }

    test::TempFolder temporary;
    DataFolder folder{temporary.path()};
};

TEST_F(TheLog, StaysShortUnlessAReaderHoldsItUp) {
    Database server = folder.open();
    Database chores = folder.open_for_chores();
    constexpr int much = limits::log_pages * 3 / 2;
    for (int commit = 0; commit < 4; ++commit) write(server, much);
    EXPECT_LT(pages(), 2 * much);
    {
        Database reader = folder.open_for_reading();
        const Transaction one_view{reader, Database::Access::read};
        ASSERT_TRUE(reader.value<int>("SELECT id FROM players"));
        write(chores, much);
        EXPECT_TRUE(chores.log_is_held_up());
    }
    // By then another writer may have begun it anew.
    for (int commit = 0; commit < 2; ++commit) write(server, 1, "other");
    EXPECT_FALSE(chores.log_is_held_up());
}

TEST_F(TheLog, LosesNothingOfTwoWritersWhileItIsCopiedAside) {
    constexpr int commits = 300;
    const auto keep_writing = [](Database& database, const std::string& who) {
        for (int commit = 0; commit < commits; ++commit) {
            write(database, 20, who + std::to_string(commit));
            std::this_thread::sleep_for(Millis{1});
        }
    };
    {
        Database server = folder.open();
        server.copy_log_aside();
        Database chores = folder.open_for_chores();
        const std::jthread other{[&] { keep_writing(chores, "chore "); }};
        keep_writing(server, "server ");
    }
    Database database = folder.open();
    EXPECT_EQ(database.value<int>("SELECT count(*) FROM settings WHERE length(value) > 80000"), 2 * commits);
    EXPECT_EQ(database.value<std::string>("PRAGMA integrity_check"), "ok");
}

TEST_F(TheLog, StaysBoundedUnderAWriterWhoNeverRests) {
    Database database = folder.open();
    database.copy_log_aside();
    constexpr int step = 250;
    for (int written = 0; written < 3 * limits::longest_log_pages; written += step) {
        write(database, step);
        ASSERT_LT(pages(), limits::longest_log_pages * 5 / 4);
    }
}

TEST_F(TheLog, IsKeptForTheNextStartIfTheDiskFailsOnceToFlushItsCopy) {
    const FailingDisk disk;
    int stored = 0;
    {
        Database database = folder.open();
        database.copy_log_aside();
        FailingDisk::fails = true;
        const auto keep_writing = [&] {
            for (; stored < 100; ++stored) write(database, 100, std::to_string(stored));
        };
        EXPECT_THAT(keep_writing, testing::ThrowsMessage<StoreError>(testing::HasSubstr("disk has failed")));
    }
    EXPECT_GT(pages(), limits::log_pages);
    EXPECT_GE(folder.open().value<int>("SELECT count(*) FROM settings WHERE length(value) > 80000"), stored);
}

}  // namespace
}  // namespace gobang::server::store

#include <thread>

#include <gmock/gmock.h>

#include "server/sqlite/data_folder.hpp"
#include "server/sqlite/sqlite_store.hpp"
#include "tests/server/in_process/rig.hpp"
#include "tests/support/temp_folder.hpp"

namespace gobang::server::store {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;
using testing::ThrowsMessage;

class Migration : public testing::Test {
public:
    Migration() {
        SqliteStore{folder.open()}.players->create(check_name("ada").value(), PlayerKind::person, {}).value();
    }

    test::TempFolder temporary;
    DataFolder folder{temporary.path()};
    std::vector<std::string_view> steps{migrations().begin(), migrations().end()};
};

TEST_F(Migration, KeepsTheDataAndACopyOfTheOldFormat) {
    const std::string copy = "gobang.db.format-" + std::to_string(steps.size());
    steps.emplace_back("ALTER TABLE players ADD COLUMN club TEXT NOT NULL DEFAULT 'none'");
    steps.emplace_back("UPDATE players SET club = name || ' fans'");
    for (int start = 0; start < 2; ++start) {
        EXPECT_EQ(folder.open(steps).value<std::string>("SELECT club FROM players WHERE id = 1"), "ada fans");
    }
    EXPECT_THAT([&] { folder.open(); }, ThrowsMessage<StoreError>(HasSubstr("newer Gobang")));
    folder.restore(temporary / copy, [](Database) {});
    EXPECT_TRUE(SqliteStore{folder.open()}.players->find_by_name("ada"));
}

TEST_F(Migration, ThatFailsChangesNothing) {
    steps.emplace_back("UPDATE players SET name = 'lost'");
    steps.emplace_back("not SQL");
    EXPECT_THROW(folder.open(steps), StoreError);
    EXPECT_EQ(folder.open().value<std::string>("SELECT name FROM players WHERE id = 1"), "ada");
}

using TwoWriters = Migration;

TEST_F(TwoWriters, AWaitForTheLockCanBeGivenUp) {
    Database holder = folder.open();
    Database waiter = folder.open_for_chores();
    const Transaction held{holder, Database::Access::write};
    const std::jthread stopper{[&] { waiter.stop_waiting(); }};
    EXPECT_THROW((Transaction{waiter, Database::Access::write}), StillLocked);
}

TEST(Ids, MeanTheirPlayerAlsoWhereFormat1LetANameBeTheSame) {
    test::Rig rig;
    const Account ada = rig.store.players->create(check_name("ada").value(), PlayerKind::person, {}).value();
    const Account bob = rig.store.players->create(check_name("bob").value(), PlayerKind::person, {}).value();
    rig.database.run("UPDATE players SET name_key = ? WHERE id = ?", name_key(ada.public_id), bob.id);
    EXPECT_EQ(rig.store.players->find(ada.public_id).value().id, ada.id);
    rig.store.players->remove(ada.id);
    EXPECT_FALSE(rig.store.players->find(ada.public_id));
}

}  // namespace
}  // namespace gobang::server::store

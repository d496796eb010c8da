#include <gmock/gmock.h>

#include "server/base/limits.hpp"
#include "server/store/data_folder.hpp"
#include "server/store/journal.hpp"
#include "tests/common/actions.hpp"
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
        Database database = folder.open();
        create_player(database, check_name("ada").value(), PlayerKind::person, {}).value();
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
    folder.restore(temporary / copy);
    Database restored = folder.open();
    EXPECT_TRUE(find_by_name(restored, "ada"));
}

TEST_F(Migration, ThatFailsChangesNothing) {
    steps.emplace_back("UPDATE players SET name = 'lost'");
    steps.emplace_back("not SQL");
    EXPECT_THROW(folder.open(steps), StoreError);
    EXPECT_EQ(folder.open().value<std::string>("SELECT name FROM players WHERE id = 1"), "ada");
}

// Stored databases hold these very words.
TEST(Journal, KeepsItsFormat) {
    test::Rig rig;
    const Times times{61s, -5ms};
    const std::vector<std::pair<Entry, std::string>> entries{
        {RoomHeader{{{19, Rule::renju, Opening::rif}, TimeControl{60s, 2s}, true, test::moves_of("h8 pass")},
                    true,
                    7,
                    {},
                    {40, Seat::second, {{1, 2}, 3}},
                    "abc",
                    Timestamp{9ms}},
         "room 60000 2000 19 renju rif 1 2 h8 pass 1 + 7 - 40 second 1 2 3 + abc 9"},
        {Event{event::Started{Seat::second}, times}, "started 61000 -5 second"},
        {Event{event::Played{test::action("h8")}, times}, "played 61000 -5 h8"},
        {Event{event::Played{test::action("white")}, times}, "played 61000 -5 option white"},
        {Event{event::Played{test::action("2")}, times}, "played 61000 -5 count 2"},
        {Event{event::Played{test::action("=a1,b2")}, times}, "played 61000 -5 propose 2 a1 b2"},
        {Event{event::Offered{OfferKind::draw, Stone::white}, times}, "offered 61000 -5 draw white"},
        {Event{event::OfferClosed{Closure::declined}, times}, "offer_closed 61000 -5 declined"},
        {Event{event::Undone{4}, times}, "undone 61000 -5 4"},
        {Event{event::Ended{{Stone::black, Ending::five, {{0, 0}}}}, times}, "ended 61000 -5 + black five 1 a1"},
        {Paused{times}, "paused 61000 -5"},
    };
    EntryId id = 0;
    for (const auto& [entry, text] : entries) append_entry(rig.database, ++id, "ROOM", entry);

    const JournalRoom room = read_journal(rig.database).at(0);
    for (std::size_t i = 0; i < entries.size(); ++i) {
        append_entry(rig.database, ++id, "COPY", i == 0 ? Entry{room.header} : room.entries.at(i - 1));
        EXPECT_EQ(rig.database.value<std::string>("SELECT entry FROM journal WHERE id = ?", id), entries[i].second);
    }
}

TEST(Journal, ADamagedEntryIsNamed) {
    for (const char* entry : {"played 0 0 z99", "played 0 0", "undone 0 0 7", "offer_closed 0 0 lapsed", "danced 0 0",
                              "played 0 0 option white"}) {
        test::Rig rig;
        const std::string room = test::Caller::named(rig, "ada").enter(protocol::Create{}).room;
        rig.database.run("INSERT INTO journal (room, entry) VALUES (?, ?)", room, std::string_view{entry});
        EXPECT_THAT([&] { rig.crash_and_restart(0s); }, ThrowsMessage<StoreError>(HasSubstr("damaged"))) << entry;
    }
}

TEST(Tokens, TheOneUnusedForLongestGivesWay) {
    test::Rig rig;
    const PlayerId ada = create_player(rig.database, check_name("ada").value(), PlayerKind::person, {})->id;
    for (int i = 0; i < limits::tokens_per_player; ++i)
        add_token(rig.database, ada, std::to_string(i), Timestamp{i * 1s});
    ASSERT_TRUE(use_token(rig.database, "0", Timestamp{24h}));
    add_token(rig.database, ada, "new", Timestamp{25h});
    EXPECT_TRUE(use_token(rig.database, "0", Timestamp{26h}));
    EXPECT_FALSE(use_token(rig.database, "1", Timestamp{26h}));
    EXPECT_EQ(token_digests(rig.database, ada).size(), limits::tokens_per_player);
}

}  // namespace
}  // namespace gobang::server::store

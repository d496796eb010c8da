#include "client/core/local_table.hpp"

#include "client/core/stored.hpp"
#include "tests/client/tables.hpp"

namespace gobang::client {
namespace {

void play_all(LocalTable& table, std::initializer_list<std::string_view> points) {
    for (const auto point : points) table.submit(stone_at(point));
}

TEST(LocalTable, UndoTakesBackOneStoneAndSaysWhenThereIsNone) {
    LocalTable table{{}};
    play_all(table, {"h8", "i9"});
    table.submit(command::Ask{OfferKind::undo});
    EXPECT_EQ(moves_on(table), "h8");
    table.submit(command::Ask{OfferKind::undo});
    EXPECT_FALSE(table.take_remark());
    table.submit(command::Ask{OfferKind::undo});
    EXPECT_EQ(table.take_remark().value().text, "There is no move to take back.");
}

TEST(LocalTable, ARematchLetsTheOtherPlayerBeginAndKeepsTheScore) {
    LocalTable table{{}};
    play_all(table, {"a1", "a2", "b1", "b2", "c1", "c2", "d1", "d2", "e1"});
    table.submit(command::Ask{OfferKind::rematch});
    EXPECT_EQ(moves_on(table), "");
    EXPECT_EQ(table.state().seats.white->name, "Player 1");
    EXPECT_EQ(table.state().score, (Score{{0, 1}}));
}

TEST(LocalTable, AForbiddenMoveComesWithItsStones) {
    LocalTable table{{.variant = {15, Rule::renju}}};
    play_all(table, {"h8", "a1", "i8", "a3", "g9", "a5", "g10", "a7", "g8"});
    const Remark remark = table.take_remark().value();
    EXPECT_THAT(remark.text, testing::HasSubstr("two open threes"));
    EXPECT_EQ(remark.foul_lines.size(), 2);
}

TEST(LocalTable, AFlagFalls) {
    LocalTable table{{.time_control = TimeControl{std::chrono::hours{1}}}};
    table.submit(stone_at("h8"));
    table.poll(table.deadline().value());
    EXPECT_EQ(table.state().result, (protocol::Result{Stone::black, Ending::timeout}));
}

TEST(LocalTable, AnUnfinishedGameIsOnDiskAfterEveryMove) {
    const test::TempFolder folder;
    LocalTable table{{.variant = {15, Rule::standard, Opening::swap2}}, folder / "game"};
    play_all(table, {"h8", "h9", "j10"});
    table.submit(command::Play{Choice{Option::black}});
    table.submit(stone_at("a1"));
    const LocalTable new_and_unplayed{{}, folder / "game"};

    const LocalTable resumed{load<LocalGame>(folder / "game").value().value()};
    EXPECT_EQ(resumed.state(), table.state());
    EXPECT_EQ(resumed.state().seats.black->name, "Player 2");

    table.submit(command::Resign{});
    EXPECT_FALSE(exists(folder / "game"));
}

}  // namespace
}  // namespace gobang::client

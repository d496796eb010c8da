// Rooms as the services see them.

#include "tests/server/in_process/two_players.hpp"

namespace gobang::test {
namespace {

using namespace std::chrono_literals;
using namespace protocol;

class DescribedRooms : public TwoPlayers, public server::RoomListener {
public:
    server::Player* absent(const std::string& name) {
        return &rig.hub().context().roster.admit({rig.store.players->find(name).value()});
    }
    void open(server::BySeat<server::Player*> players, const server::RoomPolicy& policy) {
        rig.club().rooms.listeners.push_back(this);
        room = rig.club().rooms.open({.players = players, .policy = policy}).code();
        rig.runtime.settle();
    }
    void game_ended(const server::Room& /*room*/, const server::store::FinishedGame& game) override {
        ended.push_back(game.outcome);
    }

    std::vector<Outcome> ended;
};

TEST_F(DescribedRooms, EveryRequestHasAHandler) { EXPECT_TRUE(rig.hub().serves_every_request()); }

TEST_F(DescribedRooms, TheOpponentHearsOfAMoveBeforeTheAudience) {
    seat_both(minute, "h8");
    Caller spectator{rig};
    spectator.enter(Watch{room});
    ASSERT_EQ(white.verdict(PlayMove{room, point("i9")}), "ok");
    EXPECT_EQ(black.inbox->last_haste, server::Haste::first);
    EXPECT_EQ(spectator.inbox->last_haste, server::Haste::at_leisure);
}

TEST_F(DescribedRooms, OneOpensWithNobodyConnectedKeepsItsPolicyAndAnnouncesItsResult) {
    black.disconnect();
    white.disconnect();
    open({absent("black"), absent("white")}, {.barred_offers = {OfferKind::undo}, .grace = std::nullopt});
    rig.wait(server::limits::deserted_game + 1min);
    reconnect(black);
    reconnect(white);
    ASSERT_EQ(black.verdict(PlayMove{room, point("h8")}), "ok");
    ASSERT_EQ(white.verdict(PlayMove{room, point("i9")}), "ok");
    EXPECT_EQ(white.verdict(MakeOffer{room, OfferKind::undo}), "bad_request");
    EXPECT_EQ(white.verdict(protocol::Claim{room}), "too_early");
    ASSERT_EQ(white.verdict(protocol::Resign{room}), "ok");
    EXPECT_EQ(ended, (std::vector{Outcome{Stone::black, Ending::resign}}));
}

using RoomChat = TwoPlayers;

TEST_F(RoomChat, IsKeptForThoseWhoComeBackAndAdviceOnlyForSpectators) {
    seat_both({}, "h8");
    Caller coach = Caller::named(rig, "coach");
    coach.enter(Watch{room});
    ASSERT_EQ(black.verdict(Chat{room, "good luck"}), "ok");
    ASSERT_EQ(coach.verdict(Chat{room, "play i9"}), "ok");
    const auto all = coach.get<Entered>(Watch{room}).chat;
    ASSERT_EQ(all.size(), 2);
    EXPECT_LT(all[0].at, all[1].at);
    EXPECT_TRUE(all[1].spectators_only);
    reconnect(white);
    const auto own = white.get<Entered>(Join{room}).chat;
    ASSERT_EQ(own.size(), 1);
    EXPECT_EQ(own[0].text, "good luck");
}

TEST_F(RoomChat, AlwaysFitsInAReply) {
    seat_both({}, "h8");
    for (const std::size_t length : {200, 500}) {
        for (std::size_t line = 0; line <= server::limits::kept_chat_lines; ++line) {
            ASSERT_EQ(black.verdict(Chat{room, std::string(length, '"')}), "ok");
            rig.wait(2s);
        }
        EXPECT_LT(encode_reply({}, black.get<Entered>(Join{room})).size(), max_line_bytes / 2);
    }
}

using Practice = TwoPlayers;

TEST_F(Practice, AnUndoAfterTheEndGoesOnAsAnotherGameAlsoAcrossARestart) {
    room = black.enter(Create{.computer = 1}).room;
    ASSERT_EQ(black.verdict(PlayMove{room, point("h8")}), "ok");
    rig.wait(1s);
    ASSERT_EQ(black.verdict(protocol::Resign{room}), "ok");
    const std::string lost = look()->game.value();
    ASSERT_EQ(black.verdict(MakeOffer{room, OfferKind::undo}), "ok");
    const State resumed = look().value();
    EXPECT_EQ(resumed.status, Status::playing);
    EXPECT_NE(resumed.game, lost);

    rig.crash_and_restart(1s);
    reconnect(black);
    EXPECT_EQ(black.enter(Join{room}).game, resumed.game);
    ASSERT_EQ(black.verdict(protocol::Resign{room}), "ok");
    EXPECT_EQ(black.verdict(GetGame{lost}), "ok");
    EXPECT_EQ(black.verdict(GetGame{*resumed.game}), "ok");
}

}  // namespace
}  // namespace gobang::test

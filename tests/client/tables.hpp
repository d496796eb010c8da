#pragma once

#include <functional>
#include <list>
#include <string>

#include <gmock/gmock.h>

#include "client/core/net/query.hpp"
#include "client/core/tables/online_table.hpp"
#include "tests/support/eventually.hpp"
#include "tests/support/server.hpp"

namespace gobang::client {

inline Command stone_at(std::string_view point) { return command::Play{parse_move(point).value()}; }

inline std::string moves_on(const Table& table) { return to_string(table.state().moves); }

/// A real server, and sessions with it that are polled while a test waits.
class WithServer : public testing::Test {
protected:
    using Phase = Session::Phase;

    explicit WithServer(test::Arguments flags = {}) : server{std::move(flags)} {}

    Address address() const { return parse_address(server.address()).value(); }

    /// Returns once it is online or has given up. Each device has a keyring of its own.
    Session& connect(Login login, const std::string& device = "desk") {
        if (login.server == Address{}) login.server = address();
        Session& session = sessions.emplace_back(std::move(login), Keyring{devices / device}, Wake{});
        EXPECT_TRUE(soon([&] { return session.phase() != Phase::connecting; }));
        return session;
    }

    [[nodiscard]] bool soon(const std::function<bool()>& holds) {
        return test::eventually([&] {
            for (Session& session : sessions) session.poll(Instant::clock::now());
            return holds();
        });
    }

    template <class Reply = protocol::Done>
    Answer<Reply> ask(Session& session, protocol::Request request) {
        Query<Reply> query;
        query.ask(session, std::move(request));
        EXPECT_TRUE(soon([&] { return !query.waiting(); }));
        return query.answer().value();
    }

    /// Returns the room of a new challenge, in which the challenger has White.
    std::string challenge(Session& from, const std::string& name, std::optional<Millis> turn_time = {}) {
        const protocol::Create create{
            .terms = {.turn_time = turn_time}, .color = protocol::ColorWish::white, .opponent = name};
        return ask<protocol::Entered>(from, create).value().state.room;
    }

    /// Returns the room of a game in which Black is to move, and which Black has left.
    std::string slow_game(Session& black, Session& white, int days) {
        std::string room = challenge(white, black.me().name, std::chrono::days{days});
        EXPECT_TRUE(ask<protocol::Entered>(black, protocol::Join{room}));
        EXPECT_TRUE(ask(black, protocol::Leave{room}));
        return room;
    }

    /// A game that counts, in a new room or in the one given.
    void win(Session& black, Session& white, std::string room = "") {
        if (room.empty()) room = challenge(white, black.me().name);
        EXPECT_TRUE(ask<protocol::Entered>(black, protocol::Join{room}));
        EXPECT_TRUE(ask(black, protocol::PlayMove{room, parse_move("h8").value()}));
        EXPECT_TRUE(ask(white, protocol::PlayMove{room, parse_move("a1").value()}));
        EXPECT_TRUE(ask(black, protocol::Leave{room}));
        EXPECT_TRUE(ask(white, protocol::Resign{room}));
    }

    /// Returns the id of a new tournament, which those players have joined.
    std::string hold(Session& organiser, protocol::WantedPlan plan, const std::vector<Session*>& players = {}) {
        if (plan.name.empty()) plan.name = "Friday";
        std::string id =
            ask<protocol::TournamentPage>(organiser, protocol::CreateTournament{plan}).value().tournament.id;
        for (Session* player : players)
            EXPECT_TRUE(ask<protocol::TournamentPage>(*player, protocol::JoinTournament{{{id}}}));
        return id;
    }

    void begin_round(Session& organiser, const std::string& id) {
        EXPECT_TRUE(ask<protocol::TournamentPage>(organiser, protocol::BeginRound{{id}}));
    }

    /// Comes to their board in that tournament, and resigns once the opponent is there too.
    void lose_round(Session& player, const std::string& id) {
        ASSERT_TRUE(soon([&] { return player.affairs().pairing_in(id) != nullptr; }));
        OnlineTable table{player, protocol::Join{player.affairs().pairing_in(id)->room}};
        ASSERT_TRUE(soon([&] { return table.state().status == Status::playing; }));
        table.submit(command::Resign{});
        ASSERT_TRUE(soon([&] { return table.state().result.has_value(); }));
    }

    test::TestServer server;
    test::TempFolder devices;
    std::list<Session> sessions;
};

}  // namespace gobang::client

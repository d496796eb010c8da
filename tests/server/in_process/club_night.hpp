#pragma once

#include <map>
#include <sstream>

#include <gmock/gmock.h>

#include "tests/common/moves.hpp"
#include "tests/server/in_process/rig.hpp"

namespace gobang::test {

/// An organiser, and entrants named a, b, c… in the order of their seeds.
class ClubNight : public testing::Test {
public:
    explicit ClubNight(const server::Policy& policy = {}) : rig{policy} {}

    void open(protocol::WantedPlan plan, int entrants) {
        if (plan.name.empty()) plan.name = "Friday";
        id = boss.get<protocol::TournamentPage>(protocol::CreateTournament{plan}).tournament.id;
        for (int i = 0; i < entrants; ++i) enter(std::string(1, static_cast<char>('a' + i)));
    }
    Caller& at(const std::string& name) {
        if (!players.contains(name)) players.emplace(name, Caller::named(rig, name));
        return players.at(name);
    }
    void enter(const std::string& name) { ASSERT_EQ(at(name).verdict(protocol::JoinTournament{{{id}}}), "ok"); }

    protocol::Tournament page() { return boss.get<protocol::TournamentPage>(protocol::GetTournament{id}).tournament; }
    /// As it is stored, and whole.
    protocol::Tournament page_over_http() {
        protocol::Tournament whole;
        rig.hub().ask({"192.0.2.9"}, {}, protocol::GetTournament{id}, [&](const Expected<protocol::Reply>& reply) {
            whole = std::get<protocol::TournamentPage>(reply.value()).tournament;
        });
        rig.runtime.settle();
        return whole;
    }
    protocol::TournamentPairing board(int number) {
        const auto pairings = page().rounds.back().pairings;
        return pairings.at(std::ranges::find(pairings, number, &protocol::TournamentPairing::board) - pairings.begin());
    }
    /// The latest round, such as `a-c 1-0, d-b, e`.
    std::string boards() {
        std::string text;
        const protocol::Tournament now = page();
        for (const protocol::TournamentPairing& each : now.rounds.back().pairings) {
            text += (text.empty() ? "" : ", ") + each.first + (each.second ? '-' + *each.second : "");
            if (each.result) text += ' ' + std::string{each.result->name()};
        }
        return text;
    }
    /// Such as `1 a 2, 2 b 0.5`.
    std::string standings() {
        std::ostringstream text;
        for (const protocol::EntrantStanding& each : page().standings)
            text << (text.tellp() > 0 ? ", " : "") << each.rank << ' ' << each.name << ' ' << each.points.value;
        return text.str();
    }
    std::string status() { return std::string{page().status.name()}; }

    std::string next_round() { return boss.verdict(protocol::BeginRound{{id}}); }
    std::string decide(int round, int number, std::string_view result) {
        return boss.verdict(
            protocol::EnterResult{{{id}, round, number}, from_name<tournament::Verdict>(result).value()});
    }
    /// Both come to the board, and play these moves.
    std::string play(int number, const std::string& moves) {
        const protocol::TournamentPairing pairing = board(number);
        const std::string& room = pairing.room.value();
        at(pairing.first).enter(protocol::Join{room});
        at(*pairing.second).enter(protocol::Join{room});
        int ply = 0;
        for (const Move move : moves_of(moves))
            EXPECT_EQ(at(ply++ % 2 == 0 ? pairing.first : *pairing.second).verdict(protocol::PlayMove{room, move}),
                      "ok");
        return room;
    }

    void crash(Millis downtime = {}) {
        rig.crash_and_restart(downtime);
        const auto come_back = [&](Caller& caller) {
            const std::string token = caller.token;
            caller = Caller{rig};
            caller.token = token;
            caller.verdict(protocol::Hello{.token = token});
        };
        come_back(boss);
        for (auto& [name, caller] : players) come_back(caller);
    }

    const std::string first_wins = "h8 a1 i8 a3 j8 a5 k8 a7 l8";
    const std::string second_wins = "a1 h8 a3 i8 a5 j8 a7 k8 a9 l8";
    Rig rig;
    Caller boss = Caller::named(rig, "boss");
    std::map<std::string, Caller> players;
    std::string id;
};

}  // namespace gobang::test

// Roles, and what moderators can do.

#include <gmock/gmock.h>

#include "server/base/secrets.hpp"
#include "server/moderation/measures.hpp"
#include "tests/server/in_process/two_players.hpp"

namespace gobang::test {
namespace {

using namespace std::chrono_literals;
using namespace protocol;
using testing::ElementsAre;

class Moderating : public TwoPlayers {
public:
    Moderating() {
        give_role("boss", true);
        rig.wait(1s);
    }
    /// As the operator's command does it.
    void give_role(const std::string& name, bool moderator) {
        rig.back_end.another().players->mark_changed(server::set_role(rig.store, name, moderator, {}).value().id);
    }
    std::vector<std::string> logged() {
        std::vector<std::string> lines;
        for (const LogEntry& entry : boss.get<Log>(GetLog{}).entries)
            lines.push_back(entry.by.value_or("operator") + ' ' + entry.action + ' ' + entry.name.value_or("") + ' ' +
                            entry.detail + entry.reason);
        return lines;
    }

    Caller boss = Caller::named(rig, "boss");
};

// This list is written apart from the declarations, so that a slip in one of them shows.
TEST_F(Moderating, EveryRequestIsOpenToExactlyTheRolesThatItIsMeantFor) {
    enum Role : std::uint8_t { locked_out, visitor, pending, member, moderator };
    const std::map<Role, std::set<std::string_view>> meant_for{
        {locked_out, {"hello", "unlock", "ping"}},
        {visitor,
         {"addresses",  "watch",        "leave",  "rooms",       "lobby",        "leaderboard",  "games",
          "game",       "profile",      "online", "club",        "tournament",   "tournaments",  "tournament_export",
          "study_open", "study_upload", "study",  "study_games", "study_export", "study_review", "analyse",
          "solve",      "may_analyse",  "course", "exercise"}},
        {pending, {"set_password", "sign_out", "ticket", "missed_win"}},
        {member,
         {"create",
          "quick_match",
          "join",
          "move",
          "choose",
          "offer",
          "answer",
          "resign",
          "claim",
          "hint",
          "threats",
          "chat",
          "lobby_chat",
          "decline",
          "block",
          "blocked",
          "report",
          "tournament_create",
          "tournament_edit",
          "tournament_join",
          "tournament_withdraw",
          "tournament_bye",
          "tournament_add",
          "tournament_apart",
          "tournament_swap",
          "tournament_round",
          "tournament_result",
          "tournament_replay",
          "tournament_announce",
          "tournament_organiser",
          "tournament_end"}},
        {moderator, {"moderate", "members", "reports", "report_lines", "close_report", "moderation_log", "set_about"}},
    };
    const std::set<std::string> barred{"server_locked", "not_signed_in", "not_approved", "not_allowed"};

    Rig locked{{.rate_limits = false, .password = "open sesame"}};
    int names = 0;
    const auto caller_as = [&](Role role) {
        Caller caller{locked};
        if (role >= visitor) caller.get<Done>(Unlock{"open sesame"});
        if (role < pending) return caller;
        const std::string name = "p" + std::to_string(++names);
        const auto id = locked.store.players->create(server::check_name(name).value(), {}, {}).value().id;
        locked.store.players->set_rights(id, {.moderator = role == moderator, .pending = role == pending});
        locked.store.players->add_token(id, server::digest_of(name), {});
        caller.get<Welcome>(Hello{.token = name});
        return caller;
    };
    boost::mp11::mp_for_each<Request>([&]<class Message>(Message request) {
        if constexpr (requires { request.text; }) request.text = "hi";
        if constexpr (std::same_as<Message, SetPassword>) request.password = "long enough";
        if constexpr (requires { request.plan; }) request.plan.name = "Friday";
        bool is_meant = false;
        for (const auto& [role, types] : meant_for) {
            is_meant = is_meant || types.contains(Message::type);
            EXPECT_NE(barred.contains(caller_as(role).verdict(request)), is_meant) << Message::type << " as " << +role;
        }
        EXPECT_TRUE(is_meant) << Message::type << " is missing from the list";
    });
}

TEST_F(Moderating, LosingTheRoleHoldsBeforeTheServerHasTakenNote) {
    EXPECT_TRUE(boss.take<RightsChanged>().at(0).rights.moderator);
    give_role("boss", false);
    for (const Request& request :
         std::vector<Request>{Moderate{Measure::mute, "black"}, ListMembers{}, ListReports{}, GetReportLines{},
                              CloseReport{}, GetLog{}, SetAbout{.name = "x"}})
        EXPECT_EQ(boss.verdict(request), "not_allowed") << request.index();
}

TEST_F(Moderating, NoMeasureReachesAModeratorOrAnotherOnesGame) {
    seat_both({}, "h8 i9");
    ASSERT_EQ(white.verdict(protocol::Resign{room}), "ok");
    give_role("black", true);
    for (const Measure measure : all_of<Measure>())
        EXPECT_EQ(boss.verdict(Moderate{measure, "black", look()->game}), "not_allowed") << name_of(measure);
    EXPECT_EQ(boss.verdict(Moderate{Measure::reset, "boss"}), "not_allowed");
}

TEST_F(Moderating, EachMeasureHoldsAtOnceAndIsLogged) {
    seat_both({}, "h8 i9");
    ASSERT_EQ(black.verdict(LobbyChat{"rude"}), "ok");
    white.get<ClubPage>(FollowClub{});

    ASSERT_EQ(boss.verdict(Moderate{.action = Measure::mute, .player = "black", .reason = "rude"}), "ok");
    EXPECT_TRUE(black.take<RightsChanged>().at(0).rights.muted);
    EXPECT_EQ(black.verdict(Chat{room, "hi"}), "muted");
    EXPECT_EQ(black.verdict(LobbyChat{"hi"}), "muted");
    ASSERT_EQ(boss.verdict(Moderate{Measure::unmute, "black"}), "ok");
    EXPECT_EQ(black.verdict(Chat{room, "sorry"}), "ok");

    EXPECT_EQ(boss.verdict(Moderate{.action = Measure::rename, .player = "black", .name = "white"}), "name_taken");
    ASSERT_EQ(boss.verdict(Moderate{.action = Measure::rename, .player = "black", .name = "noir"}), "ok");
    EXPECT_EQ(white.take<ClubChanged>().at(0).chat->at(0).from, "noir");

    ASSERT_EQ(white.verdict(protocol::Resign{room}), "ok");
    const std::string game = look()->game.value();
    ASSERT_EQ(boss.verdict(Moderate{.action = Measure::annul, .game = game}), "ok");
    EXPECT_TRUE(white.get<FoundGame>(GetGame{game}).record.annulled);

    const std::string waiting = black.enter(Create{.opponent = "white"}).room;
    ASSERT_EQ(boss.verdict(Moderate{Measure::ban, "noir"}), "ok");
    EXPECT_TRUE(black.inbox->hung_up);
    EXPECT_EQ(white.verdict(Join{waiting}), "no_such_room");
    EXPECT_THAT(white.get<ClubPage>(FollowClub{}).chat, testing::IsEmpty());
    EXPECT_THAT(rig.store.chats->read("lobby"), testing::IsEmpty());

    const auto password = boss.get<Moderated>(Moderate{Measure::reset, "white"}).password;
    EXPECT_TRUE(white.inbox->hung_up);
    EXPECT_EQ(Caller{rig}.verdict(Hello{.name = "white", .password = password}), "ok");
    EXPECT_THAT(logged(),
                ElementsAre("boss reset white ", "boss ban noir ", "boss annul  " + game, "boss rename noir black",
                            "boss unmute noir ", "boss mute noir rude", "operator role boss moderator"));
}

TEST_F(Moderating, AReportBringsTheLinesInQuestionAndOutlastsItsRoom) {
    seat_both({}, "h8");
    for (auto [speaker, text] : {std::pair{&white, "hello"}, {&black, "rude"}, {&white, "I shall report that"}})
        ASSERT_EQ(speaker->verdict(Chat{room, text}), "ok");
    for (int taps = 0; taps < 2; ++taps) ASSERT_EQ(white.verdict(Report{"black", "insults", room}), "ok");
    EXPECT_EQ(boss.take<ToModerate>().back().reports, 1);

    rig.crash_and_restart(1s);
    reconnect(boss);
    const Complaint report = boss.get<ReportList>(ListReports{}).reports.at(0);
    EXPECT_EQ(std::tuple(report.from, report.accused.name, report.reason, report.room),
              std::tuple("white", "black", "insults", room));
    const auto lines = boss.get<ReportLines>(GetReportLines{report.report}).lines;
    ASSERT_EQ(lines.size(), 2);
    EXPECT_EQ(lines[1].from + ": " + lines[1].text, "black: rude");
    ASSERT_EQ(boss.verdict(CloseReport{report.report, "warned"}), "ok");
    EXPECT_EQ(boss.take<ToModerate>().back().reports, 0);
    EXPECT_EQ(boss.verdict(CloseReport{report.report}), "stale");
}

TEST_F(Moderating, AReportIsNoWayToReadAdviceOnOnesOwnGame) {
    room = boss.enter(Create{}).room;
    white.enter(Join{room});
    black.enter(Watch{room});
    ASSERT_EQ(black.verdict(Chat{room, "play h8"}), "ok");
    ASSERT_EQ(boss.verdict(Report{"black", "", room}), "ok");
    EXPECT_THAT(boss.get<ReportLines>(GetReportLines{1}).lines, testing::IsEmpty());
}

TEST_F(Moderating, NewNamesCanBeMadeToWaitUnseen) {
    ASSERT_EQ(boss.verdict(SetAbout{.approves_names = true}), "ok");
    Caller friendly = Caller::named(rig, "friendly");
    Caller rude = Caller::named(rig, "rude");
    EXPECT_EQ(boss.take<ToModerate>().back().names, 2);
    EXPECT_EQ(boss.get<MemberList>(ListMembers{Group::pending, "FRIEND"}).members.size(), 1);
    EXPECT_EQ(boss.get<Online>(ListOnline{}).total, 3);
    EXPECT_EQ(boss.verdict(Create{.opponent = "rude"}), "not_accepting");

    ASSERT_EQ(boss.verdict(Moderate{Measure::approve, "friendly"}), "ok");
    EXPECT_FALSE(friendly.take<RightsChanged>().at(0).rights.pending);
    EXPECT_EQ(friendly.verdict(LobbyChat{"thanks"}), "ok");
    EXPECT_EQ(boss.get<Online>(ListOnline{}).total, 4);
    EXPECT_EQ(boss.verdict(Moderate{Measure::turn_away, "friendly"}), "stale");
    ASSERT_EQ(boss.verdict(Moderate{Measure::turn_away, "rude"}), "ok");
    EXPECT_TRUE(rude.inbox->hung_up);
    EXPECT_EQ(boss.take<ToModerate>().back().names, 0);
}

TEST_F(Moderating, TheClubsWordsReachEveryoneAndLast) {
    EXPECT_EQ(boss.verdict(SetAbout{.announcement = "a\x1b[2J"}), "bad_request");
    ASSERT_EQ(boss.verdict(SetAbout{"棋社", "Fridays\nat seven", "We close at ten"}), "ok");
    EXPECT_EQ(black.take<About>().at(0).announcement, "We close at ten");
    rig.crash_and_restart(1s);
    reconnect(black);
    const About about = black.take<About>().at(0);
    EXPECT_EQ(about.name + about.welcome, "棋社Fridays\nat seven");
}

}  // namespace
}  // namespace gobang::test

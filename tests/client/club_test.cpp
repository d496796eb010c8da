#include "client/core/club/club.hpp"

#include <sstream>

#include <unistd.h>

#include "client/core/club/attention.hpp"
#include "client/core/club/leaderboard.hpp"
#include "client/core/net/hosted_server.hpp"
#include "client/core/net/room_link.hpp"
#include "client/core/view/calendar.hpp"
#include "client/core/view/typed_values.hpp"
#include "tests/client/tables.hpp"

namespace gobang::client {
namespace {

using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;
using testing::IsEmpty;

/// Sets a variable of this process for as long as it lives.
class Variable {
public:
    Variable(const char* name, const std::string& value) : name_{name} {
        if (const char* before = std::getenv(name)) before_ = before;
        setenv(name, value.c_str(), 1);
        tzset();
    }
    Variable(const Variable&) = delete;
    Variable& operator=(const Variable&) = delete;
    ~Variable() {
        before_ ? setenv(name_, before_->c_str(), 1) : unsetenv(name_);
        tzset();
    }

private:
    const char* name_;
    std::optional<std::string> before_;
};

class AtTheClub : public WithServer {
protected:
    AtTheClub() : WithServer{{"--no-rate-limits"}} {}

    [[nodiscard]] bool sees(const std::function<bool()>& holds) {
        return soon([&] {
            games.poll();
            club.poll(true);
            for (const Call& call : attention.take_calls()) calls.push_back(call.text);
            return holds();
        });
    }

    [[nodiscard]] bool comes_back() {
        server.restart();
        return sees([&] { return !ada.online() && !bob.online(); }) &&
               sees([&] { return ada.online() && bob.online() && ada.settled(); });
    }

    Session& ada = connect({.name = "ada"});
    Session& bob = connect({.name = "bob"});
    YourGames games{ada};
    Club club{ada};
    Attention attention{ada, games};
    std::vector<std::string> calls;
};

TEST_F(AtTheClub, ThePageIsFollowedAgainAfterARestartAndABlockClearsIt) {
    ASSERT_TRUE(sees([&] { return club.here().total == 2; }));
    ASSERT_TRUE(comes_back());
    ASSERT_TRUE(ask(bob, protocol::LobbyChat{"again"}));
    ASSERT_TRUE(sees([&] { return club.chat().size() == 1; }));
    club.block("bob");
    ASSERT_TRUE(sees([&] { return club.chat().empty(); }));
    EXPECT_THAT(club.take_news(), ElementsAre(HasSubstr("bob is blocked")));
}

TEST_F(AtTheClub, AChallengeCallsOnceAndStandsUntilItIsAccepted) {
    const std::string room = challenge(bob, "ada");
    ASSERT_TRUE(sees([&] { return calls.size() == 1; }));
    ASSERT_TRUE(comes_back());
    ASSERT_TRUE(sees([&] { return games.challenges().size() == 1; }));
    const auto table = games.open(protocol::Join{room});
    ASSERT_TRUE(sees([&] { return table->my_turn(); }));
    EXPECT_THAT(games.challenges(), IsEmpty());
    EXPECT_THAT(calls, ElementsAre(HasSubstr("bob challenges you"), "Your turn against bob"));
}

TEST_F(AtTheClub, AChallengeOutlastsItsScreenAndItsRefusalIsNews) {
    for (const auto turn_time : {std::optional<Millis>{}, std::optional<Millis>{std::chrono::days{1}}}) {
        auto table = games.open(protocol::Create{.terms = {.turn_time = turn_time}, .opponent = "bob"});
        ASSERT_TRUE(sees([&] { return table->seat().has_value(); }));
        const std::string room = std::exchange(table, nullptr)->room();
        ASSERT_TRUE(sees([&] { return ada.settled(); }));
        EXPECT_THAT(games.all(), ElementsAre(Field(&YourGame::text, "Waiting for bob")));
        ASSERT_TRUE(ask(bob, protocol::Decline{room}));
        ASSERT_TRUE(sees([&] { return games.all().empty(); }));
        EXPECT_THAT(games.take_news(), ElementsAre("bob declined the challenge."));
    }
}

TEST_F(AtTheClub, SlowGamesGoByDeadlineAndAreNotEntered) {
    const std::string later = slow_game(ada, bob, 7);
    const std::string sooner = slow_game(ada, bob, 2);
    const std::string theirs = slow_game(bob, ada, 1);
    ASSERT_TRUE(comes_back());
    EXPECT_THAT(games.all(), ElementsAre(Field(&YourGame::room, sooner), Field(&YourGame::room, later),
                                         Field(&YourGame::room, theirs)));
    EXPECT_EQ(games.list().size(), 2);
    EXPECT_FALSE(ask<protocol::Entered>(bob, protocol::Join{sooner}).value().state.seats.black->online);

    const auto table = games.open(protocol::Join{games.next().value().room});
    ASSERT_TRUE(sees([&] { return table->my_turn(); }));
    EXPECT_EQ(games.leave_warning(), "");
    EXPECT_EQ(games.next(table.get()).value().room, later);
}

TEST_F(AtTheClub, AnEndingStaysUntilItIsDismissedOrOpened) {
    const std::string dismissed = slow_game(ada, bob, 1);
    const std::string opened = slow_game(ada, bob, 1);
    for (const std::string& room : {dismissed, opened}) win(ada, bob, room);
    ASSERT_TRUE(comes_back());
    EXPECT_THAT(calls, ElementsAre("You won against bob", "You won against bob"));
    games.dismiss(dismissed);
    const auto table = games.open(protocol::Join{opened});
    ASSERT_TRUE(sees([&] { return games.all().empty(); }));
    EXPECT_THAT(connect({.name = "ada"}).affairs().slow_games(), IsEmpty());
}

TEST_F(AtTheClub, AnExportHasEveryPage) {
    constexpr int losers = protocol::page_size.max + 1;
    for (int i = 0; i < losers; ++i) {
        win(ada, connect({.name = "loser" + std::to_string(i)}));
        sessions.pop_back();
    }
    LeaderboardExport pages{ada, {.among = protocol::Among::all}};
    ASSERT_TRUE(soon([&] { return pages.result().has_value(); }));
    EXPECT_EQ(std::ranges::count(pages.result()->value(), '\n'), 1 + 1 + losers);
}

TEST_F(AtTheClub, AHostModeratesAndThePasswordIsOnNoCommandLine) {
    const std::string programs = std::filesystem::path{test::program("gobang-server")}.parent_path();
    const std::array variables{Variable{"PATH", programs}, Variable{"XDG_DATA_HOME", devices / "host"},
                               Variable{"GOBANG_HOST", "127.0.0.1"}, Variable{"GOBANG_PORT", "0"},
                               Variable{"GOBANG_NO_DISCOVERY", "1"}};
    HostedServer hosted{"open sesame"};
    ASSERT_TRUE(soon([&] {
        hosted.poll();
        return hosted.address() || hosted.failure();
    }));
    ASSERT_EQ(hosted.failure(), std::nullopt);
    EXPECT_FALSE(hosted.address_to_share()) << "no friend can reach a server on loopback";
    std::istringstream children{test::contents("/proc/self/task/" + std::to_string(getpid()) + "/children")};
    std::string commands;
    for (std::string child; children >> child;) commands += test::contents("/proc/" + child + "/cmdline");
    EXPECT_THAT(commands, testing::AllOf(HasSubstr("gobang-server"), testing::Not(HasSubstr("sesame"))));

    const Address local{"127.0.0.1", hosted.address()->port};
    EXPECT_EQ(connect({.server = local, .name = "eve"}).trouble().code, Code::server_locked);
    const Session& host = connect({.server = local, .name = "host", .server_password = "open sesame"});
    hosted.make_moderator(host.me().player);
    ASSERT_TRUE(soon([&] { return host.me().rights.moderator; }));
    hosted.make_moderator("nobody");
    EXPECT_TRUE(soon([&] { return hosted.take_warning().value_or("").starts_with("You could not be made"); }));
}

TEST(Links, ATicketCrossesANetworkOnlyAsSafelyAsTheSession) {
    const protocol::Welcome me{.addresses = {.lan_url = "http://192.168.1.2:5515"}};
    EXPECT_EQ(ticket_link({"localhost"}, me, "moderate", "T"), "http://localhost:5515/moderate#ticket=T");
    EXPECT_EQ(ticket_link({"club"}, me, "moderate", "T"), "https://club:5515/moderate#ticket=T");
    EXPECT_EQ(club_link({"localhost"}, me, false), "http://192.168.1.2:5515/");
}

Timestamp utc(int month, int day, int hour) {
    return std::chrono::sys_days{std::chrono::year{2026} / month / day} + std::chrono::hours{hour};
}

TEST(Calendar, PeriodsGoByLocalDaysAcrossAChangeOfTheClocks) {
    const Variable zone{"TZ", "CET-1CEST,M3.5.0,M10.5.0/3"};
    const Period last_week_of_winter{utc(3, 22, 23), utc(3, 29, 22)};
    EXPECT_EQ(this_week(utc(3, 22, 23)), last_week_of_winter);
    EXPECT_EQ(this_week(utc(3, 29, 21)), last_week_of_winter);
    EXPECT_EQ(this_month(utc(2, 28, 23)), (Period{utc(2, 28, 23), utc(3, 31, 22)}));
    for (const char* first :
         {"2026-03-23", " 2026/3/23 ", "2026.3.23", "2026年3月23日", "２０２６－３－２３", "20260323", "23.3.2026"})
        EXPECT_EQ(parse_period(first, "2026-03-29"), last_week_of_winter) << first;
    EXPECT_EQ(parse_period("", ""), Period{});
    for (const char* first : {"2026-02-29", "2026-13-01", "3/4/2026", "1969-12-31", "soon", "2026-03-30"})
        EXPECT_FALSE(parse_period(first, "2026-03-29")) << first;
}

TEST(TypedValues, DaysAreTakenWithOrWithoutTheirUnit) {
    for (const char* text : {"3", "3d", " 3 Days ", "３天"}) EXPECT_EQ(parse_days(text), std::chrono::days{3}) << text;
    for (const char* text : {"", "0", "15", "1.5", "3 weeks", "3 days ago"}) EXPECT_FALSE(parse_days(text)) << text;
}

}  // namespace
}  // namespace gobang::client

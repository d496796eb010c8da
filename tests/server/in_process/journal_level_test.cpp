// Where the journal's length settles, under simulated time.

#include <algorithm>
#include <array>
#include <cstdlib>
#include <deque>
#include <random>

#include <fmt/core.h>
#include <gtest/gtest.h>

#include "server/base/limits.hpp"
#include "server/rooms/journal_writer.hpp"
#include "tests/common/moves.hpp"
#include "tests/server/in_process/rig.hpp"
#include "tests/support/postgres.hpp"

namespace gobang::server {
namespace {

using namespace std::chrono_literals;
using test::Caller;

struct JournalLevel {
    /// By the open rooms.
    std::int64_t needed = 0;
    std::int64_t length = 0;
    /// Ever.
    std::int64_t written = 0;
};

JournalLevel level_of_journal(test::Rig& rig) {
    const store::StoredJournal journal = rig.store.journal->read();
    JournalLevel level{.length = rig.database.value<std::int64_t>("SELECT sum(length(entries)) FROM journal").value(),
                       .written = journal.end};
    for (const store::JournalRoom& room : journal.rooms) level.needed += std::ssize(room.lines);
    return level;
}

/// The pages of SQLite's file that the journal fills, with those that are free.
std::int64_t bytes_of_journal_pages(store::Connection& database) {
    database.run("BEGIN");
    database.run("DELETE FROM journal");
    const auto pages = database.value<std::int64_t>("PRAGMA freelist_count").value();
    database.run("ROLLBACK");
    return pages * database.value<std::int64_t>("PRAGMA page_size").value();
}

/// Fast games come and go and their rooms linger, slow games crawl, and some rooms never change.
class SteadyClub {
public:
    explicit SteadyClub(int games_an_hour) : games_an_hour_{games_an_hour} {
        for (int each = 0; each < games_an_hour / 10; ++each) {
            play(still_.emplace_back(open({})), 8);
            slow_.push_back(open({.turn_time = std::chrono::days{3}}));
        }
        for (int each = 0; each < 3; ++each) newcomer().enter(protocol::Create{{.turn_time = std::chrono::days{3}}});
    }

    void pass_an_hour() {
        for (int each = 0; each < games_an_hour_; ++each) {
            rig.wait(Millis{1h} / games_an_hour_);
            Sitting& sitting = fast_.emplace_back(open({}));
            play(sitting, 2 + static_cast<int>(chance_() % 8));
            // Some leave in mid-game, and some look at the final position until the room closes.
            const auto mood = chance_() % 20;
            if (mood > 0) sitting.players[0].ask(protocol::Resign{sitting.room}).value();
            if (mood < 15) {
                leave(sitting);
                fast_.pop_back();
            }
            if (std::ssize(fast_) > games_an_hour_) {
                leave(fast_.front());
                fast_.pop_front();
            }
            ++games;
        }
        for (Sitting& sitting : slow_) {
            if (sitting.plies < 9) {
                play(sitting, 1);
            } else {
                sitting.players[0].ask(protocol::Resign{sitting.room}).value();
                leave(sitting);
                sitting = open({.turn_time = std::chrono::days{3}});
            }
        }
    }

    void expect_the_still_games_to_outlast_a_crash() {
        rig.crash_and_restart(0s);
        Caller visitor{rig};
        for (const Sitting& sitting : still_) EXPECT_EQ(visitor.enter(protocol::Watch{sitting.room}).moves.size(), 8U);
    }

    test::Rig rig{{.rate_limits = false}};
    int games = 0;

private:
    struct Sitting {
        std::array<Caller, 2> players;
        std::string room{};
        int plies = 0;
    };

    Caller newcomer() { return Caller::named(rig, fmt::format("p{}", ++names_)); }

    Sitting open(const protocol::Terms& terms) {
        Sitting sitting{{newcomer(), newcomer()}};
        sitting.room = sitting.players[0].enter(protocol::Create{terms}).room;
        sitting.players[1].enter(protocol::Join{sitting.room});
        return sitting;
    }

    void play(Sitting& sitting, int plies) {
        for (; plies > 0; --plies, ++sitting.plies)
            sitting.players.at(sitting.plies % 2)
                .ask(protocol::PlayMove{sitting.room, line_.at(sitting.plies)})
                .value();
    }

    static void leave(Sitting& sitting) {
        for (Caller& player : sitting.players) player.disconnect();
    }

    int games_an_hour_;
    int names_ = 0;
    std::mt19937 chance_{1};
    const std::vector<Move> line_ = test::moves_of("h8 i9 h9 h10 j8 i8 i7 g9 k9");
    std::vector<Sitting> still_;
    std::vector<Sitting> slow_;
    std::deque<Sitting> fast_;
};

TEST(JournalLevels, OffNearWhatIsNeededIfAllRoomsLingerAlike) {
    constexpr std::size_t lingering = 200;
    constexpr std::int64_t room_bytes = 4000;
    const store::RoomHeader waiting{.game = std::string(room_bytes / 10, 'w')};
    const store::RoomHeader played{.game = std::string(room_bytes, 'p')};
    test::Rig rig;
    JournalWriter writer{rig.hub().context().ledger};
    JournalWriter::Place still;
    writer.write(still, "STILL", played);

    std::vector<JournalWriter::Place> rooms(lingering);
    std::int64_t start = 0;
    std::int64_t longest = 0;
    constexpr int games = 15 * lingering;
    for (int game = 0; game < games; ++game) {
        const std::string code = std::to_string(game % lingering);
        for (const store::Entry& entry : {store::Entry{store::RoomClosed{}}, {waiting}, {played}})
            writer.write(rooms[game % lingering], code, entry);
        rig.settle();
        const auto first = rig.database.value<std::int64_t>("SELECT min(position) FROM journal").value();
        const auto last = rig.database.value<std::int64_t>("SELECT max(position) FROM journal").value();
        ASSERT_LT(first - std::exchange(start, first), limits::journal_cut_bytes + 5 * room_bytes);
        longest = std::max(longest, last - first);
    }
    const JournalLevel level = level_of_journal(rig);
    EXPECT_LT(longest, level.needed * 3 / 2);
    EXPECT_LT(level.written, games * room_bytes * 5 / 4) << "rooms that were about to close were written again";
    EXPECT_EQ(rig.store.journal->read().rooms.size(), lingering + 1);
}

TEST(JournalLevels, OffInABusyClub) {
    const char* days = std::getenv("GOBANG_DAYS");
    const int hours = days ? 24 * std::stoi(days) : 16;
    SteadyClub club{days ? 600 : 30};
    constexpr std::int64_t slack = limits::journal_slack_bytes;
    std::int64_t most_needed = 0;
    fmt::print("hours  games   needed  journal    pages    written\n");
    for (int hour = 1; hour <= hours; ++hour) {
        club.pass_an_hour();
        const auto [needed, length, written] = level_of_journal(club.rig);
        const std::int64_t pages = test::tests_use_postgres() ? 0 : bytes_of_journal_pages(club.rig.database);
        if (hour % (hours / 8) == 0)
            fmt::print("{:5} {:6} {:8} {:8} {:8} {:10}\n", hour, club.games, needed, length, pages, written);
        most_needed = std::max(most_needed, needed);
        const std::int64_t ceiling = 2 * most_needed + slack;
        EXPECT_LT(length, ceiling) << "hour " << hour;
        EXPECT_LT(pages, ceiling * 3 / 2) << "hour " << hour;
        if (hour == hours) {
            EXPECT_GT(written, 2 * ceiling) << "the run is too short to tell";
        }
    }
    club.expect_the_still_games_to_outlast_a_crash();
}

}  // namespace
}  // namespace gobang::server

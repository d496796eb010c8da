// Several servers on one database, and the databases and URLs that none of them takes.

#include <thread>

#include "server/base/limits.hpp"
#include "tests/server/postgres/lessee.hpp"

namespace gobang::server::store {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

void three_at_once(const std::function<void(int)>& work) {
    const std::array threads{std::jthread{work, 0}, std::jthread{work, 1}, std::jthread{work, 2}};
}

TEST(PostgresStart, ServersThatStartAtOnceMakeOneClubWithOneKey) {
    const auto database = postgres_at(test::shared_postgres().fresh_database());
    EXPECT_THAT([&] { database->open(std::nullopt); }, ThrowsMessage<StoreError>(HasSubstr("holds no club")));
    std::array<std::string, 3> keys;
    three_at_once([&](int server) {
        database->prepare();
        keys.at(server) = database->open(std::nullopt)->setting_or("key", [&] { return std::to_string(server); });
    });
    EXPECT_THAT(keys, testing::Each(keys[0]));
}

TEST(PostgresStart, ANewerFormatAStrangersTableAndANarrowEncodingAreRefused) {
    const auto expect_refused = [](const std::string& url, const char* cause) {
        EXPECT_THAT([&] { postgres_at(url)->prepare(); }, ThrowsMessage<StoreError>(HasSubstr(cause)));
    };
    const std::string url = test::shared_postgres().fresh_database();
    test::psql(url, "CREATE TABLE games (name text)");
    expect_refused(url, "\"games\" already exists");
    test::psql(url, "DROP TABLE games");
    postgres_at(url)->prepare();
    test::psql(url, "UPDATE gobang_format SET version = 1000");
    expect_refused(url, "a newer Gobang wrote it (format 1000");
    test::psql(url, "CREATE DATABASE narrow TEMPLATE template0 ENCODING LATIN1");
    expect_refused(url + "&dbname=narrow", "its encoding is LATIN1");
}

TEST(PostgresStart, AFaultyUrlIsExplainedWithoutItsPassword) {
    for (const auto& [url, cause] :
         std::map<std::string, std::string>{{"mysql://ada:secret@127.0.0.1/club", "does not begin with"},
                                            {"postgresql://ada:my@secret@127.0.0.1/club", "has an @"},
                                            {"postgresql://ada:my/secret@127.0.0.1/club", "has an @"},
                                            {"postgresql://ada:secret%zz@127.0.0.1/club", "percent-encoded"},
                                            {"postgresql://ada:secret@[::1/club", "end of string"},
                                            {"postgresql://ada:secret/club", "not a number"},
                                            {"postgresql://127.0.0.1/club?password=my&secret=1", "query parameter"}}) {
        EXPECT_THAT([&] { postgres_at(url); },
                    ThrowsMessage<StoreError>(testing::AllOf(HasSubstr(cause), testing::Not(HasSubstr("secret")))));
    }
    EXPECT_EQ(postgres_at("postgres://ada:secret@127.0.0.1:1/club?password=secret")->name(),
              "postgresql://127.0.0.1:1/club");
}

using PostgresWriters = WithPostgres;

TEST_F(PostgresWriters, CommitsWaitForTheDiskWhateverTheDatabasesDefault) {
    const auto store = postgres_at(url + "%20-csynchronous_commit%3Doff")->open(std::nullopt);
    EXPECT_EQ(store->connection().value<std::string>("SELECT current_setting('synchronous_commit')"), "on");
}

TEST_F(PostgresWriters, RacesForNamesAndRatingsFailNoCommitAndLoseNoGame) {
    constexpr int rounds = 40;
    std::atomic<int> names = 0;
    three_at_once([&](int server) {
        const TestLessee own = shared();
        for (int round = 0; round < rounds; ++round) {
            bool is_first = false;
            own.store->write([&] {
                for (const std::string& name : {std::string{"ada"}, std::to_string(round)})
                    is_first = own.store->players->create(check_name(name).value(), PlayerKind::person, {}).has_value();
                own.store->chats->add("lobby", {.at = Timestamp{Millis{round}}, .speaker = 1});
                own.store->games->record({.id = std::to_string(server * rounds + round),
                                          .players = {1, 2},
                                          .settings = {.rated = true},
                                          .outcome = {Stone::black, Ending::five}});
            });
            names += is_first ? 1 : 0;
        }
    });
    EXPECT_EQ(names, rounds);
    const auto store = database->open(std::nullopt);
    EXPECT_EQ(store->ratings->of_player(store->players->get(1)).at(0).wins, 3 * rounds);
    const auto games = store->games->latest({3 * rounds});
    for (std::size_t later = 0; later + 1 < games.size(); ++later)
        EXPECT_EQ(games[later].ratings.before, games[later + 1].ratings.after);
}

TEST_F(PostgresWriters, APageReadsFewRowsThoughItWasPlannedBeforeTheClubGrew) {
    const auto store = database->open(std::nullopt);
    const auto rows_read = [&] {
        return store->connection()
            .value<int>(
                "SELECT sum(pg_stat_get_xact_tuples_returned(oid))::bigint FROM pg_class WHERE relnamespace = "
                "current_schema()::regnamespace")
            .value();
    };
    const std::vector<std::function<void()>> pages{
        [&] { store->games->latest({10}); },
        [&] { store->games->find("7"); },
        [&] { store->games->of_player(computer_id(1), false, {10}); },
        [&] { store->games->serial_of("7"); },
        [&] { store->games->latest({.limit = 10, .before = 50}); },
        [&] { store->games->of_player(computer_id(1), false, {.limit = 10, .before = 50}); },
        [&] { store->games->of_player(7, true, {.limit = 10, .before = 4000}); },
        [&] { store->games->fastest_wins(PlayerKind::person, {}, {10}, {}); },
        [&] { store->games->fastest_wins(PlayerKind::person, Rule::renju, {10}, {}); },
        [&] { store->games->score(7, computer_id(1)); },
        [&] { store->ratings->leaderboard(PlayerKind::person, {}, Ranking::rating, {10}, {}); },
        [&] { store->ratings->history(7, 10); },
        [&] { store->players->find("nobody"); },
        [&] { store->players->blocked_by(7); },
        [&] { store->slow_games->of_player(7, 10); },
    };
    const auto expect_few_rows = [&] {
        for (std::size_t page = 0; page < pages.size(); ++page) {
            store->read([&] {
                const int before = rows_read();
                pages[page]();
                EXPECT_LT(rows_read() - before, 200) << "page " << page;
            });
        }
    };
    test::psql(url, "INSERT INTO bands VALUES ('all', 'person', 'rating', 9999, 5000)");
    expect_few_rows();
    test::psql(url, R"sql(
CREATE TEMPORARY VIEW numbers AS SELECT generate_series(1, 5000) AS n;
INSERT INTO players (id, public_id, name, name_key, kind, joined_at) SELECT n, n, n, n, 'person', 0 FROM numbers;
INSERT INTO ratings SELECT n, 'all', n, 50, 0.06, 0, 1, 0, 0, 'person' FROM numbers;
INSERT INTO games (public_id, black, white, size, rule, opening, rated, listed, private, plies, ending, line, started_at,
                   ended_at, fastest_on, actions)
SELECT n, n, CASE n % 2 WHEN 0 THEN -1 ELSE 5001 - n END, 15, 'freestyle', 'none', TRUE, TRUE, FALSE, 9, 'five', '0', n,
       n, 'person', '0' FROM numbers)sql");
    expect_few_rows();
    test::psql(url, "ANALYZE games, players, ratings");
    expect_few_rows();
}

TEST_F(PostgresWriters, MovesAndRenewalsPassAWriterThatHasTheLock) {
    const TestLessee holder = shared();
    const TestLessee other = shared();
    int runs = 0;
    holder.store->write([&] {
        ++runs;
        holder.store->setting("takes the lock");
        other.store->write([&] {
            other.add_room("A");
            other.store->players->take_changed();
            other.store->claims->holder("A");
        });
        holder.lease->renew();
    });
    EXPECT_EQ(runs, 1) << "had they needed the lock, they would have ended this transaction";
}

TEST_F(PostgresWriters, OneThatFallsSilentWithTheLockIsPassedAndThenDoesItsWorkAgain) {
    const TestLessee frozen = shared();
    const TestLessee other = shared();
    const auto add = [](Store& store, const char* word) {
        store.set_setting("log", store.setting("log").value_or("") + word);
    };
    bool has_slept = false;
    frozen.store->write([&] {
        add(*frozen.store, "frozen");
        if (!std::exchange(has_slept, true)) other.store->write([&] { add(*other.store, "other, "); });
    });
    EXPECT_EQ(other.store->setting("log"), "other, frozen");
}

TEST_F(PostgresWriters, AJournalIsReadInPartsAndCutAgainAfterARollback) {
    const TestLessee own = shared();
    Journal& journal = *own.store->journal;
    const std::string line = journal_line("A", RoomHeader{});
    constexpr int rows = 2 * limits::journal_rows_at_once;
    own.store->write([&] {
        for (int row = 0; row < rows; ++row) journal.append(row * std::ssize(line), line);
    });
    const JournalPosition end = journal.read().end;
    EXPECT_EQ(end, rows * std::ssize(line));
    const auto failing = [&] {
        journal.cut_before(end);
        throw std::logic_error{"half way"};
    };
    EXPECT_THROW(own.store->write(failing), std::logic_error);
    own.store->write([&] { journal.cut_before(end); });
    EXPECT_EQ(codes_in(journal.read()), "");
}

}  // namespace
}  // namespace gobang::server::store

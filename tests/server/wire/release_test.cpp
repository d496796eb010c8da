// What each release promised. tests/server/released/README.md describes the files.

#include <map>
#include <set>
#include <sstream>
#include <utility>

#include "tests/server/wire/client.hpp"
#include "tests/server/wire/sql.hpp"
#include "tests/support/nats.hpp"
#include "tests/support/postgres.hpp"

namespace gobang::test {
namespace {

namespace fs = std::filesystem;

std::vector<std::string> lines_of(const fs::path& file) {
    std::vector<std::string> lines;
    std::istringstream text{contents(file)};
    for (std::string line; std::getline(text, line);) {
        if (!line.empty() && !line.starts_with('#')) lines.push_back(line);
    }
    EXPECT_FALSE(lines.empty()) << file;
    return lines;
}

/// Says a recording's requests to a server, and holds it to the answers.
class Replay {
public:
    explicit Replay(const TestServer& server) : server_{server} {}

    /// That connection goes to another server.
    void connect(const std::string& who, const TestServer& other) { clients_.try_emplace(who, other); }

    void run(const fs::path& recording) {
        for (const std::string& line : lines_of(recording)) {
            SCOPED_TRACE(line);
            const std::string who = line.substr(0, line.find(' '));
            const std::string text = filled_in(line.substr(who.size() + 3));
            if (line[who.size() + 1] == '>') {
                say(who, text);
            } else {
                const Json wanted = Json::parse(text);
                const Json heard = who == "http" ? response_ : next_like(wanted, clients_.at(who));
                ASSERT_TRUE(covers(heard, wanted)) << heard;
            }
        }
    }

private:
    void say(const std::string& who, const std::string& text) {
        if (who != "http") return clients_.try_emplace(who, server_).first->second.send(text);
        const HttpResponse response = http_get(server_.port(), text);
        response_ = {{"status", response.status}, {"body", response.body}};
        if (response.body.starts_with('{')) response_["body"] = Json::parse(response.body);
    }

    /// Unnumbered events that were not recorded may come in between.
    static Json next_like(const Json& wanted, Client& client) {
        for (;;) {
            Json message = client.read();
            const Json& type = message["type"];
            if (type == wanted["type"] || type == "ok" || type == "error" || message.contains("seq")) return message;
        }
    }

    std::string filled_in(std::string text) const {
        for (const auto& [placeholder, value] : ids_) {
            for (auto at = text.find(placeholder); at != std::string::npos; at = text.find(placeholder)) {
                text.replace(at, placeholder.size(), value);
            }
        }
        return text;
    }

    /// An object may have gained fields. All else must be the same.
    bool covers(const Json& heard, const Json& wanted) {
        if (wanted == "<number>") return heard.is_number();
        if (wanted == "<text>") return heard.is_string();
        if (wanted.is_string() && wanted.get<std::string>().starts_with("<id")) {
            return heard.is_string() && ids_.try_emplace(wanted, heard).first->second == heard.get<std::string>();
        }
        if (!wanted.is_structured()) return heard == wanted;
        if (heard.type() != wanted.type() || (wanted.is_array() && heard.size() != wanted.size())) return false;
        bool all = true;
        for (const auto& [key, value] : wanted.items()) {
            const Json::json_pointer part{"/" + key};
            all = all && heard.contains(part) && covers(heard[part], value);
        }
        return all;
    }

    const TestServer& server_;
    std::map<std::string, Client> clients_;
    std::map<std::string, std::string> ids_;
    Json response_;
};

fs::path released(int number) { return fs::path{GOBANG_SOURCE} / "tests/server/released" / std::to_string(number); }

/// The last folder that has this file.
fs::path newest_with(const std::string& file) {
    fs::path newest;
    for (int number = 1; exists(released(number)); ++number) {
        if (exists(released(number) / file)) newest = released(number);
    }
    return newest;
}

void expect_club_to_go_on(const TestServer& server, const fs::path& release) {
    EXPECT_THAT(Socket{server.port()}.start_tls(), HasSubstr(lines_of(release / "fingerprint.txt").at(0)));
    Replay{server}.run(release / "resumed.txt");
}

class Release : public WithServer, public testing::WithParamInterface<int> {
public:
    explicit Release(const Arguments& flags = {}) : WithServer{flags} {}

    void restart_on_its_file() {
        ASSERT_EQ(server.stop(), 0);
        fs::copy_file(folder / "gobang.db", server.data() / "gobang.db", fs::copy_options::overwrite_existing);
        server.start();
    }

    const fs::path folder = released(GetParam());
};

TEST_P(Release, ItsConversationStillHolds) { Replay{server}.run(folder / "conversation.txt"); }

TEST_P(Release, ItsDatabaseOpensWholeAndItsGamesGoOn) {
    restart_on_its_file();
    expect_club_to_go_on(server, folder);
}

class PostgresRelease : public Release {
public:
    PostgresRelease() : Release{{"--database", ""}} {}
};

TEST_P(PostgresRelease, ItsFileMovesThereWholeAndItsGamesGoOn) {
    restart_on_its_file();
    ASSERT_EQ(server.stop(), 0);
    const std::string url = shared_postgres().fresh_database();
    ASSERT_EQ(server.admin({"copy-to", url}).err, "");
    expect_club_to_go_on(TestServer{{"--database", url}}, folder);
}

/// The URL of a new database that holds the folder's dump.
std::string restored_dump(const fs::path& release) {
    static int count = 0;
    const std::string name = "restored" + std::to_string(++count);
    const std::string shared = shared_postgres().fresh_database();
    psql(shared, "CREATE DATABASE " + name);
    std::string url = shared.substr(0, shared.rfind('/') + 1) + name;
    psql(url, contents(release / "postgres.sql"));
    return url;
}

TEST(PostgresDump, OfFormat1OpensWholeAndItsGamesGoOn) {
    expect_club_to_go_on(TestServer{{"--database", restored_dump(released(5))}}, released(3));
    expect_club_to_go_on(TestServer{{"--database", restored_dump(released(6))}}, released(6));
}

TEST(PostgresDump, TheNewestIsInTodaysFormat) {
    const std::string today = shared_postgres().fresh_database();
    const TestServer server{{"--database", today}};
    const std::string format = "SELECT version FROM gobang_format";
    EXPECT_EQ(psql(restored_dump(newest_with("postgres.sql")), format), psql(today, format));
}

#if WITH_NATS
TEST(PostgresClusterRelease, ItsTakeoverAndItsMetricsStillHold) {
    const TestNats nats;
    Arguments flags = nats.flags_for(shared_postgres().fresh_database());
    flags.insert(flags.end(), {"--grace", "0", "--metrics"});
    TestServer owner{flags};
    const TestServer heir{flags};
    const auto metrics = [](const TestServer& server) { return http_get(server.port(), "/metrics").body; };
    for (const TestServer* server : {&std::as_const(owner), &heir})
        ASSERT_TRUE(eventually([&] { return metrics(*server).find("\ngobang_links 1\n") != std::string::npos; }));

    Replay replay{heir};
    replay.connect("ada", owner);
    ASSERT_NO_FATAL_FAILURE(replay.run(released(6) / "cluster.txt"));
    ASSERT_EQ(owner.stop(), 0);
    replay.run(released(6) / "takeover.txt");
    for (const std::string& metric : lines_of(released(6) / "metrics.txt"))
        EXPECT_THAT(metrics(heir), HasSubstr("# TYPE " + metric + "\n"));
}
#endif

/// The types of the requests that some recording has granted, and of the messages that it has from the server.
struct RecordedTypes {
    std::set<std::string> granted;
    std::set<std::string> heard;

    void add(const fs::path& recording) {
        std::map<std::string, std::string> asked;
        for (const std::string& line : lines_of(recording)) {
            const std::string who = line.substr(0, line.find(' '));
            if (who == "http" || line.find('{') == std::string::npos) continue;
            const Json message = Json::parse(line.substr(who.size() + 3), nullptr, false);
            const std::string type = message.is_object() ? message.value("type", "") : "";
            if (line[who.size() + 1] == '>') {
                asked[who] = type;
            } else {
                heard.insert(type);
                if (type == "ok") granted.insert(asked[who]);
            }
        }
    }
};

TEST(Recordings, HaveEveryRequestAndEventOfTheSchema) {
    RecordedTypes recorded;
    for (const auto& file : fs::recursive_directory_iterator{released(1).parent_path()}) {
        if (file.path().extension() == ".txt") recorded.add(file);
    }
    const Json definitions = Json::parse(contents(GOBANG_SOURCE "/protocol/schema.json"))["definitions"];
    for (const auto& [name, definition] : definitions.items()) {
        const bool is_request = name.ends_with("_request");
        if (!is_request && !name.ends_with("_event")) continue;
        const Json& type = definition.at("properties").at("type");
        for (const Json& each : type.contains("const") ? Json::array({type["const"]}) : type.at("examples"))
            EXPECT_THAT(is_request ? recorded.granted : recorded.heard, testing::Contains(each.get<std::string>()));
    }
}

std::vector<std::string> first_column(const fs::path& database, const std::string& query) {
    std::vector<std::string> values;
    const auto keep = [](void* list, int /*columns*/, char** row, char** /*names*/) {
        static_cast<std::vector<std::string>*>(list)->emplace_back(row[0]);
        return 0;
    };
    EXPECT_EQ(sqlite3_exec(execute_sql(database, "").get(), query.c_str(), keep, &values, nullptr), SQLITE_OK) << query;
    return values;
}

TEST(Recordings, TheNewestDatabaseIsInTodaysFormatWithRowsInEveryTable) {
    TestServer server{{"--database", ""}};
    ASSERT_EQ(server.stop(), 0);
    const fs::path today = server.data() / "gobang.db";
    const fs::path recorded = server.data() / "recorded.db";
    fs::copy_file(newest_with("gobang.db") / "gobang.db", recorded);
    EXPECT_EQ(first_column(recorded, "PRAGMA user_version"), first_column(today, "PRAGMA user_version"));
    for (const std::string& table : first_column(today, "SELECT name FROM sqlite_schema WHERE type = 'table'"))
        EXPECT_THAT(first_column(recorded, "SELECT 1 FROM " + table), Not(testing::IsEmpty())) << table;
}

class ReleaseWithFlags : public Release {};

TEST_P(ReleaseWithFlags, ItsFlagsAndCommandsAreStillThere) {
    const std::string help = run({program("gobang-server"), "--help"}).out + server.admin({"--help"}).out;
    for (const std::string& word : lines_of(folder / "flags.txt")) {
        EXPECT_THAT(help, testing::ContainsRegex("[ ,:]" + word + "[ ,)]"));
    }
}

INSTANTIATE_TEST_SUITE_P(Each, Release, testing::Values(1, 2, 3, 4, 6), testing::PrintToStringParamName());
INSTANTIATE_TEST_SUITE_P(Each, PostgresRelease, testing::Values(1, 2, 3, 4, 6), testing::PrintToStringParamName());
INSTANTIATE_TEST_SUITE_P(Each, ReleaseWithFlags, testing::Values(1, 2, 4, 5), testing::PrintToStringParamName());

}  // namespace
}  // namespace gobang::test

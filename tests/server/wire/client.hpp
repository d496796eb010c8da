#pragma once

#include <deque>
#include <string>

#include <gmock/gmock.h>

#include "tests/server/wire/schema.hpp"
#include "tests/support/channel.hpp"
#include "tests/support/eventually.hpp"
#include "tests/support/server.hpp"

namespace gobang::test {

using testing::HasSubstr;
using testing::Not;

inline const std::string black_wins = "h8 a1 i8 a3 j8 a5 k8 a7 l8";

/// A client written from the protocol's README. All that it hears, and each request that succeeds, must fit the schema.
class Client {
public:
    explicit Client(Socket connection) : socket{std::move(connection)} {}
    explicit Client(const TestServer& server) : socket{Socket{server.port()}} {}

    /// From here on it speaks WebSocket.
    Client& upgrade(const std::string& headers = "");
    /// Keeps the name and the token.
    Client& hello(const Json& credentials);
    /// Signs in again on a new connection.
    Client& come_back(const TestServer& server);
    /// From here on it checks no schema, and drops events unread while it waits for a reply. It can then be used on any
    /// thread.
    void go_in_bulk() { checks_schema = keeps_events_ = false; }

    void send(const std::string& message) { socket.send(message); }
    Json read();
    /// Keeps the events that come before it.
    Json reply();
    Json ask(const std::string& type, const Json& fields = Json::object());
    /// Throws at a refusal.
    Json ok(const std::string& type, const Json& fields = Json::object());
    /// "ok", or the error's code.
    std::string verdict(const std::string& type, const Json& fields = Json::object());
    /// The next event of that type. Earlier ones of other types are dropped.
    Json event(const std::string& type);

    Channel socket;
    std::deque<Json> events;
    std::string name;
    std::string token;
    /// Off for bulk traffic and on other threads.
    bool checks_schema = true;

private:
    int last_id_ = 0;
    bool keeps_events_ = true;
};

Client player(const TestServer& server, const std::string& name);

/// Two players in a new room. Their names stay with the colours that they had at first.
class Table {
public:
    Table(Client first, Client second, const Json& settings = Json::object());
    /// With new players.
    explicit Table(const TestServer& server, const std::string& moves = "", const Json& settings = Json::object());

    /// Each by whoever's turn it is.
    void play(const std::string& moves);
    Json state();
    Client& holder_of(const std::string& color);
    /// Returns the offer's id.
    Json offer(Client& by, const std::string& kind);
    Json agree(Client& by, const std::string& kind);
    /// Both come back on new connections.
    Json reseat(const TestServer& server);
    /// These fields, and the room's code.
    Json here(Json fields = Json::object()) const;

    Client black;
    Client white;
    std::string room;
};

/// A test with a server, which has to end cleanly afterwards. That is also when sanitizers have their say.
class WithServer : public testing::Test {
public:
    explicit WithServer(const Arguments& flags = {}) : server{flags} {}
    void TearDown() override { EXPECT_EQ(server.stop(), 0) << server.log(); }

    TestServer server;
};

/// One field of each object in a list.
Json column(const Json& list, const std::string& field);
/// "h8 i9" as a list.
Json list_of(const std::string& words);

}  // namespace gobang::test

#include "tests/client/tables.hpp"
#include "tests/support/nats.hpp"
#include "tests/support/postgres.hpp"

namespace gobang::client {
namespace {

/// They share a database, but each has a NATS of its own.
struct DeafServers {
    std::string database = test::shared_postgres().fresh_database();
    test::TestNats near;
    test::TestNats far;
};

class BetweenServers : protected DeafServers, public WithServer {
protected:
    BetweenServers() : WithServer{near.flags_for(database)} {}
};

TEST_F(BetweenServers, ATableOutlastsARoomThatIsOutOfReach) {
    Session& session = connect({.name = "ada"});
    const OnlineTable table{session, protocol::Create{}};
    ASSERT_TRUE(soon([&] { return table.stage() == OnlineTable::Stage::present; }));
    test::TestServer heir{far.flags_for(database)};
    server.stop();
    ASSERT_TRUE(soon([&] { return heir.log().find("inherited") != std::string::npos; }));
    server.start();

    ASSERT_TRUE(soon([&] { return session.online(); }));
    ASSERT_TRUE(soon([&] { return !session.online() || table.stage() == OnlineTable::Stage::gone; }));
    heir.stop();
    const OnlineTable bob{connect({.name = "bob"}), protocol::Join{table.state().room}};
    EXPECT_TRUE(soon([&] { return table.state().status == Status::playing; }));
}

}  // namespace
}  // namespace gobang::client

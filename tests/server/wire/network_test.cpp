// Two machines on one cable, each a network namespace. Nothing here reaches a real network.

#include <arpa/inet.h>
#include <fcntl.h>
#include <sched.h>
#include <unistd.h>

#include "protocol/discovery.hpp"
#include "tests/server/wire/client.hpp"

namespace gobang::test {
namespace {

class TwoMachines : public testing::Test {
public:
    void SetUp() override {
        home_ = current_namespace();
        for (int* machine : {&server_machine, &client_machine}) {
            if (::unshare(CLONE_NEWNET) != 0) GTEST_SKIP() << "this user cannot make network namespaces";
            *machine = current_namespace();
        }
        const std::string far_end = "/proc/" + std::to_string(::getpid()) + "/fd/" + std::to_string(server_machine);
        if (run({"ip", "link", "add", "cable", "type", "veth", "peer", "cable", "netns", far_end}).status != 0) {
            GTEST_SKIP() << "this kernel has no veth";
        }
        plug_in(client_machine, "2");
        plug_in(server_machine, "1");
        server.emplace(
            Arguments{program("gobang-server"), "--port", "7000", "--data", folder_.path(), "--server-name", "棋社"});
        ASSERT_TRUE(eventually([&] { return server->out().ends_with('\n'); }));
    }
    void TearDown() override {
        ::setns(home_, CLONE_NEWNET);
        for (const int each : {home_, server_machine, client_machine}) ::close(each);
    }

    /// Sockets and processes made from now on are on that machine.
    static void go_to(int machine) { ASSERT_EQ(::setns(machine, CLONE_NEWNET), 0); }
    static void ip(const std::string& commands) { ASSERT_EQ(run({"ip", "-batch", "-"}, {}, commands).status, 0); }

    int server_machine = -1;
    int client_machine = -1;
    std::optional<Process> server;

private:
    static int current_namespace() { return ::open("/proc/thread-self/ns/net", O_RDONLY | O_CLOEXEC); }
    /// With a private address and one that is not.
    static void plug_in(int machine, const std::string& number) {
        go_to(machine);
        ip("link set lo up\nlink set cable up\naddr add 10.55.0." + number + "/24 dev cable\naddr add 192.0.2." +
           number + "/24 dev cable\n");
    }

    TempFolder folder_;
    int home_ = -1;
};

class Asker {
public:
    Asker() {
        const int yes = 1;
        ::setsockopt(fd_, SOL_SOCKET, SO_BROADCAST, &yes, sizeof yes);
    }
    Asker(const Asker&) = delete;
    Asker& operator=(const Asker&) = delete;
    ~Asker() { ::close(fd_); }

    void broadcast(const char* network, const std::string& packet) const {
        const sockaddr_in all{AF_INET, htons(protocol::default_port), {inet_addr(network)}, {}};
        ::sendto(fd_, packet.data(), packet.size(), 0, reinterpret_cast<const sockaddr*>(&all), sizeof all);
    }
    /// Empty if none has come.
    std::string answer() const {
        std::string packet(2000, '\0');
        packet.resize(std::max<ssize_t>(::recv(fd_, packet.data(), packet.size(), MSG_DONTWAIT), 0));
        return packet;
    }

private:
    int fd_ = ::socket(AF_INET, SOCK_DGRAM | SOCK_CLOEXEC, 0);
};

TEST_F(TwoMachines, DiscoveryAnswersOnlyAFullQuestionFromAPrivateAddress) {
    go_to(client_machine);
    const std::string question = protocol::discovery_question();
    const Asker outsider;
    const Asker terse;
    const Asker neighbour;
    std::string answer;
    // The server takes packets in order, so an answer to the first two would be here before the third's.
    ASSERT_TRUE(eventually([&] {
        answer = neighbour.answer();
        outsider.broadcast("192.0.2.255", question);
        terse.broadcast("10.55.0.255", question.substr(0, 200));
        neighbour.broadcast("10.55.0.255", question);
        return !answer.empty();
    }));
    EXPECT_EQ(Json::parse(answer),
              (Json{{"type", "server"}, {"name", "棋社"}, {"port", 7000}, {"players", 0}, {"locked", false}}));
    EXPECT_EQ(outsider.answer(), "");
    EXPECT_EQ(terse.answer(), "");
}

TEST_F(TwoMachines, OnlyTheHostIsToldTheLinkForNeighbours) {
    EXPECT_EQ(Client{Socket{7000}}.ok("hello", {{"name", "host"}})["lan_url"], "http://10.55.0.1:7000");
    EXPECT_EQ(Client{Socket{7000}}.ok("addresses")["lan_url"], "http://10.55.0.1:7000");
    Client proxied{Socket{7000}};
    EXPECT_FALSE(
        proxied.upgrade("X-Forwarded-For: 192.0.2.7\r\n").ok("hello", {{"name", "proxied"}}).contains("lan_url"));
    go_to(client_machine);
    Client far{Socket{7000, "10.55.0.1"}};
    EXPECT_FALSE(far.ok("addresses").contains("lan_url"));
    EXPECT_FALSE(far.ok("hello", {{"name", "far"}}).contains("lan_url"));
}

TEST_F(TwoMachines, PlayersWhoseCableIsPulledGoOfflineInTheOrderOfTheirLastWord) {
    Client near{Socket{7000}};
    go_to(client_machine);
    Client far{Socket{7000, "10.55.0.1"}};
    Client later{Socket{7000, "10.55.0.1"}};
    go_to(server_machine);
    Client idle{Socket{7000}};
    idle.ok("ping");
    Table table{near.hello({{"name", "near"}}), far.hello({{"name", "far"}})};
    later.hello({{"name", "later"}}).ok("join", {{"room", table.black.ok("create")["state"]["room"]}});
    table.play("h8 i9");
    std::this_thread::sleep_for(std::chrono::seconds{5});
    later.ok("ping");
    go_to(client_machine);
    ip("addr flush dev cable\n");

    // What is sent to a dead peer must not win it more time.
    std::this_thread::sleep_for(std::chrono::seconds{15});
    table.black.ok("move", table.here({{"at", "j10"}}));
    table.black.events.clear();
    const Json first = table.black.event("presence");
    EXPECT_EQ(first["room"], table.room);
    EXPECT_EQ(first["white"]["online"], false);
    EXPECT_EQ(table.black.event("presence")["white"]["name"], "later");
    EXPECT_EQ(idle.verdict("ping"), "ok");
}

}  // namespace
}  // namespace gobang::test

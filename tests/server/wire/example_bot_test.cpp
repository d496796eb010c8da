// The bot in the protocol's README, exactly as it stands there.

#include "tests/server/wire/client.hpp"

namespace gobang::test {
namespace {

class ExampleBot : public WithServer {
public:
    ExampleBot() {
        const std::string readme = contents(GOBANG_SOURCE "/protocol/README.md");
        const std::string fence = "```python\n";
        const std::size_t start = readme.find(fence) + fence.size();
        source = readme.substr(start, readme.find("```", start) - start);
        std::ofstream{folder / "bot.py"} << source;
    }

    Arguments command(const std::string& name) const {
        return {"env", "--chdir", folder.path(), "python3", "bot.py", "127.0.0.1", std::to_string(server.port()), name};
    }

    TempFolder folder;
    std::string source;
};

TEST_F(ExampleBot, PlaysItselfToTheEnd) {
    EXPECT_EQ(std::ranges::count(source, '\n'), 40);
    Process first{command("Robot")};
    const Finished second = run(command("机器人"));
    ASSERT_EQ(second.status, 0) << second.err;
    EXPECT_EQ(first.wait(), 0) << first.err();
    EXPECT_EQ(Client{server}.ok("games")["games"][0]["result"], Json::parse(second.out));
    EXPECT_EQ(Client{server}.ok("leaderboard", {{"bots", true}})["entries"].size(), 2U);
}

TEST_F(ExampleBot, ReturnsToItsSeatAndBeatsACarelessPerson) {
    Client person = player(server, "ada");
    const Json room = person.ok("create")["state"]["room"];
    const auto play = [&](const char* at) {
        person.ok("move", {{"room", room}, {"at", at}});
        while (person.event("moved")["color"] != "white") {
        }
    };
    {
        const Process killed{command("Robot")};
        person.event("started");
        play("a1");
    }
    Process bot{command("Robot")};
    for (const char* at : {"a15", "o1", "o15", "a8"}) play(at);
    EXPECT_EQ(person.event("ended")["state"]["result"]["winner"], "white");
    EXPECT_EQ(bot.wait(), 0) << bot.err();
}

}  // namespace
}  // namespace gobang::test

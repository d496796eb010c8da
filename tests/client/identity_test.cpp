// A name is not lost, and a server is not taken for another.
#include "client/core/net/room_link.hpp"
#include "client/core/view/listings.hpp"
#include "tests/client/certificates.hpp"
#include "tests/client/tables.hpp"

namespace gobang::client {
namespace {

class Names : public WithServer {
protected:
    Keyring keyring() const { return Keyring{devices / "desk"}; }
    std::optional<std::string> token_of(const std::string& name) const {
        return keyring().token(address(), name).value();
    }
    std::optional<std::string> claim_of(const std::string& name) const {
        return keyring().claim(address(), name).value();
    }

    /// The server makes the player, and the program ends before it has read the reply.
    void lose_first_reply(const std::string& name) {
        Session doomed{{.server = address(), .name = name}, keyring(), Wake{}};
        ASSERT_TRUE(test::eventually([&] {
            doomed.poll(Instant::clock::now());
            return !doomed.settled();
        }));
        ASSERT_TRUE(test::eventually([&] { return server.log().find("new player") != std::string::npos; }));
        ASSERT_FALSE(token_of(name));
    }

    test::Finished cli(test::Arguments words, const std::string& input = "") const {
        words.insert(words.end(), {"--server", server.address()});
        return test::run(test::cli(words), {{"XDG_DATA_HOME", devices / "terminal"}}, input);
    }
};

TEST_F(Names, OutliveALostFirstReplyEvenThroughABan) {
    lose_first_reply("ada");
    ASSERT_EQ(server.admin({"ban", "ada"}).status, 0);
    EXPECT_EQ(connect({.name = "ada"}).trouble().code, Code::banned);
    ASSERT_EQ(server.admin({"unban", "ada"}).status, 0);
    EXPECT_EQ(connect({.name = "ada", .bot = true}).trouble().code, Code::name_taken);
    EXPECT_TRUE(connect({.name = "ada"}).online());
    EXPECT_TRUE(token_of("ada"));
    EXPECT_FALSE(claim_of("ada"));
}

TEST_F(Names, ARefusedOneLeavesTheKeyringAsItWas) {
    connect({.name = "ada"}, "laptop");
    ASSERT_TRUE(keyring().keep_token(address(), "ada", "good-again-after-a-restore"));
    EXPECT_EQ(connect({.name = "ada"}).trouble().code, Code::name_taken);
    EXPECT_EQ(token_of("ada"), "good-again-after-a-restore");
    EXPECT_FALSE(claim_of("ada"));
}

TEST_F(Names, ComeBackAfterABan) {
    const std::string player = connect({.name = "ada"}).me().player;
    ASSERT_EQ(server.admin({"ban", "ada"}).status, 0);
    EXPECT_EQ(connect({.name = "ada"}).trouble().code, Code::banned);
    ASSERT_EQ(server.admin({"unban", "ada"}).status, 0);
    EXPECT_EQ(connect({.name = "ada"}).me().player, player);
}

TEST_F(Names, ARenameReachesAnOpenSession) {
    Session& open = connect({.name = "ada"});
    ASSERT_EQ(server.admin({"rename", "ada", "bo"}).status, 0);
    ASSERT_TRUE(soon([&] { return open.me().name == "bo"; }));
    EXPECT_EQ(open.login_name(), "bo");
    EXPECT_THAT(open.take_warning().value(), testing::HasSubstr("ada has been renamed to bo"));
    EXPECT_EQ(token_of("bo"), open.me().token);
}

TEST_F(Names, AnOldOneLeadsToTheNewWithANoticeUnlessAPasswordIsGiven) {
    const std::string player = connect({.name = "ada"}).me().player;
    sessions.clear();
    ASSERT_EQ(server.admin({"rename", "ada", "bo"}).status, 0);
    for (int time = 0; time < 2; ++time) {
        Session& session = connect({.name = "ada"});
        EXPECT_EQ(session.login_name(), "bo");
        EXPECT_THAT(session.take_warning().value(), testing::HasSubstr("You are signed in as bo"));
    }
    Session& heir = connect({.name = "ada"}, "laptop");
    ASSERT_TRUE(ask(heir, protocol::SetPassword{"correct horse"}));
    EXPECT_EQ(connect({.name = "ada", .password = "correct horse"}).me().player, heir.me().player);
    EXPECT_EQ(connect({.name = "bo"}).me().player, player);
}

TEST_F(Names, ARenameDoesNotWriteOverAnotherPlayersToken) {
    const std::string first = connect({.name = "ada"}).me().player;
    const std::string second = connect({.name = "bo"}).me().player;
    sessions.clear();
    ASSERT_EQ(server.admin({"rename", "bo", "cy"}).status, 0);
    ASSERT_EQ(server.admin({"rename", "ada", "bo"}).status, 0);
    EXPECT_EQ(connect({.name = "ada"}).login_name(), "ada");
    EXPECT_EQ(connect({.name = "bo"}).me().player, second);
    EXPECT_EQ(connect({.name = "ada"}).login_name(), "bo");
    EXPECT_EQ(connect({.name = "bo"}).me().player, first);
    EXPECT_EQ(connect({.name = "cy"}).me().player, second);
}

TEST_F(Names, SigningOutRevokesTheToken) {
    Session& session = connect({.name = "ada"});
    ASSERT_TRUE(Keyring{devices / "copy"}.keep_token(address(), "ada", session.me().token));
    ASSERT_TRUE(ask(session, protocol::SignOut{}));
    EXPECT_TRUE(session.trouble().signed_out);
    EXPECT_FALSE(token_of("ada"));
    EXPECT_EQ(connect({.name = "ada"}, "copy").trouble().code, Code::name_taken);
}

TEST_F(Names, TheTerminalSignsOutOnlyAKnownOneAndWarnsFirst) {
    EXPECT_THAT(cli({"sign-out", "--name", "ada"}).err, testing::HasSubstr("is not signed in as ada"));
    ASSERT_EQ(cli({"play", "--name", "ada"}, "quit\n").status, 0);
    EXPECT_THAT(cli({"sign-out", "--name", "ada"}).err, testing::HasSubstr("ada has no password"));
    EXPECT_EQ(cli({"sign-out", "--name", "ada", "--force"}).out, "ada is signed out on this device.\n");
    EXPECT_EQ(cli({"games", "--name", "ada"}).status, 1);
}

TEST(Listings, MarkAPrivateGameAndGiveABannedPlayerNoRank) {
    protocol::GameList list;
    list.games.emplace_back().is_private = true;
    EXPECT_THAT(listing_of(list).rows.at(0), testing::Contains(testing::EndsWith("Private")));
    protocol::Profile profile;
    profile.ratings.emplace_back().rank = 3;
    profile.banned = true;
    EXPECT_EQ(listing_of(profile).rows.at(0).at(0), "-");
}

TEST(RoomLinks, AreOnesThatAFriendCanOpen) {
    protocol::Welcome welcome;
    EXPECT_EQ(room_link({"club.example"}, welcome, true, "K7"), "https://club.example:5515/r/K7");
    welcome.addresses.lan_url = "http://192.0.2.7:5515";
    EXPECT_EQ(room_link({"127.example"}, welcome, false, "K7"), "http://127.example:5515/r/K7");
    for (const char* host : {"localhost", "127.0.0.1", "::1"}) {
        EXPECT_EQ(room_link({host}, welcome, true, "K7"), "http://192.0.2.7:5515/r/K7");
        EXPECT_EQ(address_for_friends({host}, welcome).host, "192.0.2.7");
    }
    welcome.addresses.public_url = "https://club.example/";
    EXPECT_EQ(room_link({"localhost"}, welcome, false, "K7"), "https://club.example/r/K7");
}

TEST(Certificates, AFlawedOneIsNotPinnedUnasked) {
    struct Case {
        const char* subject;
        int days;
        bool authority_is_known;
        const char* flaw;
    };
    const std::vector<Case> cases{{"IP:127.0.0.1", 1, true, nullptr},
                                  {"IP:127.0.0.1", 1, false, nullptr},
                                  {"DNS:other.example", 1, true, "another host"},
                                  {"DNS:other.example", 1, false, "another host"},
                                  {"IP:127.0.0.1", -1, true, "has expired"}};
    for (const auto& [subject, days, authority_is_known, flaw] : cases) {
        const test::TempFolder folder;
        const test::TestServer server{test::issue_certificate(folder, subject, days)};
        test::Environment device{{"XDG_DATA_HOME", folder / "device"}};
        if (authority_is_known) device["SSL_CERT_FILE"] = folder / "authority.pem";
        const test::Arguments rooms = test::cli({"rooms", "--server", server.address()});
        const auto first = test::run(rooms, device);
        ASSERT_EQ(first.status, flaw ? 1 : 0) << subject << first.err;
        if (!flaw) continue;
        EXPECT_THAT(first.err, testing::HasSubstr(flaw));
        EXPECT_FALSE(std::filesystem::exists(folder / "device"));
        test::Arguments accepting = rooms;
        accepting.push_back("--accept-key=" + first.err.substr(first.err.rfind(' ') + 1, 64));
        EXPECT_EQ(test::run(accepting, device).status, 0);
        EXPECT_EQ(test::run(rooms, device).status, 0);
    }
}

}  // namespace
}  // namespace gobang::client

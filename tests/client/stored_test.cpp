#include "client/core/storage/stored.hpp"

#include <gmock/gmock.h>

#include "client/core/net/keyring.hpp"
#include "client/core/tables/local_table.hpp"
#include "client/desktop/preferences.hpp"
#include "tests/support/temp_folder.hpp"

namespace gobang::client {
namespace {

using desktop::Preferences;

class Stored : public testing::Test {
protected:
    void write(std::string_view content) const { ASSERT_TRUE(replace_file(path, content)); }

    test::TempFolder folder;
    std::filesystem::path path = folder / "file.json";
};

TEST_F(Stored, PreferencesComeBackAsTheyWere) {
    EXPECT_EQ(load<Preferences>(path).value(), std::nullopt);
    const Preferences chosen{.language = Language::zh,
                             .music = false,
                             .name = "小明 \"=1\"",
                             .servers = {"a", "b:7"},
                             .variant = {19, Rule::renju, Opening::rif},
                             .clock = TimeControl{Millis{5000}, Millis{1}}};
    ASSERT_TRUE(save(path, chosen));
    EXPECT_EQ(load<Preferences>(path).value(), chosen);
}

TEST_F(Stored, AnEditorMayAddAMarkAndLineEndsAndLeaveFieldsOut) {
    write("\xEF\xBB\xBF{\r\n  \"version\": 1,\r\n  \"music_volume\": 5, \"unknown\": 1\r\n}\r\n");
    EXPECT_EQ(load<Preferences>(path).value(), Preferences{.music_volume = 5});
}

TEST_F(Stored, EachBadFileIsSetAsideWholeAndTheCauseIsNamed) {
    const std::initializer_list<std::array<const char*, 3>> cases{
        {R"({"version":1,"mus)", "not a JSON object", ".damaged"},
        {R"({"version":1,"music_volume":101})", "music_volume", ".damaged-2"},
        {R"({"version":2})", "later version", ".newer"},
    };
    for (const auto& [content, cause, suffix] : cases) {
        write(content);
        const std::string aside = path.string() + suffix;
        EXPECT_THAT(load<Preferences>(path).error(),
                    testing::AllOf(testing::HasSubstr(cause), testing::HasSubstr(aside)));
        EXPECT_EQ(test::contents(aside), content);
        EXPECT_FALSE(exists(path));
    }
}

TEST_F(Stored, AFileThatAppearsAfterTheLoadIsNotWrittenOverEither) {
    write(R"({"version":2})");
    EXPECT_THAT(save(path, Preferences{.level = 7}).error(), testing::HasSubstr("file.json.newer"));
    EXPECT_EQ(test::contents(folder / "file.json.newer"), R"({"version":2})");
    EXPECT_EQ(load<Preferences>(path).value(), Preferences{.level = 7});

    LocalTable table{{}, {}, {folder / "game", {}}};
    table.submit(command::Play{Move{Point{}}});
    ASSERT_TRUE(replace_file(folder / "game", "{"));
    table.submit(command::Resign{});
    EXPECT_THAT(table.take_remark().value().text, testing::HasSubstr("game.damaged"));
    EXPECT_EQ(test::contents(folder / "game.damaged"), "{");
}

TEST_F(Stored, AGameOfVersionOneOpensUnlessItIsIllegal) {
    const std::string start = R"({"type":"local_game","version":1,"size":9,"rule":"caro","opening":"swap1",
        "choices":[{"ply":1,"option":"black"}],"black":"second","score":{"black":2,"white":1,"draws":0},"moves":)";
    write(start + R"(["e5","e6"]})");
    const LocalTable table{load<LocalGame>(path).value().value()};
    EXPECT_EQ(table.state().moves.size(), 2);
    EXPECT_EQ(table.state().seats.black->name, "Player 2");
    EXPECT_EQ(table.state().score.wins.black, 2);

    write(start + R"(["e5","e5"]})");
    EXPECT_THAT(load<LocalGame>(path).error(), testing::HasSubstr("e5"));
}

TEST_F(Stored, TokensAreKeptPerServerAndNameForTheOwnerAlone) {
    const Address server{"club.example"};
    ASSERT_TRUE(Keyring{folder.path()}.keep_token(server, "Ada", "one"));
    ASSERT_TRUE(Keyring{folder.path()}.keep_token(server, "../bob", "two"));

    const Keyring keyring{folder.path()};
    EXPECT_EQ(keyring.token(server, " ADA ").value(), "one");
    EXPECT_EQ(keyring.token(server, "../bob").value(), "two");
    EXPECT_EQ(keyring.token({"club.example", 7}, "Ada").value(), std::nullopt);
#ifndef _WIN32
    using std::filesystem::perms;
    for (const auto& file : std::filesystem::directory_iterator{folder.path()}) {
        EXPECT_EQ(file.status().permissions(), perms::owner_read | perms::owner_write);
    }
#endif
}

}  // namespace
}  // namespace gobang::client

#include "protocol/codec.hpp"

#include <gmock/gmock.h>

#include "protocol/discovery.hpp"
#include "protocol/plain_move.hpp"

namespace gobang::protocol {
namespace {

using testing::HasSubstr;

TEST(Codec, ABadRequestIsRefusedWithItsCause) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"{oops", "at byte 2"},
        {"[]", "JSON object"},
        {"{\"type\":\"\xff\"}", "UTF-8"},
        {std::string{"{\"type\":\"ping\"}\0x", 17}, "at byte 16"},
        {R"({"type":"ping","x":1e999})", "number that is too large"},
        {R"({"id":1})", R"("type" is missing)"},
        {R"({"type":7})", R"("type" must be a string)"},
        {R"({"type":"ping","id":[]})", R"("id" must be)"},
        {R"({"type":"ping","id":1.5})", R"("id" must be)"},
        {R"({"type":"create","size":23})", R"("size" must be a whole number from 5 to 22)"},
        {R"({"type":"create","size":4294967311})", R"("size")"},
        {R"({"type":"create","size":true})", R"("size")"},
        {R"({"type":"create","rule":"chess"})", "one of freestyle, standard, renju, caro"},
        {R"({"type":"create","rated":1})", "true or false"},
        {R"({"type":"create","clock":60})", R"("clock" must be an object)"},
        {R"({"type":"create","clock":{"initial_ms":999}})", R"("clock.initial_ms" must be)"},
        {R"({"type":"create","start":["h8","x"]})", R"("start[1]" must be a point)"},
        {R"({"type":"move","room":"A","at":null})", R"("at" is missing)"},
        {R"({"type":"move","room":"A","at":"h8","seq":-1})", R"("seq")"},
        {R"({"type":"set_password","password":"七个字符的密码"})", "8 to 256 characters"},
        {R"({"type":"rooms","limit":0})", "from 1 to 100"},
    };
    for (const auto& [line, cause] : cases) {
        const auto request = decode_request(line).request;
        ASSERT_FALSE(request) << line;
        EXPECT_EQ(request.error().code, Code::bad_request) << line;
        EXPECT_THAT(request.error().message, HasSubstr(cause));
    }
}

TEST(Codec, APlainMoveReadsAsTheFullParserWouldReadIt) {
    const auto verdict = [](const std::string& line) {
        const auto [id, request] = decode_request(line);
        return request ? encode_request(id, *request) : "refused";
    };
    // A tab sends a line through the full parser.
    const auto expect_same = [&](const std::string& line) { EXPECT_EQ(verdict(line), verdict('\t' + line)) << line; };
    for (const std::string line : {R"({"type":"move","id":70,"room":"K7QF2M","at":"h8","seq":123456789012345})",
                                   R"({"at": "PASS", "room": "k7qf2m", "type": "move", "at": "a1"})",
                                   R"({"type":"offer","id":0,"room":"K7QF2M","kind":"rematch","seq":9})"}) {
        EXPECT_TRUE(read_plain_move(line)) << line;
        for (std::size_t at = 0; at <= line.size(); ++at) {
            expect_same(line.substr(0, at));
            expect_same(std::string{line}.erase(at, 1));
            for (int byte = 0; byte < 256; ++byte) {
                expect_same(std::string{line}.insert(at, 1, static_cast<char>(byte)));
            }
        }
    }
}

TEST(Codec, NullMeansAbsentAndUnknownFieldsAreIgnored) {
    const auto request = decode_request(R"({"type":"create","size":19.0,"rule":null,"clock":null,"later":{}})").request;
    EXPECT_EQ(std::get<Create>(request.value()).terms.variant, (Variant{19, Rule::freestyle}));
}

TEST(Codec, ARefusalRepeatsAnyId) {
    for (const std::string id : {"0", "-7", "18446744073709551615", R"("a\"\\\u000a中")"}) {
        const auto decoded = decode_request(R"({"type":"dance","id":)" + id + "}");
        EXPECT_THAT(encode_reply(decoded.id, refuse(decoded.request.error())), HasSubstr("\"id\":" + id + ","));
    }
}

TEST(Codec, NestingIsCountedOutsideStringsOnly) {
    const auto nested = [](int depth) {
        return R"({"type":"ping","s":"[[\"[[","x":)" + std::string(depth - 1, '[') + std::string(depth - 1, ']') + "}";
    };
    EXPECT_TRUE(decode_request(nested(max_nesting)).request);
    EXPECT_EQ(decode_request(nested(max_nesting + 1)).request.error().code, Code::too_large);
}

TEST(Codec, AClientTakesTheStateOfAnEventThatItDoesNotKnow) {
    State state{.room = "K7QF2M", .seq = 4, .rule = Open<Rule>{"pente"}, .moves = {Point{7, 7}, pass_move}};
    state.result = Result{Stone::white, Open<Ending>{"captures"}};
    const std::string line = encode_notice(Changed{Open<Change>{"captured"}, state.room, 4, {}, state});
    const auto changed = std::get<Changed>(std::get<Notice>(decode_incoming(line).value()));
    EXPECT_EQ(changed.change.name(), "captured");
    EXPECT_EQ(changed.state, state);
    EXPECT_TRUE(std::holds_alternative<Unknown>(decode_incoming(R"({"type":"weather"})").value()));
}

TEST(Codec, TheLongestRepliesFitOnALine) {
    std::string name;
    for (int i = 0; i < name_length.max; ++i) name += "𠮷";
    const Sitter sitter{"123456789012", name, false, Millis{86'400'000}, true};
    const RoomSummary room{"K7QF2M7",
                           Status::finished,
                           {sitter, sitter},
                           22,
                           Rule::freestyle,
                           Opening::taraguchi10,
                           false,
                           TimeControl{max_initial_time, max_initial_time},
                           50'000};
    const RatingChange change{1500, 1500};
    const GameSummary game{"123456789012",
                           {name, name},
                           {Stone::black, Ending::five, std::vector(9, Point{21, 21})},
                           22,
                           Rule::freestyle,
                           Opening::taraguchi10,
                           false,
                           484,
                           Timestamp{std::chrono::years{200}},
                           {change, change}};
    const RequestId id = std::string(max_id_length, '\1');
    EXPECT_LE(encode_reply(id, RoomList{std::vector(page_size.max, room), 100'000}).size(), max_line_bytes);
    EXPECT_LE(encode_reply(id, GameList{std::vector(page_size.max, game)}).size(), max_line_bytes);
}

TEST(Discovery, NoAnswerIsLargerThanAQuestion) {
    ServerAnnouncement announcement{std::string(server_name_length.max, '\1'), 65535, 50'000};
    const std::string question = discovery_question();
    EXPECT_LE(encode_announcement(announcement).size(), question.size());
    EXPECT_EQ(decode_announcement(encode_announcement(announcement)).value().name, announcement.name);
    EXPECT_TRUE(is_discovery_question(question));
    EXPECT_FALSE(is_discovery_question(question.substr(0, question.size() - 1)));
}

}  // namespace
}  // namespace gobang::protocol

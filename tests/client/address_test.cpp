#include "client/core/net/address.hpp"

#include <gmock/gmock.h>

namespace gobang::client {
namespace {

TEST(Address, ReadsWhatPeopleType) {
    const std::initializer_list<std::pair<const char*, Address>> cases{
        {"club.example", {"club.example"}},
        {" Club.Example:80\n", {"club.example", 80}},
        {"tcp://10.0.0.2:7/", {"10.0.0.2", 7, false}},
        {"tls://[::1]:7", {"::1", 7}},
        {"fe80::1", {"fe80::1"}},
        {"１９２。168。1。2：5516", {"192.168.1.2", 5516}},
        {"http://192.168.1.2:5516", {"192.168.1.2", 5516}},
        {"HTTP://[::1]:7/r/K7QX2M", {"::1", 7}},
        {"https://club.example/t/K7QX2M?round=2", {"club.example"}},
        {"https://club.example#ticket=a:b", {"club.example"}},
    };
    for (const auto& [text, address] : cases) {
        EXPECT_EQ(parse_address(text), address) << text;
        EXPECT_EQ(parse_address(to_string(address)), address) << text;
    }
}

TEST(Address, RefusesTheRest) {
    for (const char* text : {"", ":80", "a b", "host:", "host:0", "host:65536", "host:8x", "ftp://host",
                             "http:///r/K7QX2M", "host/r", "[::1", "\xff"}) {
        EXPECT_FALSE(parse_address(text)) << text;
    }
    EXPECT_THAT(parse_address("host:http").error(), testing::HasSubstr("“http”"));
}

}  // namespace
}  // namespace gobang::client

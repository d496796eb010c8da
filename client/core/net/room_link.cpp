#include "client/core/net/room_link.hpp"

#include "common/text/unicode.hpp"

namespace gobang::client {
namespace {

bool is_loopback(const std::string& host) {
    return host == "localhost" || host.ends_with(".localhost") || host == "::1" ||
           (host.starts_with("127.") && host.find_first_not_of("0123456789.") == std::string::npos);
}

std::optional<std::string> lan_url_in_place_of(const Address& server, const protocol::Welcome& welcome) {
    return is_loopback(server.host) ? welcome.addresses.lan_url : std::nullopt;
}

std::string url_of(const Address& server, bool secure) {
    return (secure ? "https://" : "http://") + endpoint_of(server);
}

std::string site_of(std::string url) {
    if (url.ends_with('/')) url.pop_back();
    return printable(url);
}

}  // namespace

Address address_for_friends(const Address& server, const protocol::Welcome& welcome) {
    const auto url = lan_url_in_place_of(server, welcome);
    return url ? parse_address(*url).value_or(server) : server;
}

std::string club_link(const Address& server, const protocol::Welcome& welcome, bool certified) {
    const std::string nearby = lan_url_in_place_of(server, welcome).value_or(url_of(server, certified));
    return site_of(welcome.addresses.public_url.value_or(nearby)) + "/";
}

std::string room_link(const Address& server, const protocol::Welcome& welcome, bool certified,
                      const std::string& room) {
    return club_link(server, welcome, certified) + "r/" + room;
}

std::string tournament_link(const Address& server, const protocol::Welcome& welcome, bool certified,
                            const std::string& id) {
    return club_link(server, welcome, certified) + "t/" + printable(id);
}

std::string ticket_link(const Address& server, const protocol::Welcome& welcome, const std::string& page,
                        const std::string& ticket) {
    const std::string as_typed = url_of(server, server.tls && !is_loopback(server.host));
    return site_of(welcome.addresses.public_url.value_or(as_typed)) + "/" + printable(page) +
           "#ticket=" + printable(ticket);
}

}  // namespace gobang::client

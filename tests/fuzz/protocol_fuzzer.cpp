// Framing, then every decoder. Whatever decodes must encode to text that decodes to the same again.
// A reply is read as that to the last request before it.

#include <cstdint>
#include <vector>

#include "protocol/codec.hpp"
#include "protocol/discovery.hpp"
#include "protocol/framing.hpp"
#include "protocol/plain_move.hpp"
#include "protocol/saved_game.hpp"
#include "server/base/player_name.hpp"
#include "server/net/first_bytes.hpp"
#include "tests/fuzz/require.hpp"

namespace gobang::protocol {
namespace {

std::vector<std::string> split(std::string_view bytes, std::size_t chunk) {
    LineSplitter splitter;
    std::vector<std::string> lines;
    for (std::size_t at = 0; at < bytes.size() + chunk; at += chunk) {
        at < bytes.size() ? splitter.feed(bytes.substr(at, chunk)) : splitter.finish();
        auto line = splitter.next();
        for (; line && *line; line = splitter.next()) lines.emplace_back(**line);
        if (!line) break;
    }
    return lines;
}

/// `asked` becomes the request, if the line is one.
void as_server(const std::string& line, Request& asked) {
    const auto [id, request] = decode_request(line);
    if (read_plain_move(line)) {
        // A tab sends it through the full parser.
        const auto parsed = decode_request('\t' + line);
        require(parsed.request && encode_request(parsed.id, *parsed.request) == encode_request(id, *request),
                "the shortcut reads what the full parser does");
    }
    if (!request)
        return require(decode_incoming(encode_reply(id, refuse(request.error()))).has_value(), "a refusal can be read");
    asked = *request;
    const std::string text = encode_request(id, *request);
    const auto again = decode_request(text);
    require(again.request && encode_request(again.id, *again.request) == text, "a request survives encoding");
    if (const auto* hello = std::get_if<Hello>(&*request); hello && hello->name) {
        const auto name = server::check_name(*hello->name);
        require(!name || (!name->key.empty() && server::name_key(name->shown) == name->key),
                "a name's spelling has the name's key");
    }
}

void as_client(const std::string& line, const Request& asked) {
    const auto incoming = decode_incoming(line);
    if (const auto* notice = incoming ? std::get_if<Notice>(&*incoming) : nullptr) {
        const std::string text = encode_notice(*notice);
        require(encode_notice(std::get<Notice>(decode_incoming(text).value())) == text, "a notice survives encoding");
    }
    if (!incoming || !std::holds_alternative<Accepted>(*incoming)) return;
    const auto reply = decode_reply(asked, line);
    if (!reply) return;
    require(decode_reply(asked, encode_reply({}, reply)).has_value(), "a reply survives encoding");
    if (const auto* found = std::get_if<FoundGame>(&*reply)) std::ignore = record_of(found->record);
}

void as_first_bytes(std::string_view bytes) {
    const auto header = server::proxy_header_of(bytes);
    require(!header || header->length <= bytes.size(), "a proxy header lies within the bytes");
    require(server::speech_of(bytes) || bytes.size() < 16, "16 bytes tell what a client speaks");
    std::ignore = server::forwarded_client(bytes, {});
    std::ignore = is_discovery_question(bytes);
    std::ignore = decode_announcement(bytes);
}

}  // namespace
}  // namespace gobang::protocol

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace gobang::protocol;
    const std::string_view bytes{reinterpret_cast<const char*>(data), size};
    const auto lines = split(bytes, size + 1);
    gobang::require(lines == split(bytes, 1 + size % 7), "lines do not depend on how the bytes arrive");
    Request asked = Hello{};
    for (const std::string& line : lines) {
        as_server(line, asked);
        as_client(line, asked);
    }
    as_first_bytes(bytes);
    return 0;
}

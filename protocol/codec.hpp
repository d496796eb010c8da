#pragma once

// Messages to text and back. Each encoder ends its line with '\n'; each decoder takes a line with or without it.

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <variant>

#include "protocol/events.hpp"
#include "protocol/replies.hpp"
#include "protocol/requests.hpp"

namespace gobang::protocol {

/// What a client calls a request, if anything. It is unsigned only beyond the range of the signed.
using RequestId = std::variant<std::monostate, std::int64_t, std::uint64_t, std::string>;

// The server's side.

/// The id is read first, so that even a refusal can repeat it.
struct DecodedRequest {
    RequestId id;
    Expected<Request> request;
};

DecodedRequest decode_request(std::string_view line);
/// A request whose fields are all text, as in the query of a URL.
Expected<Request> decode_query(std::string_view type, const std::map<std::string, std::string>& parameters);

std::string encode_reply(const RequestId& id, const Expected<Reply>& reply);
std::string encode_notice(const Notice& notice);
/// The same into memory that is at hand.
void encode_reply(const RequestId& id, const Expected<Reply>& reply, std::string& into);
void encode_notice(const Notice& notice, std::string& into);

// The client's side.

/// Only the request tells what an "ok" holds, so `decode_reply` reads the rest of the line.
struct Accepted {
    RequestId id;
};
struct Refused {
    RequestId id;
    Error error;
};
/// A message from a later server that can be ignored.
struct Unknown {};

using Incoming = std::variant<Accepted, Refused, Notice, Unknown>;

std::string encode_request(const RequestId& id, const Request& request);
Expected<Incoming> decode_incoming(std::string_view line);
Expected<Reply> decode_reply(const Request& request, std::string_view line);

}  // namespace gobang::protocol

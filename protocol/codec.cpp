#include "protocol/codec.hpp"

#include <utility>

#include <fmt/core.h>

#include "common/base/overloaded.hpp"
#include "common/text/unicode.hpp"
#include "protocol/json_line.hpp"
#include "protocol/json_reader.hpp"
#include "protocol/json_writer.hpp"
#include "protocol/plain_move.hpp"

namespace gobang::protocol {
namespace {

template <class Message>
void write_message(std::string_view type, const RequestId& id, const Message& message, std::string& into) {
    JsonWriter field{type};
    std::visit(Overloaded{[](std::monostate) {}, [&](const auto& value) { field("id", value); }}, id);
    Message::fields(field, message);
    std::move(field).finish(into);
}

// The commonest two are compiled in one piece, where each name is a constant.
[[gnu::flatten]] void write_moved(const Moved& moved, std::string& into) {
    write_message(Moved::type, {}, moved, into);
}
[[gnu::flatten]] void write_done(const RequestId& id, std::string& into) { write_message("ok", id, Done{}, into); }

template <class Message>
Message read_message(const JsonReader& field) {
    Message message;
    Message::fields(field, message);
    return message;
}

/// The alternative of `Messages` that has this type on the wire, if there is one.
template <class Messages, std::size_t index = 0>
std::optional<Messages> read_typed(std::string_view type, const JsonReader& field) {
    if constexpr (index == std::variant_size_v<Messages>) {
        return std::nullopt;
    } else {
        using Message = std::variant_alternative_t<index, Messages>;
        if constexpr (requires { Message::type; }) {
            if (type == Message::type) return read_message<Message>(field);
        }
        return read_typed<Messages, index + 1>(type, field);
    }
}

RequestId read_id(const nlohmann::json& message) {
    const auto id = message.find("id");
    if (id == message.end() || id->is_null()) return {};
    if (id->is_number_unsigned() && !std::in_range<std::int64_t>(id->get<std::uint64_t>())) {
        return id->get<std::uint64_t>();
    }
    const JsonReader field{message};
    if (id->is_string()) {
        std::string text;
        field("id", text, Range{0, max_id_length});
        return text;
    }
    if (!id->is_number()) throw BadField{"The field \"id\" must be a whole number or a string."};
    std::int64_t number = 0;
    field("id", number);
    return number;
}

std::string read_type(const JsonReader& field) {
    std::string type;
    field("type", type, key_length);
    return type;
}

/// Runs a reader, and turns a bad field into its refusal.
template <class Read>
auto checked(const Read& read) -> decltype(read()) {
    try {
        return read();
    } catch (const BadField& error) {
        return refuse(Code::bad_request, error.what(), error.details);
    }
}

Expected<Request> read_request(std::string_view type, const JsonReader& field) {
    if (auto request = read_typed<Request>(type, field)) return std::move(*request);
    return refuse(Code::unknown_type, fmt::format("There is no request of the type \"{}\".", printable(type)));
}

template <class Message>
Reply blank_reply_to(const Message& request) {
    if constexpr (requires { request.blank_reply(); }) {
        return as_reply(request.blank_reply());
    } else {
        return ReplyTo<Message>{};
    }
}

Incoming read_incoming(const nlohmann::json& message) {
    const JsonReader field{message};
    const std::string type = read_type(field);
    if (type == "ok") return Accepted{read_id(message)};
    if (type == "error") return Refused{read_id(message), read_message<Error>(field)};
    if (auto notice = read_typed<Notice>(type, field)) return std::move(*notice);
    if (!message.contains("seq") || !message.contains("state")) return Unknown{};
    auto changed = read_message<Changed>(field);
    changed.change = Open<Change>{std::string_view{type}};
    return Notice{std::move(changed)};
}

}  // namespace

DecodedRequest decode_request(std::string_view line) {
    if (auto move = read_plain_move(line)) return std::move(*move);
    const auto message = parse_line(line);
    if (!message) return {{}, refuse(message.error())};
    RequestId id;
    auto request = checked([&] {
        id = read_id(*message);
        const JsonReader field{*message};
        return read_request(read_type(field), field);
    });
    return {std::move(id), std::move(request)};
}

Expected<Request> decode_query(std::string_view type, const std::map<std::string, std::string>& parameters) {
    auto message = nlohmann::json::object();
    for (const auto& [name, value] : parameters) {
        if (!decode_utf8(name) || !decode_utf8(value)) return refuse(Code::bad_request, "The query is not UTF-8.");
        // A form sends its empty fields too.
        if (!value.empty()) message[name] = value;
    }
    return checked([&] { return read_request(type, JsonReader{message, JsonReader::Values::as_text}); });
}

void encode_reply(const RequestId& id, const Expected<Reply>& reply, std::string& into) {
    if (!reply) return write_message("error", id, error_of(reply.error()), into);
    std::visit(Overloaded{[&](const Done& /*done*/) { write_done(id, into); },
                          [&](const auto& message) { write_message("ok", id, message, into); }},
               *reply);
}

void encode_notice(const Notice& notice, std::string& into) {
    std::visit(Overloaded{[&](const Moved& moved) { write_moved(moved, into); },
                          [&](const Changed& changed) { write_message(changed.change.name(), {}, changed, into); },
                          [&](const auto& message) { write_message(message.type, {}, message, into); }},
               notice);
}

std::string encode_reply(const RequestId& id, const Expected<Reply>& reply) {
    std::string line;
    encode_reply(id, reply, line);
    return line;
}

std::string encode_notice(const Notice& notice) {
    std::string line;
    encode_notice(notice, line);
    return line;
}

std::string encode_request(const RequestId& id, const Request& request) {
    std::string line;
    std::visit([&](const auto& message) { write_message(message.type, id, message, line); }, request);
    return line;
}

Expected<Incoming> decode_incoming(std::string_view line) {
    const auto message = parse_line(line);
    if (!message) return refuse(message.error());
    return checked([&] { return Expected<Incoming>{read_incoming(*message)}; });
}

Expected<Reply> decode_reply(const Request& request, std::string_view line) {
    const auto message = parse_line(line);
    if (!message) return refuse(message.error());
    return checked([&] {
        const JsonReader field{*message};
        Reply reply = std::visit([](const auto& asked) { return blank_reply_to(asked); }, request);
        std::visit([&](auto& blank) { list_fields(field, blank); }, reply);
        return Expected<Reply>{std::move(reply)};
    });
}

}  // namespace gobang::protocol

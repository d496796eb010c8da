#include "protocol/discovery.hpp"

#include "protocol/json_line.hpp"
#include "protocol/json_reader.hpp"
#include "protocol/json_writer.hpp"

namespace gobang::protocol {
namespace {

constexpr std::string_view question_type = "find_servers";

std::optional<nlohmann::json> packet_of_type(std::string_view packet, std::string_view type) {
    auto message = parse_line(packet);
    if (!message || (*message)["type"] != type) return std::nullopt;
    return std::move(*message);
}

}  // namespace

std::string discovery_question() {
    std::string question = JsonWriter{question_type}.finish();
    question.resize(discovery_packet_bytes, ' ');
    return question;
}

bool is_discovery_question(std::string_view packet) {
    return packet.size() >= discovery_packet_bytes && packet_of_type(packet, question_type).has_value();
}

std::string encode_announcement(const ServerAnnouncement& announcement) {
    JsonWriter field{ServerAnnouncement::type};
    ServerAnnouncement::fields(field, announcement);
    return std::move(field).finish();
}

std::optional<ServerAnnouncement> decode_announcement(std::string_view packet) {
    const auto message = packet_of_type(packet, ServerAnnouncement::type);
    if (!message) return std::nullopt;
    try {
        const JsonReader field{*message};
        ServerAnnouncement announcement;
        ServerAnnouncement::fields(field, announcement);
        return announcement;
    } catch (const BadField&) {
        return std::nullopt;
    }
}

}  // namespace gobang::protocol

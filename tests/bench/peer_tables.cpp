#include "tests/bench/peer_tables.hpp"

#include <fmt/core.h>

#include "tests/support/eventually.hpp"

namespace gobang::bench {
namespace {

/// The relay sends back what it gets, so the requests are only about as long as the real ones.
class RelayTable final : public Table {
public:
    using Table::Table;

private:
    static Step echoed(const std::string& line) { return {line, {{line}}}; }

    Step move(const std::string& point, std::string_view /*color*/) override {
        return echoed(
            fmt::format(R"({{"type":"move","id":{0},"room":"{1:06}","at":"{2}","seq":{0}}})", ply(), number(), point));
    }
    Step rematch(bool /*accepts*/) override {
        return echoed(fmt::format(R"({{"type":"offer","room":"{:06}","kind":"rematch"}})", number()));
    }
};

// Colyseus's messages are a code, a type, and a value in MessagePack.
constexpr std::string_view join_room = "\x0A";
constexpr std::string_view room_data = "\x0D";

std::string packed(std::string_view text) { return static_cast<char>(0xA0 + text.size()) + std::string{text}; }

std::string room_message(std::string_view type, const std::string& value = "") {
    return std::string{room_data} + packed(type) + value;
}

/// The `moved` event is the mover's acknowledgement too.
class ColyseusTable final : public Table {
public:
    using Table::Table;

private:
    Step move(const std::string& point, std::string_view color) override {
        const std::string list_of_three = "\x93" + packed(point) + packed(color) + static_cast<char>(ply());
        Step step{room_message("move", packed(point)), {{room_message("moved", list_of_three)}}};
        if (game_over()) step.events.push_back({room_message("ended", packed(color))});
        return step;
    }
    Step rematch(bool accepts) override {
        return {room_message("rematch"), {{room_message(accepts ? "started" : "offered")}}};
    }
};

/// `room` is the kind of room to create, or the id of the one to join. Either way it becomes the id.
test::Channel enter_colyseus(int port, std::string_view method, std::string& room) {
    test::Socket matchmaker{port};
    matchmaker.write(fmt::format("POST /matchmake/{}/{} HTTP/1.0\r\nContent-Length: 2\r\n\r\n{{}}", method, room));
    const std::string seat = matchmaker.read_all();
    room = text_field(seat, "roomId");

    test::Channel channel{test::Socket{port}};
    channel.upgrade(
        fmt::format("/{}/{}?sessionId={}", text_field(seat, "processId"), room, text_field(seat, "sessionId")), "",
        test::Channel::Frame::binary);
    checked(channel.receive(), {std::string{join_room}});
    channel.send(join_room);
    return channel;
}

}  // namespace

PeerServer::PeerServer(const test::Arguments& command, const test::Environment& environment)
    : process{command, environment} {
    if (!test::eventually([&] { return process.out().ends_with('\n') || !process.running(); }) || !process.running()) {
        throw std::runtime_error{command.back() + " did not start:\n" + process.err()};
    }
    const std::string said = process.out();
    port = std::stoi(said.substr(said.rfind(':') + 1));
}

Tables relay_tables(int port, std::size_t count) {
    const auto joined = [&] { return test::Channel{test::Socket{port}}; };
    Tables tables;
    while (tables.size() < count) {
        tables.push_back(std::make_unique<RelayTable>(Table::Channels{joined(), joined()}, tables.size()));
    }
    return tables;
}

Tables colyseus_tables(int port, std::size_t count) {
    Tables tables;
    while (tables.size() < count) {
        std::string room = "gomoku";
        Table::Channels pair{enter_colyseus(port, "create", room), enter_colyseus(port, "joinById", room)};
        tables.push_back(std::make_unique<ColyseusTable>(std::move(pair), tables.size()));
    }
    return tables;
}

}  // namespace gobang::bench

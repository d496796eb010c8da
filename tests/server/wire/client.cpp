#include "tests/server/wire/client.hpp"

#include <sstream>

namespace gobang::test {

Client& Client::upgrade(const std::string& headers) {
    const HttpResponse response = http_get(socket, "/ws",
                                           "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
                                           "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n" +
                                               headers);
    if (response.status != 101) throw Disconnected{response.body};
    websocket_ = true;
    return *this;
}

Client& Client::hello(const Json& credentials) {
    const Json welcome = ok("hello", credentials);
    name = welcome["name"];
    token = welcome["token"];
    return *this;
}

void Client::send(const std::string& message) {
    if (!websocket_) return socket.write(message + "\n");
    // A final text frame, with the shortest form of its length and a mask of zeros.
    const std::size_t size = message.size();
    std::string frame{"\x81"};
    const int length_bytes = (size > 125 ? 2 : 0) + (size > 65535 ? 6 : 0);
    frame += static_cast<char>(0x80U | (length_bytes == 0 ? size : 126U + length_bytes / 8));
    for (int i = length_bytes - 1; i >= 0; --i) frame += static_cast<char>(size >> (8U * i));
    socket.write(frame + std::string(4, '\0') + message);
}

std::string Client::read_frames() {
    const auto number = [&](std::size_t bytes) {
        std::size_t value = 0;
        for (const unsigned char byte : socket.read(bytes)) value = value * 256 + byte;
        return value;
    };
    for (;;) {
        const std::size_t head = number(1);
        std::size_t length = number(1);
        if (length >= 126) length = number(length == 126 ? 2 : 8);
        std::string payload = socket.read(length);
        if (head == 0x81) return payload;
        if (head != 0x89) throw Disconnected{"the server closed the WebSocket"};
    }
}

Json Client::read() {
    Json message = Json::parse(websocket_ ? read_frames() : socket.read_through("\n"));
    EXPECT_TRUE(!checks_schema || fits_schema(message, "server_message")) << message;
    return message;
}

Json Client::reply() {
    for (;;) {
        Json message = read();
        if (message["type"] == "ok" || message["type"] == "error") return message;
        events.push_back(std::move(message));
    }
}

Json Client::ask(const std::string& type, const Json& fields) {
    Json request = fields;
    request["type"] = type;
    request["id"] = ++last_id_;
    send(request.dump());
    Json answer = reply();
    EXPECT_EQ(answer["id"], last_id_);
    EXPECT_TRUE(!checks_schema || answer["type"] != "ok" || fits_schema(request, "request")) << request;
    return answer;
}

Json Client::ok(const std::string& type, const Json& fields) {
    Json answer = ask(type, fields);
    if (answer["type"] != "ok") throw std::runtime_error{type + " " + fields.dump() + ": " + answer.dump()};
    return answer;
}

std::string Client::verdict(const std::string& type, const Json& fields) {
    return ask(type, fields).value("code", "ok");
}

Json Client::event(const std::string& type) {
    for (;;) {
        if (events.empty()) events.push_back(read());
        Json message = std::move(events.front());
        events.pop_front();
        if (message["type"] == type) return message;
    }
}

Client player(const TestServer& server, const std::string& name) { return Client{server}.hello({{"name", name}}); }

namespace {

Client new_player(const TestServer& server) {
    static int count = 0;
    return player(server, "player" + std::to_string(++count));
}

}  // namespace

Table::Table(Client first, Client second, const Json& settings) : black{std::move(first)}, white{std::move(second)} {
    room = black.ok("create", settings)["state"]["room"];
    white.ok("join", here());
}

Table::Table(const TestServer& server, const std::string& moves, const Json& settings)
    : Table{new_player(server), new_player(server), settings} {
    play(moves);
}

void Table::play(const std::string& moves) {
    Json now = state();
    std::string turn = now["turn"];
    for (const Json& at : list_of(moves)) {
        Client& mover = now[turn]["name"] == black.name ? black : white;
        mover.ok("move", here({{"at", at}}));
        Json moved;
        for (const Json& event : mover.events) {
            if (event["type"] == "moved") moved = event;
        }
        ASSERT_EQ(moved["at"], at) << "the event comes before the reply";
        if (moved["turn"].is_string()) turn = moved["turn"];
    }
}

Json Table::state() { return black.ok("join", here())["state"]; }

Client& Table::holder_of(const std::string& color) { return state()[color]["name"] == black.name ? black : white; }

Json Table::offer(Client& by, const std::string& kind) {
    by.ok("offer", here({{"kind", kind}}));
    return state()["offer"]["id"];
}

Json Table::agree(Client& by, const std::string& kind) {
    const Json id = offer(by, kind);
    (&by == &black ? white : black).ok("answer", here({{"offer", id}, {"accept", true}}));
    return state();
}

Json Table::reseat(const TestServer& server) {
    for (Client* client : {&black, &white}) {
        Client returning{server};
        returning.checks_schema = client->checks_schema;
        returning.hello({{"token", client->token}}).ok("join", here());
        *client = std::move(returning);
    }
    return state();
}

Json Table::here(Json fields) const {
    fields["room"] = room;
    return fields;
}

Json column(const Json& list, const std::string& field) {
    Json values = Json::array();
    for (const Json& each : list) values.push_back(each.value(field, Json{}));
    return values;
}

Json list_of(const std::string& words) {
    Json list = Json::array();
    std::istringstream text{words};
    for (std::string word; text >> word;) list.push_back(word);
    return list;
}

}  // namespace gobang::test

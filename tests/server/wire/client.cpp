#include "tests/server/wire/client.hpp"

#include <sstream>

namespace gobang::test {

Client& Client::upgrade(const std::string& headers) {
    socket.upgrade("/ws", headers);
    return *this;
}

Client& Client::hello(const Json& credentials) {
    const Json welcome = ok("hello", credentials);
    name = welcome["name"];
    token = welcome["token"];
    return *this;
}

Client& Client::come_back(const TestServer& server) {
    socket = Channel{Socket{server.port()}};
    events.clear();
    return hello({{"token", token}});
}

Json Client::read() {
    Json message = Json::parse(socket.receive());
    EXPECT_TRUE(!checks_schema || fits_schema(message, "server_message")) << message;
    return message;
}

Json Client::reply() {
    while (!keeps_events_) {
        const std::string line = socket.receive();
        if (line.starts_with(R"({"type":"ok")") || line.starts_with(R"({"type":"error")")) return Json::parse(line);
    }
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
    black.come_back(server).ok("join", here());
    return white.come_back(server).ok("join", here())["state"];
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

#include "tests/bench/contestant.hpp"

#include <stdexcept>

#include <fmt/core.h>

#include "tests/bench/gobang_tables.hpp"
#include "tests/bench/scripts.hpp"

namespace gobang::bench {

Contestant::Contestant(int port, std::string name, const std::string& tournament, Tally& tally)
    : channel_{connect(port)}, name_{std::move(name)}, tally_{tally} {
    channel_.send(fmt::format(R"({{"type":"hello","name":"{}","bot":true}})", name_));
    channel_.send(fmt::format(R"({{"type":"tournament_join","tournament":"{}"}})", tournament));
    for (int request = 0; request < 2; ++request) next_of_type(channel_, "ok");
}

void Contestant::hear(const std::string& message) {
    const std::string type = text_field(message.substr(0, 40), "type");
    const auto has = [&](std::string_view part) { return message.find(part) != std::string::npos; };
    if (type == "error") throw std::runtime_error{message};
    if (type == "paired") {
        come_to_board(message);
    } else if (type == "moved") {
        if (color_at_ply(ply_) != stone_) tally_.delays.add(now() - tally_.sent.at(room_));
        checked(message, {"", fmt::format(R"("at":"{}")", to_string(game_->moves().at(ply_++)))});
        move_if_due();
    } else if (type == "ended") {
        const Stone winner = color_at_ply(game_->ply() - 1);
        checked(message, {"", fmt::format(R"("result":{{"winner":"{}","reason":"five")", name_of(winner))});
        points_ += winner == stone_ ? 1 : 0;
        tally_.games += winner == stone_ ? 1 : 0;
        game_ = nullptr;
        channel_.send(fmt::format(R"({{"type":"leave","room":"{}"}})", text_field(message, "room")));
    } else if (type == "your_tournament" && has(R"("status":"finished")") && !std::exchange(finished_, true)) {
        checked(message, {"", fmt::format(R"("points":{},)", points_)});
        ++tally_.finishers;
    } else if (!game_ && has(R"("status":"playing")")) {
        begin_game(message);
    }
}

void Contestant::come_to_board(const std::string& paired) {
    if (!met_.insert(text_field(paired, "opponent")).second) throw std::runtime_error{"a second meeting: " + paired};
    tally_.last_pairing = now();
    room_ = text_field(paired, "room");
    channel_.send(fmt::format(R"({{"type":"join","room":"{}"}})", room_));
}

void Contestant::begin_game(const std::string& with_state) {
    // Both players must come to the same script.
    game_ = &script(std::hash<std::string>{}(room_));
    ply_ = 0;
    const std::string black = text_field(std::string_view{with_state}.substr(with_state.find(R"("black":{)")), "name");
    stone_ = black == name_ ? Stone::black : Stone::white;
    move_if_due();
}

void Contestant::move_if_due() {
    if (ply_ == game_->ply() || color_at_ply(ply_) != stone_) return;
    tally_.sent[room_] = now();
    channel_.send(fmt::format(R"({{"type":"move","room":"{}","at":"{}"}})", room_, to_string(game_->moves()[ply_])));
}

}  // namespace gobang::bench

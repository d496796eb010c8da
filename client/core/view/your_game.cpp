#include "client/core/view/your_game.hpp"

#include "client/core/view/club_phrases.hpp"
#include "client/core/view/phrases.hpp"
#include "client/core/view/tournament_phrases.hpp"
#include "common/text/translate.hpp"

namespace gobang::client {
namespace {

using Kind = YourGame::Kind;

YourGame waiting_game(const std::string& room, const std::optional<std::string>& invited) {
    return {room, Kind::waiting, invited ? tr("Waiting for {}", *invited) : tr("Waiting for an opponent")};
}

YourGame running_game(const std::string& room, const std::string& other, bool your_turn) {
    return your_turn ? YourGame{room, Kind::your_turn, tr("Your turn against {}", other)}
                     : YourGame{room, Kind::their_turn, tr("{} to play", other)};
}

std::string ending_of(const protocol::SlowGame& game, const std::string& other) {
    using protocol::Fate;
    const bool on_time = game.reason == Ending::timeout;
    if (game.fate == Fate::won)
        return on_time ? tr("You won on time against {}", other) : tr("You won against {}", other);
    if (game.fate == Fate::lost)
        return on_time ? tr("You lost on time against {}", other) : tr("You lost against {}", other);
    return game.fate == Fate::drawn ? tr("You drew against {}", other) : tr("Your game against {} was aborted", other);
}

void add_offer(YourGame& game, const protocol::OpenOffer& offer, const std::string& other) {
    game.kind = std::min(game.kind, Kind::offer);
    game.text += " · " + describe_offer(offer, other);
}

}  // namespace

std::string YourGame::text_at(Timestamp now) const {
    return deadline ? text + " · " + tr("{} left", duration_text(*deadline - now)) : text;
}

YourGame your_game(const protocol::State& state, Stone seat) {
    if (state.seeking) return {state.room, Kind::searching, tr("Searching for an opponent…")};
    const std::string other = sitter_name(state.seats[opponent(seat)]);
    if (state.status == Status::waiting) {
        return state.tournament ? YourGame{state.room, Kind::waiting, tr("Waiting for {} to come", other)}
                                : waiting_game(state.room, state.invited);
    }
    YourGame game = running_game(state.room, other, state.turn == seat);
    if (state.offer && state.offer->by != seat) add_offer(game, *state.offer, other);
    return game;
}

YourGame your_game(const protocol::SlowGame& game) {
    const std::string other = player_name(game.opponent.value_or(""));
    YourGame line = running_game(game.room, other, game.your_turn);
    if (game.status == Status::waiting) line = waiting_game(game.room, game.opponent);
    if (game.status == Status::finished) line = {game.room, Kind::ended, ending_of(game, other)};
    if (game.offer) add_offer(line, {.kind = *game.offer}, other);
    line.slow = true;
    line.deadline = game.deadline_at;
    return line;
}

YourGame your_game(const protocol::Paired& paired) { return {paired.room, Kind::paired, describe(paired)}; }

YourGame unseen_game(const std::string& room) { return {room, YourGame::Kind::unseen, tr("Return to {}", room)}; }

std::vector<Seeker> other_seekers(const protocol::RoomList& lobby, const std::string& player) {
    std::vector<Seeker> seekers;
    for (const auto& room : lobby.rooms) {
        const auto& sitter = room.seats.black ? room.seats.black : room.seats.white;
        if (!room.seeking || room.status != Status::waiting || !sitter || sitter->player == player) continue;
        seekers.push_back({room.room, sitter_name(sitter) + " · " + describe_terms(room)});
    }
    return seekers;
}

}  // namespace gobang::client

#include "protocol/saved_game.hpp"

namespace gobang::protocol {

std::optional<records::Record> record_of(const GameRecord& game) {
    const auto actions = actions_of(game.moves, game.choices);
    if (!actions || !game.rule.known() || !game.opening.known()) return std::nullopt;
    const Variant variant{game.size, *game.rule.known(), *game.opening.known()};
    if (!check_variant(variant)) return std::nullopt;

    Game replayed{variant};
    for (const Action& action : *actions) {
        if (!replayed.check(action)) return std::nullopt;
        replayed.play(action);
    }
    return records::Record{variant, *actions, game.names,
                           records::Result{game.result.winner, game.result.reason.known()},
                           std::chrono::floor<std::chrono::days>(game.started_at)};
}

}  // namespace gobang::protocol

#include "protocol/archive.hpp"

namespace gobang::protocol {
namespace {

std::optional<Choice> choice_of(const MadeChoice& made) {
    if (made.option && made.option->known()) return *made.option->known();
    if (made.count) return Count{*made.count};
    if (!made.points.empty()) return Proposal{made.points};
    return std::nullopt;
}

}  // namespace

std::optional<std::vector<Action>> actions_of(const std::vector<Move>& moves, const std::vector<MadeChoice>& choices) {
    std::vector<Action> actions;
    auto next_move = moves.begin();
    for (const MadeChoice& made : choices) {
        while (next_move != moves.end() && next_move - moves.begin() < made.ply) actions.emplace_back(*next_move++);
        const auto choice = choice_of(made);
        if (!choice) return std::nullopt;
        actions.emplace_back(*choice);
    }
    actions.insert(actions.end(), next_move, moves.end());
    return actions;
}

}  // namespace gobang::protocol

#include "common/records/arrange.hpp"

#include <algorithm>
#include <utility>

#include "common/records/position.hpp"

namespace gobang::records {
namespace {

Action with_rows_flipped(Action action, int size) {
    if (auto* move = std::get_if<Move>(&action)) {
        if (*move) *move = flipped(**move, size);
    } else if (auto* proposal = std::get_if<Proposal>(&std::get<Choice>(action))) {
        for (Point& point : proposal->points) point = flipped(point, size);
    }
    return action;
}

/// How many more stones the position has of this colour than of the other.
int surplus_of(Stone stone, const Draft& draft) {
    int surplus = 0;
    for (const Entry& entry : draft.position) surplus += entry.color == stone ? 1 : -1;
    return surplus;
}

Stone color_after_position(const Draft& draft) {
    for (const Entry& entry : draft.entries) {
        if (entry.color) return *entry.color;
    }
    return draft.to_move.value_or(surplus_of(Stone::black, draft) > 0 ? Stone::white : Stone::black);
}

/// The entries with our rows and our colours.
std::vector<Entry> translated(std::vector<Entry> entries, std::optional<int> flip_size, bool exchange) {
    for (Entry& entry : entries) {
        if (flip_size) entry.action = with_rows_flipped(std::move(entry.action), *flip_size);
        if (exchange && entry.color) entry.color = opponent(*entry.color);
    }
    return entries;
}

/// Stones that make no position come back as they are, for the judge to find the one at fault.
std::vector<Entry> in_order_of_play(std::vector<Entry> stones, const Variant& variant, Stone to_move) {
    Board board{variant.size};
    for (const Entry& entry : stones) {
        const Point point = *std::get<Move>(entry.action);
        if (!check_vacant(board, point)) return stones;
        board.place(point, *entry.color);
    }
    stones.clear();
    for (const Point point : order_of_play(board, variant.rule, to_move)) {
        stones.push_back({Move{point}, board.at(point)});
    }
    return stones;
}

/// Collects entries, with a pass wherever one colour moves twice.
class Alternation {
public:
    void add(std::vector<Entry> entries) {
        for (Entry& entry : entries) {
            if (entry.color) give_turn_to(*entry.color);
            if (std::holds_alternative<Move>(entry.action)) next_ = opponent(next_);
            turns_.push_back(std::move(entry));
        }
    }

    void give_turn_to(Stone stone) {
        if (std::exchange(next_, stone) != stone) turns_.push_back({.action = pass_move, .filler = true});
    }

    std::vector<Entry> turns() && { return std::move(turns_); }

private:
    std::vector<Entry> turns_;
    Stone next_ = Stone::black;
};

}  // namespace

std::vector<Entry> arrange(const Draft& draft, const Variant& variant, std::set<Note>& notes) {
    Stone to_move = color_after_position(draft);
    const Stone began = surplus_of(to_move, draft) < 0 ? opponent(to_move) : to_move;
    // In a renju file the colours have different rights, so there Black passes instead.
    const bool exchange = began == Stone::white && draft.rule != Rule::renju;
    if (exchange) {
        notes.insert(Note::colors_exchanged);
        to_move = opponent(to_move);
    }

    const auto flip_size = draft.rows_from_top ? std::optional{variant.size} : std::nullopt;
    Alternation alternation;
    if (!draft.position.empty()) {
        notes.insert(Note::assumed_order);
        alternation.add(in_order_of_play(translated(draft.position, flip_size, exchange), variant, to_move));
        alternation.give_turn_to(to_move);
    }
    alternation.add(translated(draft.entries, flip_size, exchange));

    auto turns = std::move(alternation).turns();
    if (std::ranges::any_of(turns, &Entry::filler)) notes.insert(Note::irregular_passes);
    return turns;
}

}  // namespace gobang::records

#include "common/records/game_tree.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "common/base/overloaded.hpp"
#include "common/records/markup.hpp"
#include "common/records/sgf_syntax.hpp"
#include "common/text/unicode.hpp"

namespace gobang::records {
namespace {

std::string sgf_result(const Result& result) {
    if (!result.winner) return result.ending == Ending::aborted ? "Void" : "0";
    std::string text = result.winner == Stone::black ? "B+" : "W+";
    for (const SgfEnding& known : sgf_endings) {
        if (known.ending == result.ending) text += known.letter;
    }
    return text;
}

std::string sgf_choice(const Choice& choice, int size) {
    return std::visit(Overloaded{
                          [](Option option) { return fmt::format("choose:{}", name_of(option)); },
                          [](Count count) { return fmt::format("count:{}", count.value); },
                          [&](const Proposal& proposal) {
                              std::string points;
                              for (const Point point : proposal.points) points += ' ' + sgf_point(point, size);
                              return "propose:" + points.erase(0, 1);
                          },
                      },
                      choice);
}

/// How many of the moves only place the stones that the root sets up. Nothing unless they begin with just those.
std::optional<int> moves_in_setup(std::map<Point, PlacedStone> stones, const std::vector<Move>& moves) {
    int ply = 0;
    for (; !stones.empty() && ply < std::ssize(moves); ++ply) {
        if (!moves[ply]) continue;
        const auto stone = stones.extract(*moves[ply]);
        if (!stone || stone.mapped().color != color_at_ply(ply)) return std::nullopt;
    }
    return stones.empty() ? std::optional{ply} : std::nullopt;
}

}  // namespace

Tree tree_of(const Record& record, RuleIs certainty) {
    Tree tree{record.variant.size};
    const auto add_detail = [&](std::string_view name, std::string_view value) {
        if (!value.empty()) tree.add_property(Tree::root, name, value);
    };
    state_rule(tree, record, certainty);
    if (record.variant.opening != Opening::none) add_detail("XO", name_of(record.variant.opening));
    add_detail("PB", printable(record.players.black));
    add_detail("PW", printable(record.players.white));
    if (record.date) add_detail("DT", iso_date(*record.date));
    if (record.result) add_detail("RE", sgf_result(*record.result));

    NodeId node = Tree::root;
    int ply = 0;
    for (const Action& action : record.actions) {
        // Choices ride on the move before them, so that other programs see one node for each move.
        if (const auto* choice = std::get_if<Choice>(&action)) {
            tree.add_property(node, "XC", sgf_choice(*choice, tree.size()));
        } else {
            node = tree.add(node, Play{color_at_ply(ply++), std::get<Move>(action)});
        }
    }
    return tree;
}

void state_rule(Tree& tree, const Record& record, RuleIs certainty) {
    const Rule rule = record.variant.rule;
    tree.erase_property(Tree::root, "XR");
    if (certainty == RuleIs::known) {
        tree.erase_property(Tree::root, "RU");
        tree.add_property(Tree::root, "RU", name_of(rule));
    } else if (rule != Rule::freestyle || std::ranges::count(record.actions, Action{pass_move}) > 0) {
        tree.add_property(Tree::root, "XR", name_of(rule));
    }
}

void add_line(Tree& tree, const std::vector<Move>& moves) {
    const NodeId end = tree.main_line().back();
    const bool is_closed = tree.value(Tree::root, "RE") || tree.value(Tree::root, "XO");
    const auto branch = [&](NodeId from, const std::optional<Play>& play) {
        // An empty node keeps the main line as it was, where more moves would belie its result or its opening.
        if (from == end && is_closed) tree.add(from, std::nullopt);
        return tree.add(from, play);
    };

    NodeId node = Tree::root;
    const auto stones = stones_at(tree, Tree::root);
    const auto placed = moves_in_setup(stones, moves);
    if (!placed) {
        node = branch(node, std::nullopt);
        for (const auto& [point, stone] : stones) tree.add_property(node, "AE", sgf_point(point, tree.size()));
    }
    for (int ply = placed.value_or(0); ply < std::ssize(moves); ++ply) {
        const Play play{color_at_ply(ply), moves[ply]};
        const auto known = tree.child_with(node, play);
        node = known ? *known : branch(node, play);
    }
}

}  // namespace gobang::records

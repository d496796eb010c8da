#include "common/records/settle.hpp"

#include <utility>

#include "common/records/arrange.hpp"
#include "common/records/game_tree.hpp"
#include "common/records/lines.hpp"
#include "common/text/translate.hpp"

namespace gobang::records {
namespace {

std::vector<int> sizes_to_try(std::optional<int> stated) {
    if (stated) return {*stated};
    // The usual board, the Go board, Gomocup's, and our largest.
    return {default_board_size, 19, 20, max_board_size};
}

std::vector<Rule> rules_to_try(std::optional<Rule> stated, std::optional<Rule> likely) {
    if (stated) return {*stated};
    std::vector<Rule> rules;
    for (const Rule rule : all_of<Rule>()) rules.insert(rule == likely ? rules.begin() : rules.end(), rule);
    return rules;
}

struct Setback {
    int ply = -1;
    std::string message{};
};

Setback setback_at(const Game& game, const Entry& entry, const Refusal& refusal) {
    const bool is_move = std::holds_alternative<Move>(entry.action);
    std::string place = is_move ? tr("Move {}", game.ply() + 1) : tr("The choice after move {}", game.ply());
    if (entry.line > 0) place = tr("{}, on line {}", place, entry.line);

    std::string cause = refusal.message;
    if (refusal.code == Code::off_board) {
        // A point off the board has no name of ours.
        cause = tr("{0} is off the {1}x{1} board.", quote(entry.spelling), game.board().size());
    } else if (refusal.code == Code::not_playing && is_move) {
        cause = tr("{} comes after the end of the game.",
                   entry.spelling.empty() ? to_string(std::get<Move>(entry.action)) : quote(entry.spelling));
    }
    return {game.ply(), tr("{}: {}", place, cause)};
}

/// Renju studies pass at any move, and a position may need a pass under any rule, which a saved file then states.
bool is_tolerable_pass(const Draft& draft, const Game& game, const Entry& entry) {
    const Rule rule = game.variant().rule;
    const bool saved_so = rule == draft.rule || (draft.guessed_before && rule == draft.likely_rule);
    return !game.expected() && (entry.filler || rule == Rule::renju || saved_so);
}

bool may_be_lost_by_foul(const Draft& draft) {
    return draft.result ? draft.result->winner == Stone::white : draft.may_end_in_foul;
}

/// Adds who played and who won, in the colours of the record.
void add_players_and_result(Draft& draft, Reading& reading) {
    Record& record = reading.record;
    const std::optional<Result> on_board = record.result;
    std::optional<Result>& stated = draft.result;

    bool exchange = reading.notes.contains(Note::colors_exchanged);
    if (on_board && on_board->winner && stated && stated->winner && reading.notes.erase(Note::assumed_colors) > 0) {
        // The winner is whoever made the five, which gives the colours away.
        exchange = on_board->winner != stated->winner;
    }
    if (exchange) draft.exchange_colors();
    for (const Stone stone : all_of<Stone>()) {
        record.players[stone] = shortened(draft.players[stone], max_name_characters);
    }

    if (stated && !stated->winner && (stated->ending == Ending::resign || stated->ending == Ending::timeout)) {
        stated->winner = opponent(record.game().turn());
    }
    if (!stated && reading.notes.contains(Note::foul_left_out)) stated = Result{Stone::white};
    if (!on_board) record.result = stated;
    if (on_board && stated && on_board->winner != stated->winner) reading.notes.insert(Note::result_ignored);
}

tl::expected<Reading, Setback> replay(const Draft& draft, const Variant& variant) {
    Reading reading{.notes = draft.notes, .assumed_encoding = draft.assumed_encoding};
    const std::vector<Entry> entries = arrange(draft, variant, reading.notes);
    Game game{variant};
    for (const Entry& entry : entries) {
        if (const auto legal = game.check(entry.action); !legal) {
            const Code code = legal.error().code;
            if (code == Code::forbidden && &entry == &entries.back() && may_be_lost_by_foul(draft)) {
                reading.notes.insert(Note::foul_left_out);
                break;
            }
            if (code != Code::cannot_pass || !is_tolerable_pass(draft, game, entry)) {
                return tl::unexpected<Setback>{setback_at(game, entry, legal.error())};
            }
            reading.notes.insert(Note::irregular_passes);
        }
        game.play(entry.action);
    }
    reading.record = record_of(game);
    reading.record.date = draft.date;
    return reading;
}

Tree tree_of_flat_game(const Draft& draft, const Record& record, RuleIs certainty) {
    Tree tree = tree_of(record, certainty);
    for (const auto& [name, value] : draft.details) tree.add_property(Tree::root, name, value);
    for (const NodeId node : tree.main_line()) {
        const Move move = tree.play(node).value_or(Play{}).move;
        if (move && draft.comments.contains(*move)) tree.add_property(node, "C", draft.comments.at(*move));
    }
    return tree;
}

Tree take_tree(Draft& draft, int size) {
    Tree tree = std::move(*draft.tree);
    tree.resize(size);
    tree.erase_property(Tree::root, "SZ");
    return tree;
}

void add_tree(Draft& draft, Reading& reading) {
    const Record& record = reading.record;
    const RuleIs certainty = reading.notes.contains(Note::assumed_rule) ? RuleIs::guessed : RuleIs::known;
    reading.tree = draft.tree ? take_tree(draft, record.variant.size) : tree_of_flat_game(draft, record, certainty);
    // A rule that the file states keeps its spelling.
    if (draft.tree && draft.rule != record.variant.rule) state_rule(reading.tree, record, certainty);
}

}  // namespace

Reading settle(Draft& draft, const ReadOptions& options) {
    if (draft.fault) throw BadRecord{*draft.fault};
    const auto stated_size = options.size ? options.size : draft.size;
    const auto stated_rule = options.rule ? options.rule : draft.rule;
    Setback furthest;
    for (const int size : sizes_to_try(stated_size)) {
        for (const Rule rule : rules_to_try(stated_rule, draft.likely_rule)) {
            const Variant variant{size, rule, draft.opening};
            if (const auto playable = check_variant(variant); !playable) {
                throw BadRecord{tr("The board is {0}x{0}. {1}", size, playable.error().message)};
            }
            auto reading = replay(draft, variant);
            if (reading) {
                if (!stated_size) reading->notes.insert(Note::assumed_size);
                if (!stated_rule) reading->notes.insert(Note::assumed_rule);
                add_players_and_result(draft, *reading);
                add_tree(draft, *reading);
                return std::move(*reading);
            }
            if (reading.error().ply > furthest.ply) furthest = std::move(reading.error());
        }
    }
    throw BadRecord{furthest.message};
}

Tree tree_in(Draft draft, const ReadOptions& options) {
    try {
        return settle(draft, options).tree;
    } catch (const BadRecord&) {
        if (!draft.tree) throw;
    }
    // A size that no board has stays in the tree as the file put it.
    const auto size = options.size ? options.size : draft.size;
    return size && check_variant({*size}) ? take_tree(draft, *size) : std::move(*draft.tree);
}

}  // namespace gobang::records

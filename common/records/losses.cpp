#include "common/records/losses.hpp"

#include <algorithm>

#include "common/records/lines.hpp"
#include "common/records/markup.hpp"
#include "common/records/renlib.hpp"
#include "common/text/translate.hpp"

namespace gobang::records {
namespace {

/// Nothing for what only describes the file, and for what reading back can judge better.
std::optional<Loss> loss_of(std::string_view name) {
    const auto is = [&](auto... names) { return ((name == names) || ...); };
    if (is("FF", "GM", "CA", "AP", "ST", "SZ", "RU", "XR", "RE")) return std::nullopt;
    if (is("PB", "PW")) return Loss::players;
    if (is("DT")) return Loss::date;
    if (is("XO", "XC")) return Loss::opening;
    if (is("C", "N")) return Loss::comments;
    if (is("LB")) return Loss::labels;
    if (is("CR", "TR", "SQ", "MA", "SL", "AR", "LN", "TE", "BM", "DO", "IT", lib_mark_property, lib_start_property)) {
        return Loss::marks;
    }
    if (is_setup(name) || is("PL")) return Loss::setup;
    if (is("EV", "RO", "PC", "BR", "WR", "BT", "WT", "GN", "GC", "ON", "SO", "US", "AN", "CP", "TM", "OT", "XA",
           "XW")) {
        return Loss::details;
    }
    return Loss::other_properties;
}

/// Unaided if it can be. In renju an edge can be all that allows a move, and then a game opens only on its own board.
Record read_back(Writing& writing, Format format, int size) {
    if (const auto unaided = read_record(writing.bytes, {.named_as = format})) return unaided->record;
    const auto sized = read_record(writing.bytes, {.size = size, .named_as = format});
    if (!sized) {
        throw BadRecord{tr("A .{} file of this game would not open again. {}", name_of(format), sized.error())};
    }
    writing.losses.insert(Loss::size);
    return sized->record;
}

}  // namespace

void add_tree_losses(const Tree& tree, Format format, std::set<Loss>& losses) {
    if (format != Format::lib && tree.variations() > 1) losses.insert(Loss::variations);
    tree.walk([&](NodeId node) {
        if (!tree.has_properties(node)) return;
        for (const auto& [name, value] : tree.properties(node)) {
            if (without_spaces(value).empty() || (format == Format::lib && is_kept_in_lib(name))) continue;
            if (const auto loss = loss_of(name)) losses.insert(*loss);
        }
    });
}

void add_game_losses(const Tree& tree, const Record& written, Format format, Writing& writing) {
    const Record read = read_back(writing, format, tree.size());
    const auto lose_if = [&](bool lost, Loss loss) {
        if (lost) writing.losses.insert(loss);
    };
    lose_if(read.variant.size != written.variant.size, Loss::size);
    lose_if(tree.value(Tree::root, "RU") && read.variant.rule != written.variant.rule, Loss::rule);
    // A library follows the tree, and not the game that was made of it.
    lose_if(format != Format::lib && read.game().moves() != written.game().moves(), Loss::move_order);
    lose_if(written.result && read.result != written.result, Loss::result);
}

}  // namespace gobang::records

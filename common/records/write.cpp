#include "common/records/write.hpp"

#include <algorithm>

#include "common/records/formats.hpp"
#include "common/records/game_tree.hpp"
#include "common/records/losses.hpp"
#include "common/records/main_line.hpp"
#include "common/records/renlib.hpp"
#include "common/records/settle.hpp"
#include "common/text/translate.hpp"
#include "common/text/unicode.hpp"

namespace gobang::records {
namespace {

std::string writable_formats() { return tr(".sgf, .lib, .psq, .pos, .wb or .txt"); }

void require_classic_size(const Tree& tree, Format format) {
    if (tree.size() == classic_size) return;
    throw BadRecord{tr("A .{0} file holds only a {1}x{1} board, and this one is {2}x{2}. Use .sgf.", name_of(format),
                       classic_size, tree.size())};
}

void require_no_pass(const Game& game, Format format) {
    const auto pass = std::ranges::find(game.moves(), pass_move);
    if (pass == game.moves().end()) return;
    throw BadRecord{
        tr("A .{} file cannot hold the pass at move {}. Use .sgf.", name_of(format), pass - game.moves().begin() + 1)};
}

std::string bytes_of(const Tree& tree, const Game& game, Format format) {
    if (format == Format::pos || format == Format::wb || format == Format::lib) require_classic_size(tree, format);
    if (format == Format::psq || format == Format::wb) require_no_pass(game, format);
    switch (format) {
        case Format::lib: return write_lib(tree);
        case Format::psq: return write_psq(game);
        case Format::pos: return write_pos(game);
        case Format::wb: return write_wb(game);
        case Format::txt: return write_move_list(game);
        default: throw BadRecord{tr("Gobang reads that format but does not write it. Use {}.", writable_formats())};
    }
}

void require_readable_length(const std::string& bytes) {
    if (bytes.size() <= max_record_bytes) return;
    throw BadRecord{tr("The file would pass {} MiB, and so would not open again.", max_record_bytes >> 20U)};
}

Writing write_one(const Tree& tree, Format format) {
    Writing writing;
    if (format == Format::sgf) {
        writing.bytes = write_sgf(tree);
        require_readable_length(writing.bytes);
        return writing;
    }
    Draft draft = draft_of(tree);
    const Record record = settle(draft, {.size = tree.size()}).record;
    writing.bytes = bytes_of(tree, record.game(), format);
    require_readable_length(writing.bytes);
    add_tree_losses(tree, format, writing.losses);
    add_game_losses(tree, record, format, writing);
    return writing;
}

/// One at a time, as all the trees of a database would not fit in memory.
template <class Visit>
void for_each_game(const RecordFile& file, int edited, const Tree& tree, std::set<Loss>& losses, Visit visit) {
    for (int game = 1; game <= file.games(); ++game) {
        if (game == edited) {
            visit(tree);
        } else if (const auto other = file.tree(game)) {
            if (other->text_is_guessed && !tree.text_is_guessed) losses.insert(Loss::other_games_text);
            visit(*other);
        } else {
            losses.insert(Loss::damaged_games);
        }
    }
}

Writing write_joined(const RecordFile& file, int edited, const Tree& tree) {
    Writing writing;
    for_each_game(file, edited, tree, writing.losses, [&](const Tree& game) {
        writing.bytes += write_sgf(game);
        require_readable_length(writing.bytes);
    });
    return writing;
}

Writing write_merged(const RecordFile& file, int edited, const Tree& tree) {
    Tree library{classic_size};
    std::set<Loss> losses;
    for_each_game(file, edited, tree, losses, [&](const Tree& game) {
        require_classic_size(game, Format::lib);
        add_in_lib_shape(library, game);
        add_tree_losses(game, Format::lib, losses);
        if (game.value(Tree::root, "RE")) losses.insert(Loss::result);
        if (game.value(Tree::root, "RU") && draft_of(game).rule != Rule::renju) losses.insert(Loss::rule);
    });
    Writing writing = write_one(library, Format::lib);
    writing.losses.merge(losses);
    return writing;
}

Writing write_all(const RecordFile& file, int edited, const Tree& tree, Format format) {
    if (file.games() == 1) return write_one(tree, format);
    if (format == Format::sgf) return write_joined(file, edited, tree);
    if (format == Format::lib) return write_merged(file, edited, tree);
    Writing writing = write_one(tree, format);
    writing.losses.insert(Loss::other_games);
    return writing;
}

}  // namespace

RecordResult<Writing> write_record(const Tree& tree, Format format) {
    return guarded("", [&] { return write_one(tree, format); });
}

RecordResult<Writing> write_record(const Record& record, Format format) {
    return write_record(tree_of(record), format);
}

RecordResult<Writing> prepare_file(const std::filesystem::path& path, const Tree& tree, const RecordFile* whole,
                                   int game) {
    return guarded(printable(path.string()), [&] {
        const auto format = format_of(path);
        if (!format) throw BadRecord{tr("The name must end in {}.", writable_formats())};
        return whole ? write_all(*whole, game, tree, *format) : write_one(tree, *format);
    });
}

}  // namespace gobang::records

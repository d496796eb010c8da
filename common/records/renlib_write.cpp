#include <algorithm>
#include <map>
#include <utility>

#include "common/records/encoding.hpp"
#include "common/records/formats.hpp"
#include "common/records/markup.hpp"
#include "common/records/renlib.hpp"
#include "common/text/translate.hpp"

namespace gobang::records {
namespace {

/// Whether the texts fit the encoding, and a reader who has to guess it gets them back.
bool opens_again_in(const std::string& encoding, const std::vector<std::string>& texts, bool guessed) {
    std::vector<std::string> encoded;
    for (const std::string& text : texts) {
        auto bytes = from_utf8(text, encoding);
        if (!bytes) return false;
        encoded.push_back(std::move(*bytes));
    }
    Decoder decoder{sample_of(encoded), "", guessed ? "" : encoding};
    return std::ranges::equal(encoded, texts, {}, [&](const std::string& bytes) { return decoder.decode(bytes); });
}

/// RenLib shows text in the code page of its Windows, so UTF-8 is the last resort.
std::string encoding_for_lib(const Tree& tree) {
    const std::vector<std::string> texts = values_beyond_ascii(tree, is_kept_in_lib);
    if (!tree.library_encoding.empty() && opens_again_in(tree.library_encoding, texts, false)) {
        return tree.library_encoding;
    }
    for (const char* encoding : {"CP1252", "CP936"}) {
        if (opens_again_in(encoding, texts, true)) return encoding;
    }
    // GB18030 spells what Chinese Windows can show as that does, and holds the odd other character too.
    const auto shown =
        std::ranges::count_if(texts, [](const std::string& text) { return from_utf8(text, "CP936").has_value(); });
    if (2 * shown > std::ssize(texts) && opens_again_in("GB18030", texts, true)) return "GB18030";
    return "UTF-8";
}

class LibWriter {
public:
    explicit LibWriter(const Tree& tree) : tree_{tree}, encoding_{encoding_for_lib(tree)} {}

    std::string write() && {
        bytes_.append(lib_signature).append("\x03\x04").resize(lib_header_bytes, '\xFF');
        tree_.walk([this](NodeId node) { write_move(node); }, [this](NodeId node) { write_spare_labels(node); });
        return std::move(bytes_);
    }

private:
    void write_move(NodeId node) {
        if (tree_.has_properties(node)) share_out_labels(node);
        unsigned flags = 0;
        if (!tree_.first_child(node) && !spare_labels_.contains(node)) flags |= lib_flag::no_children;
        if (const auto parent = tree_.parent(node);
            parent && (tree_.next_sibling(node) || spare_labels_.contains(*parent))) {
            flags |= lib_flag::has_sibling;
        }
        if (tree_.value(node, lib_mark_property)) flags |= lib_flag::marked;
        if (tree_.value(node, lib_start_property)) flags |= lib_flag::start;
        const auto label = move_labels_.extract(node);
        write_node(tree_.play(node).value_or(Play{}).move, flags, comment_of(node), label ? label.mapped() : "");
    }

    /// A label belongs to the child that plays on its point. One with no such child needs a node that is no move.
    void share_out_labels(NodeId node) {
        auto labels = labels_of(tree_, node);
        for (auto child = tree_.first_child(node); child && !labels.empty(); child = tree_.next_sibling(*child)) {
            const Move move = tree_.play(*child)->move;
            if (!move) continue;
            if (auto label = labels.extract(*move)) move_labels_[*child] = std::move(label.mapped());
        }
        if (!labels.empty()) spare_labels_[node] = std::move(labels);
    }

    void write_spare_labels(NodeId node) {
        const auto labels = spare_labels_.extract(node);
        if (!labels) return;
        std::size_t left = labels.mapped().size();
        for (const auto& [point, text] : labels.mapped()) {
            const unsigned sibling = --left > 0 ? lib_flag::has_sibling : 0;
            write_node(point, lib_flag::not_a_move | lib_flag::no_children | sibling, "", text);
        }
    }

    std::string comment_of(NodeId node) const {
        if (!tree_.has_properties(node)) return {};
        std::string title;
        std::string body;
        for (const auto& [name, value] : tree_.properties(node)) {
            // A library has room for one title, so any other joins the body.
            if (name == "N" && title.empty()) {
                title = value;
            } else if (name == "N" || name == "C") {
                body.append(body.empty() ? "" : "\n").append(value);
            }
        }
        std::erase(title, lib_title_end);
        return body.empty() ? title : title + lib_title_end + body;
    }

    void write_node(Move move, unsigned flags, const std::string& comment, const std::string& label) {
        if (move && !is_within(*move, classic_size)) {
            throw BadRecord{tr("A .lib file cannot hold a variation that leaves the board. Use .sgf.")};
        }
        if (!comment.empty()) flags |= lib_flag::comment;
        if (!label.empty()) flags |= lib_flag::more_flags;
        bytes_ += static_cast<char>(move ? 16 * flipped(*move, classic_size).row + move->col + 1 : 0);
        bytes_ += static_cast<char>(flags);
        if (!label.empty()) bytes_ += {'\0', static_cast<char>(lib_flag::label)};
        if (!comment.empty()) write_text(comment);
        if (!label.empty()) write_text(label);
    }

    void write_text(const std::string& text) {
        const std::string encoded = from_utf8(text, encoding_).value_or(text);
        for (const char c : encoded) {
            if (c == '\n') bytes_ += '\r';
            if (c != '\0') bytes_ += c;
        }
        bytes_.append(2 - bytes_.size() % 2, '\0');
    }

    const Tree& tree_;
    std::string encoding_;
    std::string bytes_;
    // These hold only what is still to be written.
    std::map<NodeId, std::string> move_labels_;
    std::map<NodeId, std::map<Point, std::string>> spare_labels_;
};

}  // namespace

std::string write_lib(const Tree& tree) {
    if (has_lib_shape(tree)) return LibWriter{tree}.write();
    Tree shaped{classic_size};
    shaped.library_encoding = tree.library_encoding;
    add_in_lib_shape(shaped, tree);
    return LibWriter{shaped}.write();
}

}  // namespace gobang::records

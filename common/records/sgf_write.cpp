#include <map>
#include <utility>

#include "common/records/game_tree.hpp"
#include "common/records/markup.hpp"
#include "common/records/write.hpp"

namespace gobang::records {
namespace {

constexpr int nodes_per_sgf_line = 10;

class SgfWriter {
public:
    explicit SgfWriter(const Tree& tree) : tree_{tree} {}

    std::string write() && {
        tree_.walk([this](NodeId node) { node == Tree::root ? write_root() : write_node(node); },
                   [this](NodeId node) {
                       if (node == Tree::root || is_variation(node)) sgf_ += ')';
                   });
        return std::move(sgf_ += '\n');
    }

private:
    bool is_variation(NodeId node) const {
        return tree_.next_sibling(node) || tree_.first_child(*tree_.parent(node)) != node;
    }

    void write_root() {
        // A Go editor opens its file again only with the game number that it wrote.
        sgf_ += "(;FF[4]GM";
        write_value({"GM", tree_.value(Tree::root, "GM").value_or("4")});
        sgf_ += "CA[UTF-8]SZ";
        write_value({"SZ", tree_.value(Tree::root, "SZ").value_or(std::to_string(tree_.size()))});
        Properties details = tree_.properties(Tree::root);
        std::erase_if(details, [](const Property& each) {
            return each.name == "FF" || each.name == "GM" || each.name == "CA" || each.name == "SZ";
        });
        write_properties(details);
    }

    void write_node(NodeId node) {
        const bool opens = is_variation(node);
        if (opens) nodes_in_line_ = 0;
        if (nodes_in_line_++ % nodes_per_sgf_line == 0) sgf_ += '\n';
        sgf_ += opens ? "(;" : ";";
        if (const auto play = tree_.play(node)) {
            sgf_ += play->color == Stone::black ? "B[" : "W[";
            if (play->move) sgf_ += sgf_point(*play->move, tree_.size());
            sgf_ += ']';
        }
        if (tree_.has_properties(node)) write_properties(tree_.properties(node));
    }

    /// SGF allows a name once in a node, so later values join the first.
    void write_properties(const Properties& properties) {
        std::map<std::string_view, std::vector<const Property*>> unwritten;
        for (const Property& property : properties) unwritten[property.name].push_back(&property);
        for (const Property& first : properties) {
            const auto same_name = unwritten.extract(first.name);
            if (!same_name) continue;
            sgf_ += first.name;
            for (const Property* property : same_name.mapped()) write_value(*property);
        }
    }

    void write_value(const Property& property) {
        sgf_ += '[';
        bool in_label = false;
        for (const char c : property.value) {
            if (c == ']' || c == '\\' || (c == ':' && in_label)) sgf_ += '\\';
            if (c == ':' && property.name == "LB") in_label = true;
            sgf_ += c;
        }
        sgf_ += ']';
    }

    const Tree& tree_;
    std::string sgf_;
    int nodes_in_line_ = 0;
};

}  // namespace

std::string write_sgf(const Tree& tree) { return SgfWriter{tree}.write(); }

std::string write_sgf(const Record& record) { return write_sgf(tree_of(record)); }

}  // namespace gobang::records

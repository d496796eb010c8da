// A library holds nothing but moves that alternate, while SGF has set-ups and nodes with no move.
#include <algorithm>
#include <vector>

#include "common/records/draft.hpp"
#include "common/records/markup.hpp"
#include "common/records/renlib.hpp"
#include "common/text/translate.hpp"

namespace gobang::records {
namespace {

Stone lib_color_after(const Tree& tree, NodeId node) {
    const auto play = tree.play(node);
    return play ? opponent(play->color) : Stone::black;
}

class LibShaper {
public:
    LibShaper(Tree& library, const Tree& game) : library_{library}, game_{game}, older_nodes_{library.node_count()} {}

    void run() {
        game_.walk([this](NodeId node) { enter(node); }, [this](NodeId /*node*/) { path_.pop_back(); });
    }

private:
    /// A node with no move has its parent's position, so its comments and labels go there.
    void enter(NodeId node) {
        NodeId copy = path_.empty() ? Tree::root : path_.back();
        if (game_.has_properties(node)) copy = set_up(copy, node);
        if (const auto play = game_.play(node)) copy = play_in_turn(copy, *play);
        for (const auto& [name, value] : game_.properties(node)) {
            if (is_kept_in_lib(name)) library_.add_property(copy, name, value);
        }
        path_.push_back(copy);
    }

    NodeId set_up(NodeId copy, NodeId node) {
        if (!points_of(game_, node, "AE").empty()) {
            throw BadRecord{tr("A .lib file cannot take stones off the board. Use .sgf.")};
        }
        ByStone<std::set<Point>> left{points_of(game_, node, "AB"), points_of(game_, node, "AW")};
        while (!left.black.empty() || !left.white.empty()) {
            Stone color = lib_color_after(library_, copy);
            if (left[color].empty()) color = opponent(color);
            copy = play_in_turn(copy, {color, left[color].extract(left[color].begin()).value()});
        }
        return copy;
    }

    NodeId play_in_turn(NodeId copy, const Play& play) {
        if (lib_color_after(library_, copy) != play.color) copy = follow(copy, {opponent(play.color), pass_move});
        return follow(copy, play);
    }

    NodeId follow(NodeId copy, const Play& play) {
        // Earlier games' nodes come first among their siblings.
        for (auto child = library_.first_child(copy); child && *child < older_nodes_;
             child = library_.next_sibling(*child)) {
            if (library_.play(*child) == play) return *child;
        }
        return library_.add(copy, play);
    }

    Tree& library_;
    const Tree& game_;
    std::size_t older_nodes_;
    std::vector<NodeId> path_;
};

}  // namespace

bool is_kept_in_lib(std::string_view property) {
    return std::ranges::count(name_list("C", "N", "LB", lib_mark_property, lib_start_property), property) > 0;
}

bool has_lib_shape(const Tree& tree) {
    bool fits = true;
    tree.walk([&](NodeId node) {
        if (const auto parent = tree.parent(node)) {
            const auto play = tree.play(node);
            fits = fits && play && play->color == lib_color_after(tree, *parent);
        }
        fits = fits &&
               !(tree.has_properties(node) && std::ranges::any_of(tree.properties(node), is_setup, &Property::name));
    });
    return fits;
}

void add_in_lib_shape(Tree& library, const Tree& game) { LibShaper{library, game}.run(); }

}  // namespace gobang::records

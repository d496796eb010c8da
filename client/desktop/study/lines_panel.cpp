#include "client/desktop/study/lines_panel.hpp"

#include "client/desktop/study/edit_panel.hpp"
#include "common/text/translate.hpp"

namespace gobang::desktop {
namespace {

/// Of a node's variations. The keys reach the others.
constexpr std::size_t max_listed_variations = 500;
constexpr int whole_line = static_cast<int>(records::max_nodes);

std::string name_of_node(const study::Study& study, records::NodeId node) {
    const auto play = study.tree().play(node);
    if (!play) return tr("Position");
    if (!play->move) return tr("Pass");
    return Board{study.tree().size()}.contains(*play->move) ? to_string(study.orientation().shown(play->move)) : "?";
}

void go_to_elder(study::Study& study) {
    const records::Tree& tree = study.tree();
    const auto parent = tree.parent(study.node());
    for (auto at = parent ? tree.first_child(*parent) : std::nullopt; at; at = tree.next_sibling(*at)) {
        if (tree.next_sibling(*at) == study.node()) return study.go_to(*at);
    }
}

}  // namespace

void LinesPanel::tick(const study::Study& study) {
    if (const std::pair now{study.node(), study.revision()}; std::exchange(seen_at_, now) == now) return;
    const records::Tree& tree = study.tree();
    line_.clear();
    played_.clear();
    bool is_behind = true;
    for (const records::NodeId node : study.line()) {
        if (const auto play = tree.play(node)) {
            line_.push_back(node);
            if (is_behind) played_.push_back(play->move);
        }
        is_behind = is_behind && node != study.node();
    }
    children_.clear();
    for (auto at = tree.first_child(study.node()); at && children_.size() < max_listed_variations;) {
        children_.push_back(*std::exchange(at, tree.next_sibling(*at)));
    }
    elsewhere_ = study::continuations_elsewhere(tree, study.node());
    notes_ = {};
}

View LinesPanel::view(study::Study& study) {
    const Board board{study.tree().size()};
    std::vector<Move> moves;
    for (const records::NodeId node : line_) {
        const Move move = study.tree().play(node)->move;
        moves.push_back(move && board.contains(*move) ? study.orientation().shown(move) : pass_move);
    }
    const View notes = column({comment_view(study), next_moves(study)}, theme::small_gap);
    return column({moves_.view(moves, std::ssize(played_), [this, &study](int ply) { study.go_to(line_[ply - 1]); }),
                   divider(), notes_.view(column({notes, spacer()}, 0)).grown(1.5F)},
                  theme::small_gap);
}

View LinesPanel::next_moves(study::Study& study) const {
    std::vector<MenuItem> own;
    own.reserve(children_.size());
    for (const records::NodeId child : children_) {
        own.push_back({name_of_node(study, child), [&study, child] { study.go_to(child); }});
    }
    std::vector<MenuItem> others;
    others.reserve(elsewhere_.size());
    for (const study::Continuation& other : elsewhere_) {
        others.push_back({to_string(study.orientation().shown(other.point)), [&study, other] { study.follow(other); }});
    }
    return column(
        {when(!own.empty(), paragraph(tr("Next moves"), note_style)), buttons(own, 5),
         when(!others.empty(), paragraph(tr("By another order, or by symmetry"), note_style)), buttons(others, 5)},
        4);
}

void LinesPanel::mark_next_moves(const study::Study& study, BoardScene& scene) const {
    for (const records::NodeId child : children_) {
        const auto play = study.tree().play(child);
        if (play && play->move && Board{scene.size}.contains(*play->move)) {
            scene.next_moves.push_back(study.orientation().shown(*play->move));
        }
    }
    for (const study::Continuation& other : elsewhere_)
        scene.borrowed_moves.push_back(study.orientation().shown(other.point));
}

bool LinesPanel::follow_elsewhere(study::Study& study, Point point) const {
    const auto other = std::ranges::find(elsewhere_, point, &study::Continuation::point);
    if (other != elsewhere_.end()) study.follow(*other);
    return other != elsewhere_.end();
}

void walk_study(study::Study& study, int count) {
    for (int done = 0; done < std::abs(count); ++done) {
        const auto next = count > 0 ? study.tree().first_child(study.node()) : study.tree().parent(study.node());
        if (!next) return;
        study.go_to(*next);
    }
}

View study_steps(study::Study& study) {
    const auto step = [&](Icon shape, const std::string& name, int count) {
        const auto next = count > 0 ? study.tree().first_child(study.node()) : study.tree().parent(study.node());
        const auto go = [&study, count] { walk_study(study, count); };
        return icon_button(shape, {.text = name, .run = go, .look = enabled_if(next.has_value()), .repeats = true})
            .grown();
    };
    return row({step(Icon::first, tr("First"), -whole_line), step(Icon::previous, tr("Previous"), -1),
                step(Icon::next, tr("Next"), 1), step(Icon::last, tr("Last"), whole_line)},
               theme::small_gap);
}

void take_walking_keys(Ui& ui, study::Study& study) {
    if (ui.take_key(Key::left)) walk_study(study, -1);
    if (ui.take_key(Key::right)) walk_study(study, 1);
    if (ui.take_key(Key::home)) walk_study(study, -whole_line);
    if (ui.take_key(Key::end)) walk_study(study, whole_line);
    if (ui.take_key(Key::up)) go_to_elder(study);
    if (ui.take_key(Key::down)) study.go_to(study.tree().next_sibling(study.node()).value_or(study.node()));
}

}  // namespace gobang::desktop

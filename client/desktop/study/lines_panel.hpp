#pragma once

#include "client/desktop/board/board_view.hpp"
#include "client/desktop/board/side_panel.hpp"
#include "common/study/study.hpp"

namespace gobang::desktop {

/// The ways through a study: the line that shows, the moves that may follow, and the keys that walk them.
class LinesPanel {
public:
    void tick(const study::Study& study);
    View view(study::Study& study);
    void mark_next_moves(const study::Study& study, BoardScene& scene) const;
    /// Goes on in another line, if one has a move on that point here.
    bool follow_elsewhere(study::Study& study, Point point) const;

    /// The moves and passes up to the cursor.
    const std::vector<Move>& played() const { return played_; }

private:
    View next_moves(study::Study& study) const;

    std::optional<std::pair<records::NodeId, std::uint64_t>> seen_at_;
    /// The line's nodes that have a move.
    std::vector<records::NodeId> line_;
    std::vector<Move> played_;
    std::vector<records::NodeId> children_;
    std::vector<study::Continuation> elsewhere_;
    MoveList moves_;
    Scroller notes_;
};

/// Buttons for the first, previous, next and last node.
View study_steps(study::Study& study);
void take_walking_keys(Ui& ui, study::Study& study);
/// Down the line for a positive count, and back for a negative one, as far as it goes.
void walk_study(study::Study& study, int count);

}  // namespace gobang::desktop

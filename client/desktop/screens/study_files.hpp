#pragma once

// How a study comes from a file, and goes to one. Each tells the user of a failure.

#include "client/core/study/open_study.hpp"
#include "client/desktop/screens/screens.hpp"

namespace gobang::desktop {

using SharedStudy = std::shared_ptr<client::OpenStudy>;
/// `notes` are what the user should know about how it was read.
using StudyOpened = std::function<void(SharedStudy study, std::string notes)>;

std::unique_ptr<Screen> study_screen(Shell& shell, SharedStudy study, std::string notes = {});

/// With the size and the rule of the game that was last set up.
void open_empty_study(Shell& shell);
/// At the end of `moves`, which become a variation if they are not the game's. `remarks` are added as comments.
void open_study_of(Shell& shell, const Replay& replay, const std::vector<Move>& moves,
                   const std::map<Point, std::string>& remarks = {});
void open_left_study(Shell& shell);

/// `file` may run on another thread. A game whose main line breaks the rules opens too.
void read_study(Shell& shell, std::uintmax_t bytes, std::function<records::RecordResult<records::RecordFile>()> file,
                int game, const StudyOpened& opened);
/// Calls `saved` once it is on disk.
void save_study(Shell& shell, const SharedStudy& open, const Callback& saved);
/// The position as it shows, with its stones numbered. The extension is ".svg" or ".png".
void export_diagram(Shell& shell, const study::Study& study, const std::string& extension);

}  // namespace gobang::desktop

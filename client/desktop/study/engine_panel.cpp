#include "client/desktop/study/engine_panel.hpp"

#include "client/core/view/phrases.hpp"

namespace gobang::desktop {
namespace {

/// Fewer stones than this are an opening that many games share.
constexpr int stones_of_common_opening = 5;

bool grows_from(const study::Position& position, const protocol::State& game) {
    if (position.size != game.size || std::ssize(game.moves) < stones_of_common_opening) return false;
    const Board board = position.board();
    return std::ranges::any_of(symmetries, [&](Symmetry symmetry) {
        for (int ply = 0; ply < std::ssize(game.moves); ++ply) {
            const Move move = study::Orientation{game.size, symmetry}.shown(game.moves[ply]);
            if (move && board.at(*move) != color_at_ply(ply)) return false;
        }
        return true;
    });
}

/// A game that allows no hints bars the engine. A slow one lasts for weeks, and so bars only its own positions.
bool engine_is_barred(Shell& shell, const study::Position& position) {
    if (!shell.connection()) return false;
    return std::ranges::any_of(shell.connection()->games().all(), [&](const client::YourGame& game) {
        if (!game.is_running() && game.kind != client::YourGame::Kind::unseen) return false;
        const auto seen = shell.connection()->last_seen.find(game.room);
        if (seen == shell.connection()->last_seen.end()) return !game.slow;
        return !client::allows_hints(seen->second) && (!game.slow || grows_from(position, seen->second));
    });
}

std::string chance_text(const engine::AnalysedLine& line) { return fmt::format("{}%", line.percent()); }

}  // namespace

EnginePanel::EnginePanel(Shell& shell) : shell_{shell} { program_.set_text(shell.preferences().study_engine); }

void EnginePanel::tick(study::Study& study, bool in_sight) {
    const study::Position position = study.position();
    is_barred_ = engine_is_barred(shell_, position);
    if (is_barred_ || seeking_in_ != position) seeking_in_.reset();
    const bool works = in_sight && !is_barred_ && (analysing_ || seeking_in_) && !position.is_over();
    const client::Question question{position, lines_, shell_.preferences().study_engine, seeking_in_.has_value()};
    adviser_.ask(works ? std::optional{question} : std::nullopt);
    advice_ = adviser_.advice();
    if (!advice_.win) return;
    seeking_in_.reset();
    if (advice_.win->empty()) {
        no_win_in_ = position;
    } else if (study.play(*advice_.win)) {
        shell_.toast(tr("{} wins by force.", client::title(position.turn)));
    }
    Window::wake();
}

void EnginePanel::mark_best_moves(const study::Study& study, BoardScene& scene) const {
    if (advice_.move) scene.hints.push_back(study.orientation().shown(*advice_.move));
    for (const engine::AnalysedLine& line : advice_.analysis.lines) {
        if (!line.moves.empty()) scene.ranked.emplace_back(study.orientation().shown(line.moves[0]), chance_text(line));
    }
}

View EnginePanel::view(study::Study& study) {
    if (is_barred_) return paragraph(tr("The engine rests during your rated or tournament game."), problem_style);
    const auto use_program = [this] {
        shell_.preferences().study_engine = program_.trimmed_text();
        analysing_ = true;
    };
    return column({controls(study.position()), findings(study),
                   program_.captioned(tr("Another Gomocup engine"), tr("Its path, then Enter"), use_program)},
                  theme::small_gap);
}

View EnginePanel::controls(const study::Position& position) {
    const auto seek = [this, position] { seeking_in_ = seeking_in_ ? std::nullopt : std::optional{position}; };
    constexpr std::array<int, engine::max_analysis_lines> counts{1, 2, 3, 4, 5};
    const std::string no_win = tr("No win was found for {}. There may still be one.", client::title(position.turn));
    return column(
        {row({toggle(tr("Analyse"), analysing_).grown(),
              button(seeking_in_ ? tr("Stop") : tr("Find a win"), seek, enabled_if(!position.is_over())).grown()}),
         when(shell_.preferences().study_engine.empty(),
              choose(lines_, counts, [](int count) { return std::to_string(count); })),
         when(seeking_in_.has_value(), paragraph(tr("Searching…"), note_style)),
         when(no_win_in_ == position, paragraph(no_win, note_style))},
        theme::small_gap);
}

View EnginePanel::findings(study::Study& study) const {
    Views parts{paragraph(advice_.problem, problem_style)};
    if (advice_.move) {
        parts.push_back(paragraph(tr("The engine plays {}.", to_string(study.orientation().shown(*advice_.move)))));
    }
    if (!advice_.analysis.lines.empty()) {
        parts.push_back(
            paragraph(tr("Chances for {}, at depth {}", client::title(study.position().turn), advice_.analysis.depth),
                      note_style));
    }
    for (const engine::AnalysedLine& line : advice_.analysis.lines) {
        std::vector<Point> moves = line.moves;
        for (Point& move : moves) move = study.orientation().shown(move);
        parts.push_back(row({column({label(chance_text(line), {theme::small_text, theme::gold}).at_least({38, 0})}),
                             paragraph(to_string(moves), {theme::small_text}).grown()}));
    }
    return column(parts, 4);
}

}  // namespace gobang::desktop

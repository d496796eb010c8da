#include "client/core/net/room_link.hpp"
#include "client/core/view/phrases.hpp"
#include "client/desktop/board/move_picker.hpp"
#include "client/desktop/screens/record_actions.hpp"
#include "client/desktop/screens/study_files.hpp"
#include "client/desktop/study/edit_panel.hpp"
#include "client/desktop/study/engine_panel.hpp"
#include "client/desktop/study/lines_panel.hpp"
#include "common/rules/named_openings.hpp"
#include "common/study/game_finder.hpp"

namespace gobang::desktop {
namespace {

class StudyScreen : public Screen {
public:
    StudyScreen(Shell& shell, SharedStudy open, std::string notes) : Screen{shell}, engine_{shell} {
        adopt(std::move(open), std::move(notes));
    }

    std::string title() const override { return tr("Study board") + (open_->is_unsaved() ? " *" : ""); }

    void tick(Ui& /*ui*/) override {
        // Not at once, as a save's own screens may still cover this one when it is done.
        if (leaving_ && is_on_top()) shell().close();
        edits_.tick(current());
        engine_.tick(current(), is_on_top());
        lines_.tick(current());
        if (const auto problem = open_->keep_draft(Window::wake)) shell().toast(*problem);
        if (refused_at_ != std::pair{current().node(), current().revision()}) refusal_.reset();
    }

    View view(Ui& /*ui*/) override {
        const auto wheel = [this](Ui& ui, Rect board) {
            if (const int step = ui.wheel_step(board)) ui.defer([this, step] { walk_study(current(), step); });
        };
        const auto tab_for = [this](Page which, const std::string& name) {
            const auto turn_to = [this, which] {
                page_ = which;
                scroller_ = {};
                edits_.put_tool_away();
            };
            return tab(name, page_ == which, turn_to).grown();
        };
        const View tabs = row({tab_for(Page::lines, tr_in("of a record", "Moves")), tab_for(Page::edit, tr("Edit")),
                               tab_for(Page::engine, tr("Engine")), tab_for(Page::board, tr("Board"))},
                              0);
        return with_board(
            board_.view(scene(), KeySet::letters, false, [this](Point point) { pick(point); }).over(wheel),
            view_of(prompt()),
            column({panel(column({tabs, page_view().grown()}, theme::small_gap), 8).grown(), study_steps(current())},
                   theme::small_gap));
    }

    View tools() override {
        const auto step = [](const std::string& name, bool possible, const Callback& run) {
            return button({.text = name, .run = run, .look = enabled_if(possible, Look::quiet), .repeats = true});
        };
        return row({step(tr_in("edit", "Undo"), current().can_undo(), [this] { current().undo(); }),
                    step(tr("Redo"), current().can_redo(), [this] { current().redo(); }),
                    button(
                        tr("Save"), [this] { save(); }, Look::quiet)},
                   4);
    }

    void take_keys(Ui& ui) override {
        take_walking_keys(ui, current());
        if (ui.take_key(Key::del)) current().delete_line();
        if (ui.take_shortcut(Key::z)) current().undo();
        if (ui.take_shortcut(Key::y)) current().redo();
        if (ui.take_shortcut(Key::s)) save();
        if (ui.take_shortcut(Key::c)) copy();
        if (ui.take_shortcut(Key::v)) paste();
    }

    void leave() override {
        once_safe([this] {
            open_->settle(current().revision());
            leaving_ = true;
        });
    }

private:
    enum class Page : std::uint8_t { lines, edit, engine, board };

    study::Study& current() const { return open_->study; }

    void adopt(SharedStudy open, std::string notes) {
        if (open_) open_->settle(current().revision());
        open_ = std::move(open);
        notes_ = std::move(notes);
        refusal_.reset();
        edits_ = {};
        lines_ = {};
    }

    /// Asks first if there is unsaved work.
    void once_safe(const Callback& go_on) {
        if (!open_->is_unsaved()) return go_on();
        shell().ask({tr("Save the study first?"),
                     tr("It has changes that are not saved."),
                     {{tr("Save"), [this, go_on] { save_study(shell(), open_, go_on); }, Look::primary},
                      {tr("Discard"), go_on, Look::danger}}});
    }

    void save() {
        save_study(shell(), open_, [] {});
    }

    void copy() {
        const auto tree = current().snapshot();
        work_on_record(shell(), tree->node_count(), tr("Copying…"), [&app = shell(), tree]() -> Callback {
            return [&app, sgf = records::write_sgf(*tree)] { app.copy(sgf); };
        });
    }

    void read(std::uintmax_t bytes, const std::function<records::RecordResult<records::RecordFile>()>& file,
              int game = 1) {
        read_study(shell(), bytes, file, game, std::bind_front(&StudyScreen::adopt, this));
    }

    void paste() {
        once_safe([this, text = Window::clipboard()] {
            read(text.size(), [text] { return records::RecordFile::open(text); });
        });
    }

    void open_file() {
        choose_file(shell(), {}, [this](const std::filesystem::path& path) {
            std::error_code error;
            const std::uintmax_t bytes = std::filesystem::file_size(path, error);
            read(error ? 0 : bytes, [path] { return records::RecordFile::load(path); });
        });
    }

    void pick_game() {
        records::RecordFile file = open_->source->file;
        shell().open(game_picker_screen(shell(), file,
                                        [this, file](int game) { read(file.bytes(), [file] { return file; }, game); }));
    }

    void pick_encoding() {
        shell().open(encoding_screen(shell(), [this, from = *open_->source](const std::string& encoding) {
            read(from.file.bytes(), [from, encoding] { return from.file.in_encoding(encoding); }, from.game);
        }));
    }

    /// To the connected server's study board, or else to gomocalc.
    std::optional<std::string> link_to(const study::Position& position) const {
        if (!shell().connection()) return study::link_to(position);
        const client::Session& session = shell().connection()->session();
        return client::club_link(session.server(), session.me(), session.certified()) +
               study::study_path(position).substr(1);
    }

    void pick(Point shown) {
        const Point point = current().orientation().original(shown);
        const bool plays = edits_.tool() == EditPanel::Tool::move;
        // While editing, a move goes into this line even if another has it.
        if (plays && page_ != Page::edit && lines_.follow_elsewhere(current(), point)) return;
        const auto done = edits_.use_tool(current(), point);
        if (done && plays) shell().play(Effect::stone);
        if (done) return;
        // Asked again as it shows, so that the refusal names the points that the user sees.
        const auto seen = current().orientation().shown(current().position()).check(shown);
        refusal_ = protocol::error_of(seen ? done.error() : seen.error());
        refused_at_ = {current().node(), current().revision()};
    }

    BoardScene scene() const {
        const study::Orientation& orientation = current().orientation();
        const study::Position position = orientation.shown(current().position());
        BoardScene scene{.size = position.size,
                         .numbered = shell().preferences().move_numbers,
                         .winning_line = position.winning_line(),
                         .forbidden = position.forbidden(),
                         .playable = true,
                         .diagram = orientation.shown(diagram::diagram_of(current().tree(), current().node()))};
        for (const Move move : lines_.played()) scene.moves.push_back(orientation.shown(move));
        if (edits_.tool() == EditPanel::Tool::move && !position.is_over()) scene.in_hand = position.turn;
        if (edits_.tool() == EditPanel::Tool::black) scene.in_hand = Stone::black;
        if (edits_.tool() == EditPanel::Tool::white) scene.in_hand = Stone::white;
        if (refusal_ && refusal_->foul) scene.foul_lines = refusal_->foul->lines;
        lines_.mark_next_moves(current(), scene);
        engine_.mark_best_moves(current(), scene);
        return scene;
    }

    Prompt prompt() const {
        const study::Position position = current().position();
        std::string about = client::describe_variant(position.size, position.rule, Opening::none);
        if (const auto opening = named_opening(lines_.played(), position.size)) {
            about += fmt::format(" · {} {}", opening->code, opening->name);
        }
        Prompt prompt{position.is_over() ? tr("The game is over.") : client::to_play_text(position.turn),
                      {about, study::game_heading(current().tree())}};
        if (current().node() == records::Tree::root) prompt.lines.push_back(notes_);
        if (refusal_) prompt.warning = client::describe(*refusal_);
        return prompt;
    }

    View page_view() {
        if (page_ == Page::lines) return lines_.view(current());
        if (page_ == Page::board) return scroller_.view(board_page());
        return scroller_.view(page_ == Page::edit ? edits_.view(current()) : engine_.view(current()));
    }

    View board_page() {
        const study::Position position = current().orientation().shown(current().position());
        std::vector<MenuItem> rules;
        for (const Rule rule : all_of<Rule>()) {
            rules.push_back({client::title(rule), [this, rule] { current().set_rule(rule); },
                             rule == position.rule ? Look::chosen : Look::plain});
        }
        const auto link = link_to(position);
        const bool has_games = open_->source && open_->source->file.games() > 1;
        // Reading the file again would drop the edits, also those that were saved.
        const bool is_as_read = open_->source && current().revision() == 0 && !open_->is_unsaved();
        const auto exports = [this](const char* extension) {
            return [this, extension] { export_diagram(shell(), current(), extension); };
        };
        return column(
            {buttons(rules, 2), divider(),
             buttons({{.text = tr("Rotate"), .run = [this] { current().orientation().turn(); }, .repeats = true},
                      {tr("Mirror"), [this] { current().orientation().mirror(); }},
                      {tr("Open a record"), [this] { once_safe([this] { open_file(); }); }},
                      {tr("Paste"), [this] { paste(); }},
                      {tr("Export SVG"), exports(".svg")},
                      {tr("Export PNG"), exports(".png")},
                      {tr("Copy a link"), copies(link.value_or("")), enabled_if(link.has_value())},
                      {tr("Pick a game"), [this] { once_safe([this] { pick_game(); }); }, enabled_if(has_games)},
                      {tr("Encoding"), [this] { pick_encoding(); }, enabled_if(is_as_read)}},
                     2)},
            theme::small_gap);
    }

    SharedStudy open_;
    std::string notes_;
    bool leaving_ = false;
    Page page_ = Page::lines;
    std::optional<protocol::Error> refusal_;
    std::pair<records::NodeId, std::uint64_t> refused_at_;
    MovePicker board_;
    LinesPanel lines_;
    EditPanel edits_;
    EnginePanel engine_;
    Scroller scroller_;
};

}  // namespace

std::unique_ptr<Screen> study_screen(Shell& shell, SharedStudy study, std::string notes) {
    return std::make_unique<StudyScreen>(shell, std::move(study), std::move(notes));
}

}  // namespace gobang::desktop

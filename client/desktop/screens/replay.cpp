#include <atomic>

#include "client/core/view/phrases.hpp"
#include "client/desktop/board/move_picker.hpp"
#include "client/desktop/board/review_graph.hpp"
#include "client/desktop/board/side_panel.hpp"
#include "client/desktop/fair_play.hpp"
#include "client/desktop/screens/record_actions.hpp"
#include "client/desktop/screens/study_files.hpp"
#include "engine/teach/phrases.hpp"

namespace gobang::desktop {
namespace {

class ReplayScreen : public Screen {
public:
    ReplayScreen(Shell& shell, Replay replay)
        : Screen{shell}, replay_{std::move(replay)}, played_{replay_.record.game()}, game_{played_} {}

    std::string title() const override {
        const auto& [variant, date] = std::pair{replay_.record.variant, replay_.record.date};
        return client::describe_variant(variant.size, variant.rule, variant.opening) +
               (date ? " · " + records::iso_date(*date) : "");
    }

    void tick(Ui& /*ui*/) override {
        if (review_check_) review_if_fair();
        if (auto review = reviewing_ ? reviewing_->take() : std::nullopt) {
            std::tie(review_, reasons_) = std::move(*review);
            reviewing_.reset();
        }
    }

    View view(Ui& /*ui*/) override {
        const auto card = [this](Stone stone) {
            const std::string& name = replay_.record.players[stone];
            return view_of({.name = name.empty() ? tr("Unknown") : name, .note = client::title(stone)}, stone);
        };
        const auto wheel = [this](Ui& ui, Rect board) {
            if (const int step = ui.wheel_step(board)) go_to(game_.ply() + step);
        };
        const View graph = drawing({}, [this](Ui& ui, Rect area) {
            if (const auto ply = show_review_graph(ui, area, review_, game_.ply())) go_to(*ply);
        });
        return with_board(
            board_.view(scene(), KeySet::letters, false, [this](Point point) { try_move(point); }).over(wheel),
            column({card(Stone::black), card(Stone::white), view_of(prompt())}, theme::small_gap),
            column({panel(moves_.view(line().moves(), game_.ply(), [this](int ply) { go_to(ply); }), 8).grown(2),
                    when(!review_.empty() && !variation_, panel(graph, 8).grown()), steps(), buttons(actions(), 2),
                    buttons(other_readings(), 2)},
                   theme::small_gap));
    }

    View tools() override {
        return row({button(
                        tr("Study"), [this] { open_study(); }, Look::quiet),
                    button(
                        tr("Save"), [this] { save(); }, Look::quiet)},
                   4);
    }

    void take_keys(Ui& ui) override {
        if (ui.take_shortcut(Key::s)) save();
        if (ui.take_shortcut(Key::c)) copy();
    }

private:
    /// The moves being stepped through.
    const Game& line() const { return variation_ ? *variation_ : played_; }
    records::Record record() const { return variation_ ? records::record_of(*variation_) : replay_.record; }

    void save() {
        if (!replay_.opened) return save_record_as(shell(), record());
        save_opened_as(shell(), *replay_.opened, variation_ ? variation_->moves() : std::vector<Move>{});
    }

    void copy() { replay_.opened ? copy_opened(shell(), *replay_.opened, variation_) : copy_record(shell(), record()); }

    void open_study(const std::map<Point, std::string>& remarks = {}) {
        // Once the study is saved, this screen would hold the file as it no longer is.
        if (replay_.opened) shell().close();
        open_study_of(shell(), replay_, game_.moves(), remarks);
    }

    std::map<Point, std::string> findings() const {
        std::map<Point, std::string> remarks;
        for (const engine::ReviewedMove& move : review_) {
            if (move.verdict == engine::Verdict::sound || !move.played) continue;
            std::string& remark = remarks[*move.played] = teach::title(move.verdict);
            if (move.better) remark += '\n' + teach::describe(move, reasons_[&move - review_.data()]);
            if (!move.winning_line.empty()) remark += '\n' + to_string(move.winning_line);
        }
        return remarks;
    }

    /// Of the last move on the board.
    bool is_reviewed() const { return !variation_ && !review_.empty() && game_.ply() > 0; }
    const teach::Reason& reason() const { return reasons_.at(game_.ply() - 1); }

    /// The review of the last move on the board, if that move was a fault.
    const engine::ReviewedMove* fault() const {
        if (!is_reviewed()) return nullptr;
        const engine::ReviewedMove& move = review_.at(game_.ply() - 1);
        return move.verdict == engine::Verdict::sound ? nullptr : &move;
    }

    void review_if_fair() {
        const auto ruling = review_check_->on(shell(), {played_.board(), played_.moves()});
        if (ruling == FairPlay::Ruling::awaited) return;
        review_check_.reset();
        ruling == FairPlay::Ruling::barred ? shell().toast(FairPlay::reason()) : start_review();
    }

    void start_review() {
        const auto progress = [this](int done, int /*total*/) {
            moves_reviewed_ = done;
            Window::wake();
        };
        reviewing_.emplace(Window::wake, [game = played_, progress](const auto& stop) {
            const engine::Review review = engine::Engine{}.review(game, stop, progress).value_or(engine::Review{});
            return std::pair{review, teach::explain_review(game, review, stop)};
        });
    }

    void go_to(int ply) {
        if (ply == game_.ply() + 1 && ply <= line().ply()) shell().play(Effect::stone);
        game_ = Game{line().variant()};
        for (const Action& action : line().actions()) {
            if (game_.ply() >= ply && std::holds_alternative<Move>(action)) break;
            game_.play(action);
        }
        refusal_.reset();
    }

    void try_move(Point point) {
        const int ply = game_.ply();
        if (ply == line().ply() || line().moves()[ply] != point) {
            Game branch = without_opening(game_);
            if (const auto legal = branch.check(Move{point}); !legal) {
                refusal_ = protocol::error_of(legal.error());
                return;
            }
            branch.play(Move{point});
            branched_at_ = variation_ ? std::min(branched_at_, ply) : ply;
            variation_ = std::move(branch);
        }
        go_to(ply + 1);
    }

    /// Makes a variation of the forced win, in place of the move that missed it.
    void show_missed_win() {
        const engine::ReviewedMove* missed = fault();
        if (!missed) return;
        branched_at_ = game_.ply() - 1;
        variation_ = without_opening(game_);
        variation_->rewind(branched_at_);
        for (const Move move : missed->winning_line) variation_->play(move);
        go_to(variation_->ply());
    }

    BoardScene scene() const {
        BoardScene scene{.size = game_.variant().size,
                         .moves = game_.moves(),
                         .numbered = shell().preferences().move_numbers,
                         .forbidden = game_.forbidden(),
                         .playable = !game_.outcome()};
        if (game_.outcome()) scene.winning_line = game_.outcome()->line;
        if (fault() && fault()->better) scene.hints = {*fault()->better};
        if (is_reviewed() && !game_.outcome()) scene.noted = reason().stones;
        if (refusal_ && refusal_->foul) scene.foul_lines = refusal_->foul->lines;
        return scene;
    }

    Prompt prompt() {
        Prompt prompt{tr("Move {} of {}", game_.ply(), line().ply()), {tr("Click the board to try a variation.")}};
        if (variation_) {
            const auto return_to_game = [this] {
                variation_.reset();
                go_to(branched_at_);
            };
            prompt = {
                tr("Variation"), {tr("From move {}", branched_at_ + 1)}, {{tr("Back to the game"), return_to_game}}};
        } else if (const engine::ReviewedMove* move = fault()) {
            prompt = {teach::title(move->verdict), {teach::describe(*move, reason())}, {}, color_of(move->verdict)};
            if (!move->winning_line.empty())
                prompt.items.push_back({tr("Show the win"), [this] { show_missed_win(); }});
        } else if (game_.ply() == played_.ply()) {
            describe_end(prompt);
        } else if (is_reviewed()) {
            prompt.lines = {
                teach::describe(review_[game_.ply() - 1], reason()),
                tr("The engine gives Black {:.0f}% here.", 100 * review_[game_.ply() - 1].evaluation.black_share)};
        }
        if (reviewing_) prompt.advice = tr("{} of {} moves reviewed…", moves_reviewed_.load(), played_.ply());
        if (refusal_) prompt.warning = client::describe(*refusal_);
        return prompt;
    }

    void describe_end(Prompt& prompt) const {
        if (const auto& result = replay_.record.result) {
            const protocol::Result told{result->winner, result->ending.value_or(Ending::agreement)};
            prompt = {client::verdict(told), {result->ending ? client::reason(told) : ""}, {}, theme::gold};
        }
        if (!replay_.notes.empty()) prompt.lines = {replay_.notes};
        if (!review_.empty())
            prompt.lines = {
                tr("The dark part of the graph is Black's share. Each dot is a fault: click one to see it.")};
    }

    View steps() {
        const int ply = game_.ply();
        const auto step = [&](Icon shape, const std::string& name, Key key, int target) {
            const bool leads_somewhere = target != ply && target >= 0 && target <= line().ply();
            const auto go = [this, target] { go_to(target); };
            return icon_button(shape, {.text = name, .run = go, .look = enabled_if(leads_somewhere), .repeats = true})
                .grown()
                .over([=](Ui& ui, Rect) {
                    if (leads_somewhere && ui.take_key(key)) ui.defer(go);
                });
        };
        return row(
            {step(Icon::first, tr("First"), Key::up, 0), step(Icon::previous, tr("Previous"), Key::left, ply - 1),
             step(Icon::next, tr("Next"), Key::right, ply + 1), step(Icon::last, tr("Last"), Key::down, line().ply())},
            theme::small_gap);
    }

    std::vector<MenuItem> actions() {
        const Look unfinished = enabled_if(!game_.outcome());
        const MenuItem review{tr("Review"), [this] { review_check_.emplace(); },
                              enabled_if(!reviewing_ && played_.ply() > 0)};
        const MenuItem annotate{tr("As comments"), [this] { open_study(findings()); }, enabled_if(!findings().empty())};
        return {review_.empty() ? review : annotate,
                {tr("Copy"), [this] { copy(); }},
                {tr("Play on here"), [this] { play_on_here(); }, unfinished},
                {tr("Play on online"), [this] { play_on_online(); }, unfinished}};
    }

    std::vector<MenuItem> other_readings() {
        std::vector<MenuItem> items;
        if (!replay_.opened) return items;
        const OpenedGame& opened = *replay_.opened;
        const int games = opened.file.games();
        for (const int game : {opened.game - 1, opened.game + 1}) {
            const auto open = [this, game] { reopen_record(shell(), *replay_.opened, game); };
            if (game >= 1 && game <= games) items.push_back({tr("Game {} of {}", game, games), open});
        }
        if (games > 2) {
            const auto open = [this](int game) { reopen_record(shell(), *replay_.opened, game); };
            items.push_back({tr("Pick a game"), opens(game_picker_screen, opened.file, open)});
        }
        if (opened.recoded || opened.reading->notes.contains(records::Note::assumed_encoding)) {
            const auto recode = [this](const std::string& encoding) {
                reopen_record(shell(), *replay_.opened, replay_.opened->game, encoding);
            };
            items.push_back({tr("Encoding"), opens(encoding_screen, recode)});
        }
        return items;
    }

    void play_on_here() {
        if (const auto legal = client::LocalGame::from(game_).check(); !legal) {
            refusal_ = protocol::error_of(legal.error());
        } else {
            shell().open(local_setup_screen(shell(), false, game_));
        }
    }

    void play_on_online() {
        const protocol::Create draft{.terms = {without_opening(game_).variant()}, .start = game_.moves()};
        shell().open(shell().connection() ? room_setup_screen(shell(), draft)
                                          : connect_screen(shell(), {.entry = draft}));
    }

    Replay replay_;
    Game played_;
    std::optional<Game> variation_;
    int branched_at_ = 0;
    /// The position on the board.
    Game game_;
    std::optional<protocol::Error> refusal_;
    MovePicker board_;
    MoveList moves_;
    std::optional<FairPlay> review_check_;
    engine::Review review_;
    std::vector<teach::Reason> reasons_;
    std::atomic<int> moves_reviewed_ = 0;
    std::optional<client::Job<std::pair<engine::Review, std::vector<teach::Reason>>>> reviewing_;
};

}  // namespace

std::unique_ptr<Screen> replay_screen(Shell& shell, Replay replay) {
    return std::make_unique<ReplayScreen>(shell, std::move(replay));
}

}  // namespace gobang::desktop

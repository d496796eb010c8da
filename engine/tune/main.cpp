#include <algorithm>
#include <climits>
#include <iostream>
#include <iterator>

#include <fmt/format.h>

#include "common/platform/files.hpp"
#include "common/platform/system.hpp"
#include "engine/play/engine.hpp"
#include "engine/tune/arguments.hpp"
#include "engine/tune/fit.hpp"
#include "engine/tune/game_file.hpp"
#include "engine/tune/knobs.hpp"
#include "engine/tune/match.hpp"

namespace gobang::engine::tune {
namespace {

constexpr std::string_view usage =
    R"(Makes the engine's weights from its own games, and tests changes to it. docs/training.md has the recipe.

  gobang-tune play [--games N] [--nodes N] [--weights FILE] [--white-weights FILE] [--into GAMES]
      Plays against itself. Without weights it starts from nothing. With --into it goes on until that file holds
      N games, so a run that was stopped can be started again. Otherwise it prints them.
  gobang-tune fit [--weights FILE] [--mover black|white] [--passes N] [--into FILE] < GAMES
      Fits weights to games, starting from the given ones. One game in forty is kept back to measure the fit.
  gobang-tune mean --weights FILE --weights FILE... [--into FILE]
      Averages weights that were fitted from the same start.
  gobang-tune match [--pairs N] [--gain ELO] [--into GAMES] [SIDE] [BASE SIDE]
      Plays a side against a base, from even openings with both colours. With --gain it stops once a sequential test
      tells that gain from none. The status is 0 only if the test passed, or there was none.
  gobang-tune search [--pairs N] [--into GAMES] [SIDE]
      Tunes the search's numbers by games, and prints them for --set.
  gobang-tune levels [--level N] [--pairs N]
      Plays a level against the one below it, from even openings with both colours.

A SIDE is [--weights FILE] [--set NAME=N,...] [--nodes N | --millis N] [--threads N], and has what is built in
unless told otherwise. The base's flags begin with --base-, and its nodes or time are the side's unless given.
All take --seed N. play, match, search and levels take --rule R, and the first three --size N.
)";

constexpr std::size_t max_weights_bytes = 16 << 20;
constexpr int games_per_held_out = 40;
constexpr int pairs_between_reports = 100;

Model load_model(const std::string& path) {
    const auto bytes = read_file(path, max_weights_bytes);
    if (!bytes) throw std::runtime_error{bytes.error()};
    auto model = parse_model(*bytes);
    if (!model) throw std::runtime_error{path + ": " + model.error()};
    return std::move(*model);
}

void save_model(const Model& model, const std::optional<std::string>& path) {
    if (!path) {
        std::cout << to_bytes(model);
    } else if (const auto written = replace_file(*path, to_bytes(model)); !written) {
        throw std::runtime_error{written.error()};
    }
}

Variant variant_in(Arguments& arguments) {
    return {arguments.number("--size", default_board_size, min_board_size, max_board_size),
            arguments.named<Rule>("--rule").value_or(Rule::freestyle)};
}

/// A version of the engine, as the flags that begin with `prefix` describe it.
struct Side {
    Side(Arguments& arguments, const std::string& prefix, Rule rule, const Effort& usual)
        : weights{model_in(arguments, prefix), rule}, effort{usual} {
        const auto given = parse_parameters(arguments.text(prefix + "set").value_or(""));
        if (!given) throw UsageError{prefix + "set: " + given.error()};
        parameters = *given;
        const int nodes = arguments.number(prefix + "nodes", 0, 100, INT_MAX);
        const int millis = arguments.number(prefix + "millis", 0, 1, INT_MAX);
        if (nodes > 0 && millis > 0) throw UsageError{"give " + prefix + "nodes or " + prefix + "millis, not both"};
        if (nodes > 0) effort = {.nodes = static_cast<std::uint64_t>(nodes)};
        if (millis > 0) effort = {.time = Millis{millis}};
        effort.threads = arguments.number(prefix + "threads", 1, 1, max_threads);
    }

    static Model model_in(Arguments& arguments, const std::string& prefix) {
        const auto path = arguments.text(prefix + "weights");
        return path ? load_model(*path) : built_in_model();
    }

    Tuning tuning() const { return {weights, parameters}; }

    Weights weights;
    Parameters parameters;
    Effort effort;
};

constexpr Effort usual_effort{.nodes = 10'000};

/// Takes the last of the flags.
Match match_in(Arguments& arguments, const Variant& variant) {
    Match match{variant, arguments.number("--pairs", 1000, 1, INT_MAX / 2)};
    const auto path = arguments.text("--into");
    arguments.refuse_the_rest();
    if (path)
        match.keep = [writer = std::make_shared<GameWriter>(path)](const TrainingGame& game) { writer->add(game); };
    return match;
}

void play_command(Arguments& arguments, Random& random) {
    const Variant variant = variant_in(arguments);
    const int games = arguments.number("--games", 1000, 1, INT_MAX);
    const Effort effort{.nodes = static_cast<std::uint64_t>(arguments.number("--nodes", 4000, 100, INT_MAX))};
    const auto black_path = arguments.text("--weights");
    const auto white_path = arguments.text("--white-weights");
    const auto path = arguments.text("--into");
    arguments.refuse_the_rest();

    const Weights weights{black_path ? load_model(*black_path) : untuned_model(random), variant.rule};
    Player black{{weights}, effort};
    const auto white_weights = white_path ? std::make_unique<Weights>(load_model(*white_path), variant.rule) : nullptr;
    const auto white = white_weights ? std::make_unique<Player>(Tuning{*white_weights}, effort) : nullptr;
    const std::uint64_t first_seed = random.next();
    for (GameWriter writer{path}; writer.count() < games;) {
        // A seed for each game, so that a run that was stopped goes on as it would have.
        Random dice{first_seed + writer.count()};
        const Game opening = even_opening(black, variant, dice);
        writer.add(play_game(opening, black, white ? *white : black, Manner::training, dice).record);
    }
}

/// By its opening, so that every round keeps back the same games, and both of a pair.
bool is_held_out(const TrainingGame& game) {
    std::uint64_t hash = 0;
    for (const Point point : game.opening) hash = Random{hash + cell_of(point)}.next();
    return hash % games_per_held_out == 1;
}

void fit_command(Arguments& arguments, Random& random) {
    const auto start = arguments.text("--weights");
    const Course course{arguments.number("--passes", 8, 1, 1000), arguments.named<Stone>("--mover")};
    const auto path = arguments.text("--into");
    arguments.refuse_the_rest();

    Model model = start ? load_model(*start) : untuned_model(random);
    std::vector<TrainingGame> games;
    std::vector<Sample> held_out;
    int count = 0;
    for (TrainingGame& game : read_games(std::cin)) {
        ++count;
        if (is_held_out(game)) {
            add_samples(game, course.mover, held_out);
        } else if (!game.turns.empty()) {
            games.push_back(std::move(game));
        }
    }
    if (games.empty()) throw std::runtime_error{"standard input holds no position to learn from"};

    const Loss before = loss_of(model, held_out);
    fit(model, games, course, random);
    const Loss after = loss_of(model, held_out);
    std::cerr << fmt::format(
        "{} games. Loss on {} held-out positions: estimate {:.4f} -> {:.4f}, moves {:.4f} -> {:.4f}, at a glance "
        "{:.4f} -> {:.4f}\n",
        count, held_out.size(), before.value, after.value, before.policy, after.policy, before.glance, after.glance);
    save_model(model, path);
}

void mean_command(Arguments& arguments, Random& /*random*/) {
    const auto sources = arguments.texts("--weights");
    const auto path = arguments.text("--into");
    arguments.refuse_the_rest();
    if (sources.size() < 2) throw UsageError{"give --weights at least twice"};

    std::vector<Model> models;
    std::ranges::transform(sources, std::back_inserter(models), load_model);
    save_model(mean_of(models), path);
}

std::string summary_of(const Tally& tally) {
    const double share = tally.share();
    return fmt::format("{} pairs: {:.1f}% +- {:.1f}, {:+.0f} Elo ({:+.0f} to {:+.0f})", tally.pairs(), 100 * share,
                       100 * tally.margin(), elo_of(share), elo_of(share - tally.margin()),
                       elo_of(share + tally.margin()));
}

void match_command(Arguments& arguments, Random& random) {
    const Variant variant = variant_in(arguments);
    const Side side{arguments, "--", variant.rule, usual_effort};
    const Side base{arguments, "--base-", variant.rule, side.effort};
    const int gain = arguments.number("--gain", 0, 1, 400);
    const Match match = match_in(arguments, variant);

    Player challenger{side.tuning(), side.effort};
    Player holder{base.tuning(), base.effort};
    const Tally tally = play_match(match, challenger, holder, random, [&](const Tally& so_far) {
        if (so_far.pairs() % pairs_between_reports == 0) std::cerr << summary_of(so_far) << '\n';
        return gain == 0 || so_far.verdict(gain) == Tally::Verdict::open;
    });
    std::cout << summary_of(tally) << '\n' << std::flush;
    if (gain == 0) return;
    if (tally.verdict(gain) == Tally::Verdict::open) throw std::runtime_error{"the test needs more pairs"};
    if (tally.verdict(gain) == Tally::Verdict::no_better) throw std::runtime_error{"the test failed"};
    std::cout << "the test passed\n";
}

void search_command(Arguments& arguments, Random& random) {
    const Variant variant = variant_in(arguments);
    const Side side{arguments, "--", variant.rule, usual_effort};
    const auto report = [](int pairs, const Parameters& so_far) {
        if (pairs % pairs_between_reports == 0) std::cerr << pairs << " pairs: " << to_text(so_far) << '\n';
    };
    std::cout << to_text(tune_parameters(match_in(arguments, variant), side.tuning(), side.effort, random, report))
              << '\n';
}

void levels_command(Arguments& arguments, Random& random) {
    const int level = arguments.number("--level", min_level + 1, min_level + 1, max_level);
    const Rule rule = arguments.named<Rule>("--rule").value_or(Rule::freestyle);
    const int pairs = arguments.number("--pairs", 50, 1, INT_MAX / 2);
    arguments.refuse_the_rest();
    const auto [wins, draws, losses] = play_levels(level, level - 1, rule, pairs, random);
    std::cout << "level " << level << " against " << level - 1 << ": " << wins << " won, " << draws << " drawn, "
              << losses << " lost\n";
}

void run(std::span<char*> words) {
    if (words.empty()) throw UsageError{"a command is needed"};
    const std::string command = words.front();
    if (command == "--help" || command == "--version") {
        std::cout << (command == "--help" ? usage : "gobang-tune " GOBANG_VERSION "\n");
        return;
    }
    const std::map<std::string, void (*)(Arguments&, Random&)> commands{
        {"play", play_command},   {"fit", fit_command},       {"mean", mean_command},
        {"match", match_command}, {"search", search_command}, {"levels", levels_command}};
    if (!commands.contains(command)) throw UsageError{"there is no command '" + command + "'"};
    Arguments arguments{words.subspan(1)};
    Random random{static_cast<std::uint64_t>(arguments.number("--seed", 1, 0, INT_MAX))};
    commands.at(command)(arguments, random);
    if (!std::cout.flush()) throw std::runtime_error{"cannot write to standard output"};
}

}  // namespace
}  // namespace gobang::engine::tune

int main(int count, char** words) {
    gobang::prepare_program();
    try {
        gobang::engine::tune::run(std::span{words + 1, words + count});
        return 0;
    } catch (const gobang::engine::tune::UsageError& error) {
        std::cerr << "gobang-tune: " << error.what() << "; see --help\n";
        return 2;
    } catch (const std::exception& error) {
        std::cerr << "gobang-tune: " << error.what() << '\n';
        return 1;
    }
}

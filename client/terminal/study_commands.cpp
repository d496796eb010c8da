// analyse and solve: the commands that ask the engine about a record's last position.
#include <algorithm>
#include <cmath>
#include <iostream>
#include <memory>

#include <CLI/CLI.hpp>
#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "client/core/view/phrases.hpp"
#include "client/terminal/command_io.hpp"
#include "client/terminal/record_source.hpp"
#include "common/text/translate.hpp"
#include "engine/study/analyst.hpp"
#include "engine/study/solver.hpp"

namespace gobang::terminal {
namespace {

constexpr double least_study_seconds = 0.01;
constexpr double most_study_seconds = 86'400;

struct StudyFlags {
    RecordSource source;
    double seconds = 3;
    int lines = 3;
    bool json = false;

    engine::Limits limits() const { return {.deadline = Instant::clock::now() + Millis{std::llround(seconds * 1000)}}; }
};

void add_study_flags(CLI::App& command, StudyFlags& flags) {
    add_source_flags(command, "FILE", flags.source);
    command.add_option("--time", flags.seconds, tr("The most seconds to think (3)"))->type_name("S");
    command.add_flag("--json", flags.json, tr("Print JSON"));
}

Game game_to_study(const StudyFlags& flags) {
    // CLI11's own check of a range lets "nan" through.
    if (std::isnan(flags.seconds) || flags.seconds < least_study_seconds || flags.seconds > most_study_seconds) {
        throw CLI::ValidationError{"--time",
                                   tr("Give a number from {} to {}.", least_study_seconds, most_study_seconds)};
    }
    Game game = open_source(flags.source).record.game();
    if (game.outcome()) throw Failure{tr("The game is over.")};
    if (game.expected()) remark(tr("The opening is not over. Its rule is left aside here."));
    return game;
}

template <class Moves>
nlohmann::ordered_json names_of_moves(const Moves& moves) {
    auto names = nlohmann::ordered_json::array();
    for (const Move move : moves) names.push_back(to_string(move));
    return names;
}

std::string analysis_json(const engine::Analysis& analysis, Stone mover) {
    nlohmann::ordered_json json{{"turn", name_of(mover)},
                                {"depth", analysis.depth},
                                {"nodes", analysis.nodes},
                                {"lines", nlohmann::ordered_json::array()}};
    for (const engine::AnalysedLine& line : analysis.lines) {
        nlohmann::ordered_json row{{"moves", names_of_moves(line.moves)}, {"win_chance", line.win_chance}};
        if (line.plies_to_five) row["plies_to_five"] = *line.plies_to_five;
        json["lines"].push_back(row);
    }
    return json.dump() + '\n';
}

std::string analysis_text(const engine::Analysis& analysis, Stone mover) {
    if (analysis.lines.empty()) return tr("{} has no point to play.", client::title(mover)) + '\n';
    std::string text =
        tr("The best moves for {}, with the chance to win, at depth {}:", client::title(mover), analysis.depth) + '\n';
    for (const engine::AnalysedLine& line : analysis.lines) {
        text += fmt::format("{:4}%  {}\n", line.percent(), to_string(line.moves));
    }
    return text;
}

std::string solution_json(const engine::Solution& solution, Stone mover) {
    nlohmann::ordered_json json{
        {"turn", name_of(mover)}, {"nodes", solution.nodes}, {"verdict", solution.wins() ? "win" : "unknown"}};
    if (solution.wins()) json["moves"] = names_of_moves(solution.moves);
    return json.dump() + '\n';
}

std::string solution_text(const engine::Solution& solution, Stone mover) {
    if (!solution.wins()) return tr("No win was found for {}. There may still be one.", client::title(mover)) + '\n';
    return tr("{} wins by force: {}", client::title(mover), to_string(solution.moves)) + '\n';
}

}  // namespace

void add_analyse(CLI::App& app) {
    const auto flags = std::make_shared<StudyFlags>();
    CLI::App& command = *app.add_subcommand("analyse", tr("Find the best moves after a saved game's last"));
    add_study_flags(command, *flags);
    command.add_option("--lines", flags->lines, tr("How many moves to show (3)"))
        ->check(CLI::Range(1, engine::max_analysis_lines));
    command.callback([flags] {
        const engine::Position position{game_to_study(*flags)};
        const engine::Analysis analysis = engine::Analyst{}.analyse(position, flags->lines, flags->limits());
        std::cout << (flags->json ? analysis_json : analysis_text)(analysis, position.turn());
    });
}

void add_solve(CLI::App& app) {
    const auto flags = std::make_shared<StudyFlags>();
    CLI::App& command = *app.add_subcommand("solve", tr("Find a forced win for the side to move in a saved game"));
    add_study_flags(command, *flags);
    command.callback([flags] {
        const engine::Position position{game_to_study(*flags)};
        const engine::Solution solution = engine::find_win(position, flags->limits());
        std::cout << (flags->json ? solution_json : solution_text)(solution, position.turn());
    });
}

}  // namespace gobang::terminal

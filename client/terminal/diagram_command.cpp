#include <filesystem>
#include <memory>

#include <CLI/CLI.hpp>

#include "client/terminal/command_io.hpp"
#include "client/terminal/record_source.hpp"
#include "common/diagram/diagram.hpp"
#include "common/platform/files.hpp"
#include "common/rules/named_openings.hpp"
#include "common/text/translate.hpp"

namespace gobang::terminal {
namespace {

std::string diagram_title(const records::Record& record) {
    const auto& [black, white] = record.players;
    std::string title = black + (black.empty() || white.empty() ? "" : " – ") + white;
    const auto opening = named_opening(record.game().moves(), record.variant.size);
    if (opening && record.variant.rule == Rule::renju) {
        title += fmt::format("{}{} {}", title.empty() ? "" : " · ", opening->code, opening->name);
    }
    return title;
}

void save_diagram(const RecordSource& source, const std::string& target) {
    const std::string extension = folded(printable(std::filesystem::path{target}.extension().string()));
    if (extension != ".svg" && extension != ".png") {
        throw Failure{tr("{}: {}", target, tr("The name must end in {}.", tr(".svg or .png")))};
    }
    require_another_file(source, target);
    const records::Reading reading = open_source(source);
    diagram::Diagram picture = diagram::diagram_of(reading.tree, reading.tree.main_line().back());
    picture.title = diagram_title(reading.record);
    if (reading.format == records::Format::wb) {
        // Its order of moves is made up.
        for (auto& [point, stone] : picture.stones) stone.number.reset();
    }
    if (extension == ".png" && !diagram::png_shows_all_labels(picture)) {
        remark(tr("A PNG shows only Latin letters, digits and common signs in labels. An SVG shows them all."));
    }
    or_failure(replace_file(target, extension == ".png" ? diagram::to_png(picture) : diagram::to_svg(picture)));
}

}  // namespace

void add_diagram(CLI::App& app) {
    struct Flags {
        RecordSource source;
        std::string target;
    };
    const auto flags = std::make_shared<Flags>();
    CLI::App& command = *app.add_subcommand("diagram", tr("Draw a saved game with numbered stones"));
    add_source_flags(command, "FILE", flags->source);
    command.add_option("OUT", flags->target, tr("The picture to write: .svg or .png"))->required();
    command.callback([flags] { save_diagram(flags->source, flags->target); });
}

}  // namespace gobang::terminal

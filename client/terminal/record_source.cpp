#include "client/terminal/record_source.hpp"

#include <filesystem>

#include <CLI/CLI.hpp>

#include "client/core/view/record_phrases.hpp"
#include "client/terminal/command_io.hpp"
#include "client/terminal/commands.hpp"
#include "client/terminal/named_option.hpp"
#include "common/text/translate.hpp"

namespace gobang::terminal {

void add_source_flags(CLI::App& command, const std::string& name, RecordSource& source) {
    command.add_option(name, source.path, tr("A record in any format, or - for standard input"))->required();
    add_named_option<Rule>(command, "--rule", source.options.rule, tr("Overrides the record's rule"));
    command.add_option("--size", source.options.size, tr("Overrides the record's board size"))
        ->check(CLI::Range(min_board_size, max_board_size));
    command.add_option("--game", source.options.game, tr("Which game of a file that holds many"))
        ->check(CLI::Range(1, records::max_games).description(""))
        ->type_name("N")
        ->capture_default_str();
    add_named_option<records::Format>(command, "--format", source.options.format,
                                      tr("Overrides what the content suggests"));
    command
        .add_option("--encoding", source.options.encoding, tr("Of the record's text, such as gbk, big5 or shift_jis"))
        ->type_name("NAME");
}

records::RecordFile open_source_file(const RecordSource& source) {
    const auto& [path, options] = source;
    return or_failure(path == "-" ? records::RecordFile::open(read_standard_input(records::max_record_bytes), options)
                                  : records::RecordFile::load(path, options));
}

records::Reading read_game(const records::RecordFile& file, int game) {
    records::Reading reading = or_failure(file.read(game));
    for (const std::string& sentence : records::remarks_on(reading)) remark(sentence);
    if (reading.notes.contains(records::Note::assumed_encoding)) remark(tr("--encoding NAME picks another."));
    return reading;
}

records::Reading open_source(const RecordSource& source) {
    const records::RecordFile file = open_source_file(source);
    const int game = source.options.game;
    if (file.games() > 1 && game <= file.games())
        remark(tr("This is game {} of {}. --game N picks another.", game, file.games()));
    return read_game(file, game);
}

void require_another_file(const RecordSource& source, const std::string& target) {
    if (std::error_code error; std::filesystem::equivalent(source.path, target, error)) {
        throw Failure{tr("{} is the file being read. Choose another name.", target)};
    }
}

}  // namespace gobang::terminal

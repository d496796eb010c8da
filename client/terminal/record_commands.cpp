// show, convert and export: the commands that read and write files of games.
#include <algorithm>
#include <iostream>
#include <memory>
#include <set>

#include <CLI/CLI.hpp>

#include "client/core/view/record_phrases.hpp"
#include "client/terminal/command_io.hpp"
#include "client/terminal/record_source.hpp"
#include "client/terminal/record_text.hpp"
#include "client/terminal/remote.hpp"
#include "common/platform/files.hpp"
#include "common/records/game_tree.hpp"
#include "common/text/translate.hpp"
#include "protocol/saved_game.hpp"

namespace gobang::terminal {
namespace {

void add_target_flag(CLI::App& command, std::string& path) {
    command.add_option("OUT", path, tr("The file to write: .sgf, .lib, .psq, .pos, .wb or .txt"))->required();
}

void save_target(const std::string& path, const records::Writing& writing) {
    if (!writing.losses.empty()) remark(records::remark_on(writing.losses));
    or_failure(replace_file(path, writing.bytes));
}

void convert_game(const RecordSource& source, const std::string& target) {
    const records::Reading reading = open_source(source);
    if (reading.games > 1) remark(tr("Only this game is saved. --all keeps every game."));
    save_target(target, or_failure(records::prepare_file(target, reading.tree)));
}

void convert_file(const RecordSource& source, const std::string& target) {
    const records::RecordFile file = open_source_file(source);
    const int game = source.options.game;
    const records::Writing writing = or_failure(records::prepare_file(target, read_game(file, game).tree, &file, game));
    if (writing.losses.contains(records::Loss::other_games)) {
        throw Failure{tr_count("Only .sgf and .lib can hold {} game.", "Only .sgf and .lib can hold all {} games.",
                               file.games())};
    }
    save_target(target, writing);
}

tl::expected<records::Record, std::string> download_game(Remote& remote, const std::string& id) {
    auto record = protocol::record_of(std::get<protocol::FoundGame>(remote.ask(protocol::GetGame{id}).reply).record);
    if (record) return std::move(*record);
    return tl::unexpected<std::string>{tr("Game {} follows rules that this version of Gobang does not know.", id)};
}

void export_game(const client::Login& login, const std::string& id, const std::string& target) {
    Remote remote{login};
    const records::Tree tree = records::tree_of(or_failure(download_game(remote, id)));
    save_target(target, or_failure(records::prepare_file(target, tree)));
}

/// Newest first, and as many as one file can hold.
std::vector<std::string> download_as_sgf(Remote& remote, const std::string& player) {
    std::vector<std::string> games;
    std::size_t bytes = 0;
    // On a server that knows no cursor, a game that ends meanwhile pushes one that was listed onto the next page.
    std::set<std::string> seen;
    for (protocol::ListGames request{player, {.limit = protocol::page_size.max}};;) {
        const auto list = std::get<protocol::GameList>(remote.ask(request).reply);
        for (const protocol::GameSummary& summary : list.games) {
            if (!seen.insert(summary.game).second) continue;
            const auto sgf =
                download_game(remote, summary.game).map([](const auto& game) { return records::write_sgf(game); });
            if (!sgf) {
                remark(sgf.error());
            } else if (bytes + sgf->size() <= records::max_record_bytes) {
                bytes += sgf->size();
                games.push_back(*sgf);
            } else {
                remark(tr("The file is full, so older games are left out."));
                return games;
            }
        }
        if (std::ssize(list.games) < request.page.limit) return games;
        request.page.offset += request.page.limit;
        request.before = list.games.back().game;
    }
}

void export_player(const client::Login& login, const std::string& player, const std::string& target) {
    if (records::format_of(target) != records::Format::sgf) {
        throw CLI::ValidationError{"OUT", tr("Many games go into one SGF file, so its name must end in .sgf.")};
    }
    Remote remote{login};
    auto games = download_as_sgf(remote, player);
    if (games.empty()) throw Failure{tr("{} has no games to save.", player)};
    std::ranges::reverse(games);
    std::string oldest_first;
    for (const std::string& game : games) oldest_first += game;
    or_failure(replace_file(target, oldest_first));
    std::cout << tr_count("Saved {} game.", "Saved {} games.", std::ssize(games)) << '\n';
}

}  // namespace

void add_show(CLI::App& app) {
    struct Flags {
        RecordSource source;
        bool json = false;
    };
    const auto flags = std::make_shared<Flags>();
    CLI::App& command = *app.add_subcommand("show", tr("Check a saved game and draw its last position"));
    add_source_flags(command, "FILE", flags->source);
    command.add_flag("--json", flags->json, tr("Print the game as JSON"));
    command.callback([flags] {
        const records::Reading reading = open_source(flags->source);
        const int variations = flags->json ? 1 : reading.tree.variations();
        if (variations > 1) remark(records::remark_on_variations(variations));
        std::cout << (flags->json ? record_json(reading) : record_text(reading.record));
    });
}

void add_convert(CLI::App& app) {
    struct Flags {
        RecordSource source;
        std::string target;
        bool all = false;
    };
    const auto flags = std::make_shared<Flags>();
    CLI::App& command = *app.add_subcommand("convert", tr("Save a game in another format"));
    add_source_flags(command, "IN", flags->source);
    add_target_flag(command, flags->target);
    command.add_flag("--all", flags->all, tr("Keep every game of the file, in .sgf or merged in .lib"));
    command.callback([flags] {
        require_another_file(flags->source, flags->target);
        (flags->all ? convert_file : convert_game)(flags->source, flags->target);
    });
}

void add_export(CLI::App& app) {
    struct Flags {
        client::Login login;
        std::string game;
        std::optional<std::string> player;
        std::string target;
    };
    const auto flags = std::make_shared<Flags>();
    CLI::App& command = *app.add_subcommand("export", tr("Save a server's game, or all of one player's"));
    add_target_flag(command, flags->target);
    auto* game = command.add_option("--game", flags->game, tr("One game, by the ID that `gobang-cli games` lists"))
                     ->type_name("ID");
    command.add_option("--player", flags->player, tr("All of this player's, into one .sgf"))
        ->type_name("NAME")
        ->excludes(game);
    add_server_flags(command, flags->login);
    command.callback([flags] {
        if (!flags->player && flags->game.empty()) throw CLI::ValidationError{tr("Give --game or --player.")};
        if (flags->player) {
            export_player(flags->login, *flags->player, flags->target);
        } else {
            export_game(flags->login, flags->game, flags->target);
        }
    });
}

}  // namespace gobang::terminal

#include "client/desktop/screens/record_actions.hpp"

#include "client/core/tables/recording.hpp"
#include "client/core/view/phrases.hpp"
#include "client/core/view/record_phrases.hpp"
#include "client/desktop/screens/screens.hpp"
#include "common/records/write.hpp"
#include "common/text/unicode.hpp"

namespace gobang::desktop {
namespace {

void open_reading(Shell& shell, const records::RecordResult<records::Reading>& reading,
                  const std::filesystem::path& file, int game) {
    if (!reading) {
        shell.tell(tr("The record cannot be opened"), reading.error());
        return;
    }
    std::string notes;
    for (const std::string& remark : client::remarks_on(*reading)) notes += remark + " ";
    shell.open(replay_screen(shell, {reading->record, notes, game, reading->games, file}));
}

std::string file_name_for(const records::Record& record) {
    std::string name = record.date ? records::iso_date(*record.date) : "gobang";
    const auto& [black, white] = record.players;
    if (!black.empty() && !white.empty()) name += " " + black + " - " + white;
    std::ranges::replace_if(
        name, [](char c) { return std::string_view{R"(/\:*?"<>|)"}.find(c) != std::string::npos; }, '_');
    return name + ".sgf";
}

}  // namespace

void open_record(Shell& shell, const std::filesystem::path& path, int game) {
    open_reading(shell, records::load_record(path, {.game = game}), path, game);
}

void open_pasted_record(Shell& shell) { open_reading(shell, records::read_record(Window::clipboard()), {}, 1); }

void open_replay(Shell& shell, const records::RecordResult<records::Record>& record) {
    if (record) {
        shell.open(replay_screen(shell, {*record}));
    } else {
        shell.tell(tr("The record cannot be opened"), record.error());
    }
}

void open_server_game(Shell& shell, const std::string& game, const client::Lifetime& asker) {
    shell.connection()->session().ask<protocol::FoundGame>(protocol::GetGame{game}, asker, [&shell](const auto& found) {
        open_replay(shell,
                    found ? client::to_record(found->record) : tl::make_unexpected(client::describe(found.error())));
    });
}

void save_record_as(Shell& shell, const records::RecordResult<records::Record>& record) {
    if (!record) {
        shell.tell(tr("The game was not saved"), record.error());
        return;
    }
    choose_file(shell, file_name_for(*record), [&shell, record = *record](const std::filesystem::path& path) {
        const auto losses = records::save_record(path, record);
        if (!losses) {
            shell.tell(tr("The game was not saved"), losses.error());
        } else if (!losses->empty()) {
            shell.tell(tr("Saved in part"), client::remark_on(*losses));
        } else {
            shell.toast(tr("Saved as {}", printable(path.filename().string())));
        }
    });
}

void copy_record(Shell& shell, const records::RecordResult<records::Record>& record) {
    if (record) Window::set_clipboard(records::write_sgf(*record));
    shell.toast(record ? tr("Copied") : record.error());
}

}  // namespace gobang::desktop

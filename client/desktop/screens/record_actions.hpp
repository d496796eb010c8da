#pragma once

// What several screens do with records. Each tells the user how it went.

#include <filesystem>
#include <string>

#include "client/desktop/screens/screens.hpp"
#include "common/records/write.hpp"

namespace gobang::desktop {

/// Behind a waiting screen, unless the record is small.
void work_on_record(Shell& shell, std::uintmax_t bytes, const std::string& title, const SlowWork& work);
/// Returns how to finish a save: nothing is written until the user has agreed to what it loses.
Callback finish_saving(Shell& shell, const std::filesystem::path& path,
                       records::RecordResult<records::Writing> prepared, const Callback& saved_then = {});

void open_record(Shell& shell, const std::filesystem::path& path);
void open_pasted_record(Shell& shell);
/// Another game of the file, or with an encoding the same file read anew. If it opens, it replaces the top screen.
void reopen_record(Shell& shell, const OpenedGame& opened, int game, const std::string& encoding = {});

void open_replay(Shell& shell, const records::RecordResult<records::Record>& record);
void open_server_game(Shell& shell, const std::string& game, const client::Lifetime& asker);

void save_record_as(Shell& shell, const records::RecordResult<records::Record>& record);
void copy_record(Shell& shell, const records::RecordResult<records::Record>& record);

/// Saves the whole file. A line that the user has tried, unless it is empty, joins the game as a variation.
void save_opened_as(Shell& shell, const OpenedGame& opened, const std::vector<Move>& tried);
/// Copies the game with all its variations, or else only the line that is being tried.
void copy_opened(Shell& shell, const OpenedGame& opened, const std::optional<Game>& tried);

}  // namespace gobang::desktop

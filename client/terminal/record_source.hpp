#pragma once

// How the commands that read a record are told which, and how they open it.

#include <string>

#include "common/records/read.hpp"

namespace gobang::terminal {

struct RecordSource {
    std::string path;
    records::ReadOptions options;
};

void add_source_flags(CLI::App& command, const std::string& name, RecordSource& source);

// Each of these throws a Failure, and tells the user what it had to assume.
records::RecordFile open_source_file(const RecordSource& source);
records::Reading read_game(const records::RecordFile& file, int game);
/// The game that the flags pick, and a word on any others.
records::Reading open_source(const RecordSource& source);

/// The copy may hold less than the original, so it must not take its place.
void require_another_file(const RecordSource& source, const std::string& target);

}  // namespace gobang::terminal

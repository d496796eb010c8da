#pragma once

#include "common/records/record.hpp"
#include "protocol/archive.hpp"

namespace gobang::client {

/// A game as a file keeps it. Each fails, with a sentence for the user, if only a later version understands the game.
records::RecordResult<records::Record> to_record(const protocol::GameRecord& game);
records::RecordResult<records::Record> to_record(const protocol::State& state);

}  // namespace gobang::client

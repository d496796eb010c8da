#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "common/match.hpp"
#include "server/store/players.hpp"

namespace gobang::server::store {

using EntryId = std::int64_t;

/// A room as it opens, or just before a game begins. It makes all the room's earlier entries needless.
struct RoomHeader {
    Settings settings{};
    bool is_private = false;
    /// By the colours that they hold in the first game.
    std::optional<PlayerId> first{};
    std::optional<PlayerId> second{};
    Match::Standing standing{};
    std::optional<std::string> game{};
    Timestamp written_at{};
};

/// The server stopped while a clock ran, and this is what the clocks showed.
struct Paused {
    Times times{};
};

using Entry = std::variant<RoomHeader, Event, Paused>;

struct JournalRoom {
    std::string code;
    RoomHeader header;
    /// What followed the header.
    std::vector<Entry> entries{};
    /// Of the header too.
    std::vector<EntryId> ids{};
};

void append_entry(Database& database, EntryId id, const std::string& room, const Entry& entry);
void erase_entries(Database& database, const std::vector<EntryId>& ids);
/// The open rooms, oldest header first.
std::vector<JournalRoom> read_journal(Database& database);

}  // namespace gobang::server::store

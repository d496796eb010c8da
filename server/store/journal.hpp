#pragma once

// The journal is a text with a line for each entry: the room's code, then the entry in words. Each transaction adds one
// row with all its lines, which costs far less than a row for each, and touches the same few pages however many rooms
// there are. A room is its last header and the entries after it, unless it has closed since. Other lines are spent.

#include <cstdint>
#include <list>
#include <optional>
#include <string>
#include <unordered_map>
#include <variant>
#include <vector>

#include "common/match/match.hpp"
#include "server/store/players.hpp"
#include "server/store/words.hpp"

namespace gobang::server::store {

/// How many bytes were ever written before a row.
using JournalPosition = std::int64_t;

/// What makes a room a tournament's board.
struct Fixture {
    std::string tournament{};
    int round = 0;
    int board = 0;
    bool undo = false;
    /// For both players to come.
    Millis wait{};
};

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
    /// These two are of a room that waits: for whom, and until when.
    std::optional<PlayerId> guest{};
    std::optional<Timestamp> expires_at{};
    std::optional<Fixture> fixture{};
};

/// The server stopped while a clock ran, and this is what the clocks showed.
struct Paused {
    Times times{};
};

/// The room was opened by a quick match.
struct Seeking {};

/// The undo that follows takes back the end of a game, which goes on under this id.
struct Resumed {
    std::string game{};
};

struct RoomClosed {};

using Entry = std::variant<RoomHeader, Event, Paused, Seeking, Resumed, RoomClosed>;

struct JournalRoom {
    std::string code;
    RoomHeader header;
    /// Of the row that holds the header.
    JournalPosition position = 0;
    /// What followed the header.
    std::vector<Entry> entries{};
    /// Of the header too.
    std::string lines{};
};

struct StoredJournal {
    /// The oldest header first.
    std::list<JournalRoom> rooms;
    JournalPosition end = 0;
};

std::string journal_line(const std::string& room, const Entry& entry);
/// The same within a new writer.
std::string_view journal_line(const std::string& room, const Entry& entry, WordWriter& words);

class Journal {
public:
    virtual ~Journal() = default;

    /// Adds one row of whole lines.
    virtual void append(JournalPosition end, std::string_view lines) = 0;
    /// Drops the rows that begin before it.
    virtual void cut_before(JournalPosition position) = 0;
    virtual StoredJournal read() = 0;
};

/// For a back end's `read`: it takes the rows in order, and throws `BadWord` at damage.
class JournalReader {
public:
    void read_row(JournalPosition position, std::string_view lines);
    JournalPosition end() const { return journal_.end; }
    StoredJournal finish() && { return std::move(journal_); }

private:
    void read_line(JournalPosition position, std::string_view line);

    StoredJournal journal_;
    std::unordered_map<std::string, std::list<JournalRoom>::iterator> open_;
};

}  // namespace gobang::server::store

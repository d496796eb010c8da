#pragma once

#include <list>
#include <memory>
#include <optional>
#include <string>

#include "server/hub/ledger.hpp"
#include "server/store/journal.hpp"

namespace gobang::server {

/// Writes the rooms' entries at the journal's end, and cuts off its start as far as no open room needs it. A room that
/// would hold that up for long, because its game stands still, is written again at the end.
class JournalWriter {
    /// A room's last header, and the entries since.
    struct Chapter {
        store::JournalPosition position = 0;
        std::string lines;
    };

public:
    /// A room has one from its first header until it closes.
    using Place = std::optional<std::list<Chapter>::iterator>;

    explicit JournalWriter(Ledger& ledger) : ledger_{ledger} {}

    /// These two come before any `write`, and the rooms in the order read.
    void resume_at(store::JournalPosition end) { end_ = end; }
    Place restore(const store::JournalRoom& room);

    /// Writes a room from another server's journal.
    Place adopt(const store::JournalRoom& room);
    void write(Place& place, const std::string& room, const store::Entry& entry);

private:
    /// What one transaction does to the journal.
    struct Batch {
        store::JournalPosition position = 0;
        /// Where the journal begins before it, and after it.
        store::JournalPosition old_start = 0;
        store::JournalPosition needed_from = 0;
        std::string lines{};
    };

    store::JournalPosition needed_from() const { return chapters_.empty() ? end_ : chapters_.front().position; }
    void open_batch();
    void mark_needed();
    void append(std::string_view lines);
    void rewrite_oldest();

    Ledger& ledger_;
    /// In the journal's order.
    std::list<Chapter> chapters_;
    std::size_t needed_bytes_ = 0;
    store::JournalPosition end_ = 0;
    std::shared_ptr<Batch> batch_;
    std::uint64_t batch_transaction_ = 0;
    /// In the batch, and not rewritten.
    std::size_t new_bytes_ = 0;
    /// How many bytes may be rewritten. A room is rewritten whole, so this can fall below zero.
    double allowance_ = 0;
};

}  // namespace gobang::server

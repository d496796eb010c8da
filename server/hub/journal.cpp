#include "server/hub/journal.hpp"

#include <utility>

#include "server/base/limits.hpp"

namespace gobang::server {

Journal::Place Journal::restore(const store::JournalRoom& room) {
    needed_bytes_ += room.lines.size();
    return chapters_.insert(chapters_.end(), {room.position, room.lines});
}

void Journal::write(Place& place, const std::string& room, const store::Entry& entry) {
    if (batch_transaction_ != ledger_.gathering()) open_batch();
    const std::string line = store::journal_line(room, entry);
    append(line);
    new_bytes_ += line.size();

    const bool is_header = std::holds_alternative<store::RoomHeader>(entry);
    if (place && (is_header || std::holds_alternative<store::RoomClosed>(entry))) {
        needed_bytes_ -= (*place)->lines.size();
        chapters_.erase(*std::exchange(place, std::nullopt));
    }
    if (is_header) place = chapters_.insert(chapters_.end(), {batch_->position, {}});
    if (place) {
        (*place)->lines += line;
        needed_bytes_ += line.size();
    }
    batch_->needed_from = chapters_.empty() ? end_ : chapters_.front().position;
}

void Journal::open_batch() {
    batch_transaction_ = ledger_.gathering();
    batch_ = std::make_shared<Batch>(Batch{end_});
    ledger_.write([batch = batch_](store::Database& database) {
        store::append_to_journal(database, batch->position, batch->lines);
        store::cut_journal_before(database, batch->needed_from);
    });
    // Twice what is new always catches up, and never makes one commit much longer than the last.
    rewrite_oldest(2 * std::exchange(new_bytes_, 0));
}

void Journal::append(const std::string& lines) {
    batch_->lines += lines;
    end_ += std::ssize(lines);
}

void Journal::rewrite_oldest(std::size_t bytes) {
    const auto longest = static_cast<store::JournalPosition>(2 * needed_bytes_ + limits::journal_slack_bytes);
    while (batch_->lines.size() < bytes && !chapters_.empty() && end_ - chapters_.front().position > longest) {
        append(chapters_.front().lines);
        chapters_.front().position = batch_->position;
        chapters_.splice(chapters_.end(), chapters_, chapters_.begin());
    }
}

}  // namespace gobang::server

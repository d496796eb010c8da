#include "server/rooms/journal_writer.hpp"

#include <algorithm>
#include <utility>

#include "server/base/limits.hpp"

namespace gobang::server {

JournalWriter::Place JournalWriter::restore(const store::JournalRoom& room) {
    needed_bytes_ += room.lines.size();
    return chapters_.insert(chapters_.end(), {room.position, room.lines});
}

JournalWriter::Place JournalWriter::adopt(const store::JournalRoom& room) {
    if (batch_transaction_ != ledger_.gathering()) open_batch();
    append(room.lines);
    needed_bytes_ += room.lines.size();
    const Place place = chapters_.insert(chapters_.end(), {batch_->position, room.lines});
    mark_needed();
    return place;
}

void JournalWriter::write(Place& place, const std::string& room, const store::Entry& entry) {
    if (batch_transaction_ != ledger_.gathering()) open_batch();
    store::WordWriter words;
    const std::string_view line = store::journal_line(room, entry, words);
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
    mark_needed();
}

// With no room open, no later commit would cut the rest.
void JournalWriter::mark_needed() {
    const store::JournalPosition furthest = batch_->old_start + limits::journal_cut_bytes + std::ssize(batch_->lines);
    batch_->needed_from = chapters_.empty() ? end_ : std::min(needed_from(), furthest);
}

void JournalWriter::open_batch() {
    batch_transaction_ = ledger_.gathering();
    batch_ = std::make_shared<Batch>(Batch{end_, batch_ ? batch_->needed_from : needed_from()});
    ledger_.write([batch = batch_](store::Store& store) {
        store.journal->append(batch->position, batch->lines);
        store.journal->cut_before(batch->needed_from);
    });
    rewrite_oldest();
}

void JournalWriter::append(std::string_view lines) {
    batch_->lines += lines;
    end_ += std::ssize(lines);
}

// The more of the journal is spent, the more is rewritten for each new byte, so no commit is much longer than the last.
// At twice the needed length it is a byte for a byte, which holds it there even if nearly all rooms stand still.
void JournalWriter::rewrite_oldest() {
    constexpr double most_for_a_byte = 4;
    const auto needed = static_cast<double>(needed_bytes_);
    const auto length = static_cast<double>(end_ - needed_from());
    const double excess = length - needed * (1 + limits::journal_slack_share) - limits::journal_slack_bytes;
    const double excess_at_twice = needed * (1 - limits::journal_slack_share);
    const auto new_bytes = static_cast<double>(std::exchange(new_bytes_, 0));
    allowance_ = excess > 0 ? allowance_ + new_bytes * std::min(excess / excess_at_twice, most_for_a_byte) : 0;

    while (allowance_ > 0 && chapters_.front().position < batch_->position) {
        allowance_ -= static_cast<double>(chapters_.front().lines.size());
        append(chapters_.front().lines);
        chapters_.front().position = batch_->position;
        chapters_.splice(chapters_.end(), chapters_, chapters_.begin());
    }
}

}  // namespace gobang::server

#include "server/hub/ledger.hpp"

#include <utility>

namespace gobang::server {

void Ledger::write(Write write) {
    if (written_ == stored_) runtime_.defer([this] { commit(); });
    gathering_.push_back(std::move(write));
    ++written_;
}

void Ledger::once_stored(Task task) {
    if (written_ == stored_ && waiting_.empty()) return task();
    waiting_.push_back({written_, std::move(task)});
}

// The lane never holds more than this one job, so it cannot be full.
void Ledger::commit() {
    std::swap(gathering_, committing_);
    runtime_.offload(
        Lane::commits,
        [this] {
            store::Transaction transaction{database_, store::Database::Access::write};
            for (const Write& write : committing_) write(database_);
            transaction.commit();
        },
        [this] { committed(); });
}

void Ledger::committed() {
    stored_ += committing_.size();
    ++commits_;
    committing_.clear();
    if (!gathering_.empty()) commit();
    while (!waiting_.empty() && waiting_.front().needs_stored <= stored_) {
        const Task task = std::move(waiting_.front().task);
        waiting_.pop_front();
        task();
    }
}

}  // namespace gobang::server

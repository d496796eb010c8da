#include "server/hub/ledger.hpp"

#include <algorithm>
#include <utility>

#include "server/base/limits.hpp"

namespace gobang::server {

void Ledger::write(Write write) {
    gathering_.push_back(std::move(write));
    if (!std::exchange(commit_due_, true)) runtime_.defer([this] { commit(); });
}

template <class Call>
void Ledger::line_up(Call&& call) {
    const std::uint64_t needs_commits = gathering() - (gathering_.empty() ? 1 : 0);
    if (needs_commits == commits_ && waiting_.empty()) return call();
    waiting_.emplace_back(needs_commits, std::forward<Call>(call));
}

void Ledger::once_stored(Task task) { line_up(std::move(task)); }

void Ledger::deliver(Delivery&& delivery) { line_up(std::move(delivery)); }

void Ledger::take_turn(const Task& errand) {
    if (errands_ == limits::errands_of_a_commit) return next_errands_.push_back(errand);
    ++errands_;
    errand();
}

void Ledger::commit() {
    commit_due_ = !gathering_.empty();
    if (!commit_due_) return;
    std::swap(gathering_, committing_);
    time_.set_waiting_for_disk(true);
    runtime_.offload(
        Lane::commits,
        [this] {
            store_.write([this] {
                for (const Write& write : committing_) write(store_);
            });
        },
        [this] { committed(); });
    for (errands_ = 0; errands_ < limits::errands_of_a_commit && !next_errands_.empty(); next_errands_.pop_front())
        take_turn(next_errands_.front());
}

void Ledger::committed() {
    ++commits_;
    time_.set_waiting_for_disk(false);
    committing_.clear();
    // One game's audience is no reason to hold up its next move.
    const auto is_in_haste = [](const Waiting& each) {
        const auto* delivery = std::get_if<Delivery>(&each.task);
        return !delivery || delivery->haste == Haste::first;
    };
    if (std::cmp_greater_equal(std::ranges::count_if(waiting_, is_in_haste), limits::crowded_commit)) {
        runtime_.defer_for(limits::commit_pause, [this] { commit(); });
    } else {
        commit();
    }
    while (!waiting_.empty() && waiting_.front().needs_commits <= commits_) {
        if (auto* delivery = std::get_if<Delivery>(&waiting_.front().task)) {
            (*delivery)();
            waiting_.pop_front();
            continue;
        }
        const Task task = std::get<Task>(std::move(waiting_.front().task));
        waiting_.pop_front();
        task();
    }
}

}  // namespace gobang::server

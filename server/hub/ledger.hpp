#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <variant>
#include <vector>

#include "server/base/async.hpp"
#include "server/base/fair_time.hpp"
#include "server/hub/session.hpp"
#include "server/store/store.hpp"

namespace gobang::server {

/// Durable before visible. Writes gather while the disk is busy and share the next transaction, and whatever would
/// tell of them waits in line until that is committed.
///
/// All that is written in one call from the event loop is in one transaction.
class Ledger {
public:
    /// Runs on the commit lane, so it must own what it uses.
    using Write = std::function<void(store::Store&)>;

    Ledger(Runtime& runtime, FairTime& time, store::Store& store) : runtime_{runtime}, time_{time}, store_{store} {}

    void write(Write write);
    /// Runs the task once everything written so far is on disk. Tasks run in the order given.
    void once_stored(Task task);
    /// The same for the commonest task, which then allocates nothing.
    struct Delivery {
        std::shared_ptr<Peer> peer;
        Line line;
        Haste haste = Haste::first;
        bool is_reply = false;

        void operator()() { is_reply ? peer->reply(std::move(line)) : peer->send(std::move(line), haste); }
    };
    void deliver(Delivery&& delivery);

    /// Runs `work` among the writes, and gives its result once that is on disk. It may use the awaiter's variables.
    /// It waits for a later transaction if this one has `limits::errands_of_a_commit`.
    template <class Work, class Result = std::invoke_result_t<Work, store::Store&>>
    Async<Result> transact(Work work) {
        co_await until([this](const Task& resume) { take_turn(resume); });
        std::optional<Result> result;
        write([&](store::Store& store) { result.emplace(work(store)); });
        co_await until([this](const Task& resume) { once_stored(resume); });
        co_return std::move(*result);
    }

    std::uint64_t commits() const { return commits_; }
    /// The number of the transaction that a write would join now.
    std::uint64_t gathering() const { return commits_ + (committing_.empty() ? 1 : 2); }

private:
    struct Waiting {
        template <class Call>
        Waiting(std::uint64_t commits, Call&& call) : needs_commits{commits}, task{std::forward<Call>(call)} {}

        std::uint64_t needs_commits;
        std::variant<Delivery, Task> task;
    };

    template <class Call>
    void line_up(Call&& call);
    void take_turn(const Task& errand);
    void commit();
    void committed();

    Runtime& runtime_;
    FairTime& time_;
    store::Store& store_;
    std::vector<Write> gathering_;
    /// The commit lane's, until `committed` runs. It only reads them.
    std::vector<Write> committing_;
    std::deque<Waiting> waiting_;
    /// Calls of `transact`: how many have joined what is gathering, and those that wait to.
    int errands_ = 0;
    std::deque<Task> next_errands_;
    /// Whether `commit` is to come without another `write` asking for it.
    bool commit_due_ = false;
    std::uint64_t commits_ = 0;
};

}  // namespace gobang::server

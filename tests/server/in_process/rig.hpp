#pragma once

// The real hub and a real database, with time and threads in the test's hands.

#include <array>
#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "protocol/codec.hpp"
#include "server/club/club.hpp"
#include "tests/server/in_process/test_database.hpp"

namespace gobang::test {

class SimulatedRuntime final : public server::Runtime {
public:
    Instant now() const override { return now_; }
    Timestamp calendar() const override { return Timestamp{std::chrono::floor<Millis>(now_.time_since_epoch())}; }
    std::uint64_t random() override { return ++draws_; }
    void defer(server::Task task) override { queues_.back().push_back(std::move(task)); }
    void defer_for(Millis /*delay*/, server::Task task) override {
        ++delays;
        defer(std::move(task));
    }
    void wake_at(Instant time, server::Task task) override { timer_ = {time, std::move(task)}; }
    void offload(server::Lane lane, server::Task work, server::Task done) override;
    int threads_of(server::Lane /*lane*/) const override { return 1; }

    /// Runs the next task of one thread, if it has any. A job's work and its completion are two tasks.
    bool step(std::size_t queue);
    /// Until no thread has a task.
    void settle();
    /// After each ring of the game thread's timer it runs `meanwhile`. With none, it is as if the lanes were stuck.
    void pass(Millis time, const server::Task& meanwhile = {});
    /// Nothing runs, as under SIGSTOP.
    void freeze(Millis time) { now_ += time; }
    /// Forgets every task, as the end of the process does.
    void crash();

    static constexpr std::size_t queue_count = 9;
    /// Calls of `defer_for`.
    int delays = 0;

private:
    Instant now_{std::chrono::years{50}};
    std::uint64_t draws_ = 0;
    /// The lanes, then the game thread.
    std::array<std::deque<server::Task>, queue_count> queues_;
    std::optional<std::pair<Instant, server::Task>> timer_;
};

/// What the hub has sent on one connection.
struct Inbox final : server::Peer {
    void send(server::Line event, server::Haste haste) override {
        lines.push_back(*event);
        last_haste = haste;
    }
    void reply(server::Line reply) override {
        lines.push_back(*reply);
        answered = true;
    }
    void hang_up() override { hung_up = true; }

    std::deque<std::string> lines;
    std::optional<server::Haste> last_haste;
    bool answered = true;
    bool hung_up = false;
};

/// A server, as a `Caller` needs it.
class Host {
public:
    virtual ~Host() = default;

    virtual server::Hub& hub() = 0;
    /// Until no thread has a task.
    virtual void settle() = 0;

    std::uint64_t connections = 0;
};

class Rig : public Host {
public:
    explicit Rig(server::Policy policy = {});

    server::Club& club() { return *club_; }
    server::Hub& hub() override { return club_->hub; }
    void settle() override { runtime.settle(); }
    /// Lets time pass while all threads keep up.
    void wait(Millis time);
    /// Lets time pass while one lane is stuck.
    void wait_without(server::Lane stuck, Millis time);
    /// All connections are lost.
    void crash_and_restart(Millis downtime);
    void stop_and_restart(Millis downtime);

    SimulatedRuntime runtime;
    TestDatabase back_end;
    server::store::Store& store = back_end.writer();
    server::store::Connection& database = back_end.writer().connection();

private:
    server::Policy policy_;
    std::optional<server::Club> club_;
};

/// A connection that waits for each reply.
class Caller {
public:
    explicit Caller(Host& host, const std::string& address = "192.0.2.1");
    /// Signed in under a new name.
    static Caller named(Host& host, const std::string& name);

    /// Hands the request to the hub, and runs nothing else.
    void send(const protocol::Request& request);
    /// Runs all threads until the reply has come.
    Expected<protocol::Reply> ask(const protocol::Request& request);
    /// Takes the reply to a request that was sent, and has been answered.
    Expected<protocol::Reply> reply_to(const protocol::Request& request);
    /// "ok", or the error's code.
    std::string verdict(const protocol::Request& request);
    template <class Reply>
    Reply get(const protocol::Request& request) {
        return std::get<Reply>(ask(request).value());
    }
    protocol::State enter(const protocol::Request& request) { return get<protocol::Entered>(request).state; }

    /// Takes the events so far, and returns those of one kind.
    template <class Event>
    std::vector<Event> take() {
        std::vector<Event> wanted;
        for (const std::string& line : std::exchange(inbox->lines, {})) {
            const auto incoming = protocol::decode_incoming(line).value();
            const auto* notice = std::get_if<protocol::Notice>(&incoming);
            if (const auto* event = std::get_if<Event>(notice)) wanted.push_back(*event);
        }
        return wanted;
    }
    void disconnect();

    std::shared_ptr<Inbox> inbox = std::make_shared<Inbox>();
    std::string token;

private:
    Host* host_;
    server::SessionPtr session_;
};

}  // namespace gobang::test

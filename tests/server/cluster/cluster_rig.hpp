#pragma once

// Real clubs on a real PostgreSQL, with time, threads and the bus in the test's hands.

#include <list>

#include <gmock/gmock.h>

#include "server/cluster/cluster.hpp"
#include "tests/server/in_process/rig.hpp"

namespace gobang::test {

class ClusterRig;

/// One run of a server.
class Node final : public Host, private server::Bus {
public:
    Node(ClusterRig& rig, const server::store::Postgres& database, server::store::Tenure tenure, Millis age);

    server::Hub& hub() override { return club->hub; }
    void settle() override;
    bool owns(const std::string& room) const { return club->rooms.in_memory(room) != nullptr; }
    bool is_healthy() { return hub().health({}).has_value(); }
    server::Census::Cluster census() { return hub().census().cluster.value(); }

    /// As SIGKILL does. Its lease runs on.
    void kill() { is_running = false; }
    /// As SIGTERM does.
    void stop();
    /// As the database's clock does in the end, when there are no renewals.
    void lapse();

    SimulatedRuntime runtime;
    std::unique_ptr<server::store::Lease> lease;
    std::unique_ptr<server::store::SqlStore> store;
    std::optional<server::Club> club;
    std::optional<server::Cluster> cluster;
    bool is_running = true;
    bool is_frozen = false;
    bool is_disk_stuck = false;
    bool has_bus = true;
    bool has_lost_lease = false;

private:
    friend class ClusterRig;

    bool is_up() const override { return has_bus; }
    void send(server::ServerId to, std::string_view envelope) override;
    /// False if it did nothing.
    bool attempt(const std::function<bool()>& work);
    bool step();
    void pass(Millis time, Millis age);

    ClusterRig& rig_;
    std::deque<std::string> envelopes_;
    bool has_lapsed_ = false;
};

class ClusterRig {
public:
    explicit ClusterRig(server::Policy chosen = {.rate_limits = false});

    /// It has met the others, if they can be met.
    Node& start(server::store::Tenure tenure = server::store::Tenure::shared);
    /// Until no server has a task or an envelope.
    void settle();
    void wait(Millis time);

    server::Policy policy;
    std::list<Node> nodes;
    /// Sees each envelope, and may have it dropped.
    std::function<bool(std::string_view envelope)> drops = [](std::string_view /*envelope*/) { return false; };

private:
    std::unique_ptr<server::store::Postgres> database_;
    Millis age_{};
};

/// On a new connection.
Caller sign_in(Host& host, const std::string& token);

/// Ada is connected to the first server, and Ming to the second.
class TwoServers : public testing::Test {
public:
    /// Ada opens it, and has Black.
    void seat_both(const protocol::Terms& terms, const std::string& moves);
    /// In turn, Ada first.
    void play(const std::string& moves);
    /// Ada makes a tournament, and both enter it. Returns its id.
    std::string enter_both(const protocol::WantedPlan& plan = {.name = "Friday", .rounds = 1});
    void clear_inboxes();
    /// The events of that type which the caller has had.
    static int heard(const Caller& caller, const std::string& type);

    const TimeControl minute{std::chrono::minutes{1}};
    ClusterRig rig;
    Node& one = rig.start();
    Node& two = rig.start();
    Caller ada = Caller::named(one, "ada");
    Caller ming = Caller::named(two, "小明");
    std::string room;
};

}  // namespace gobang::test

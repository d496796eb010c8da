#include "tests/server/cluster/cluster_rig.hpp"

#include "tests/common/moves.hpp"
#include "tests/support/postgres.hpp"

namespace gobang::test {

Node::Node(ClusterRig& rig, const server::store::Postgres& database, server::store::Tenure tenure, Millis age)
    : lease{database.apply_for(tenure)->try_to_take()}, store{database.open(lease->id())}, rig_{rig} {
    runtime.freeze(age);
    const bool is_alone = tenure == server::store::Tenure::exclusive;
    club.emplace(rig.policy, runtime, *store, *store,
                 is_alone ? server::Share{} : server::Share{lease->id(), lease->slot()});
    if (!is_alone) cluster.emplace(*club, static_cast<Bus&>(*this));
}

void Node::settle() { rig_.settle(); }

void Node::stop() {
    hub().stop([this] {
        lapse();
        if (cluster) cluster->leave();
        is_running = false;
    });
}

void Node::lapse() {
    if (!std::exchange(has_lapsed_, true)) lease->give_up();
}

void Node::send(server::ServerId to, std::string_view envelope) {
    for (Node& node : rig_.nodes) {
        if (node.lease->id() == to && has_bus && node.has_bus && !rig_.drops(envelope))
            node.envelopes_.emplace_back(envelope);
    }
}

bool Node::attempt(const std::function<bool()>& work) {
    try {
        return is_running && !is_frozen && work();
    } catch (const server::store::LeaseLost&) {
        has_lost_lease = true;
        return is_running = false;
    }
}

bool Node::step() {
    bool busy = false;
    for (std::size_t queue = 0; queue < SimulatedRuntime::queue_count; ++queue) {
        if (is_disk_stuck && queue == static_cast<std::size_t>(server::Lane::commits)) continue;
        busy = attempt([&] { return runtime.step(queue); }) || busy;
    }
    const auto receive = [&] {
        const std::string envelope = std::move(envelopes_.front());
        envelopes_.pop_front();
        cluster->receive(envelope);
        return true;
    };
    return (!envelopes_.empty() && cluster && attempt(receive)) || busy;
}

void Node::pass(Millis time, Millis age) {
    if (is_frozen) runtime.freeze(time);
    attempt([&] {
        runtime.pass(time);
        if (!cluster) return true;
        if (age % server::limits::heartbeat == Millis{}) cluster->beat();
        if (age % server::limits::lease_renewal == Millis{} && cluster->wants_lease()) cluster->renewed(lease->renew());
        return true;
    });
}

ClusterRig::ClusterRig(server::Policy chosen)
    : policy{std::move(chosen)}, database_{server::store::postgres_at(shared_postgres().fresh_database())} {
    database_->prepare();
}

Node& ClusterRig::start(server::store::Tenure tenure) {
    Node& node = nodes.emplace_back(*this, *database_, tenure, age_);
    if (node.cluster) node.cluster->renewed(node.lease->renew());
    settle();
    return node;
}

void ClusterRig::settle() {
    for (bool busy = true; busy;) {
        busy = false;
        for (Node& node : nodes) busy = node.step() || busy;
    }
}

void ClusterRig::wait(Millis time) {
    settle();
    for (const Millis end = age_ + time; age_ < end;) {
        age_ += server::limits::pulse;
        for (Node& node : nodes) node.pass(server::limits::pulse, age_);
        settle();
    }
}

Caller sign_in(Host& host, const std::string& token) {
    Caller caller{host};
    caller.token = caller.get<protocol::Welcome>(protocol::Hello{.token = token}).token;
    return caller;
}

void TwoServers::seat_both(const protocol::Terms& terms, const std::string& moves) {
    room = ada.enter(protocol::Create{terms}).room;
    ming.enter(protocol::Join{room});
    play(moves);
    clear_inboxes();
}

void TwoServers::play(const std::string& moves) {
    int ply = 0;
    for (const Move at : moves_of(moves))
        ASSERT_EQ((ply++ % 2 == 0 ? ada : ming).verdict(protocol::PlayMove{room, at}), "ok");
}

std::string TwoServers::enter_both(const protocol::WantedPlan& plan) {
    std::string id = ada.get<protocol::TournamentPage>(protocol::CreateTournament{plan}).tournament.id;
    for (Caller* each : {&ada, &ming}) EXPECT_EQ(each->verdict(protocol::JoinTournament{{{id}}}), "ok");
    return id;
}

void TwoServers::clear_inboxes() {  // NOLINT(readability-make-member-function-const)
    ada.inbox->lines.clear();
    ming.inbox->lines.clear();
}

int TwoServers::heard(const Caller& caller, const std::string& type) {
    return static_cast<int>(std::ranges::count_if(
        caller.inbox->lines, [&](const std::string& line) { return line.starts_with(R"({"type":")" + type + '"'); }));
}

}  // namespace gobang::test

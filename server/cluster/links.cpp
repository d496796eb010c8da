#include "server/cluster/links.hpp"

#include "server/base/log.hpp"

namespace gobang::server {
namespace {

std::string_view take_line(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    return line;
}

}  // namespace

Links::Links(Context& context, Bus& bus) : context_{context}, bus_{bus}, newest_{context.share.server} {
    on("complete", [this](ServerId from, store::WordReader& /*words*/) {
        links_.at(from).is_complete = true;
        for (LinkListener* listener : listeners) listener->link_complete(from);
    });
}

std::vector<ServerId> Links::keep_to(const std::vector<store::Lessee>& lessees) {
    for (const store::Lessee& lessee : lessees) {
        newest_ = std::max(newest_, lessee.id);
        if (const auto [place, is_new] = links_.try_emplace(lessee.id); is_new) post(lessee.id, place->second);
    }
    std::vector<ServerId> gone;
    for (const auto& [server, link] : links_) {
        if (server <= newest_ && std::ranges::count(lessees, server, &store::Lessee::id) == 0) gone.push_back(server);
    }
    for (const ServerId server : gone) {
        part(server, false);
        links_.erase(server);
    }
    return gone;
}

void Links::part(ServerId server, bool is_orderly) {
    Link& link = links_[server];
    restart(server, link, link.round, is_orderly);
    link.has_parted = true;
}

void Links::restart(ServerId server, Link& link, std::int64_t round, bool is_orderly) {
    const Link before = std::exchange(link, Link{.round = round});
    if (!before.is_up) return;
    if (!is_orderly) ++lost_;
    is_orderly ? log::info("server {} has left", server) : log::warning("lost the link to server {}", server);
    for (LinkListener* listener : listeners) listener->link_down(server, {is_orderly, before.last_heard});
}

std::vector<ServerId> Links::up() const {
    std::vector<ServerId> servers;
    for (const auto& [server, link] : links_) {
        if (link.is_up) servers.push_back(server);
    }
    return servers;
}

// Hearing.

void Links::receive(std::string_view envelope) {
    ServerId from = 0;
    std::int64_t round = 0;
    std::int64_t serial = 0;
    try {
        store::WordReader{take_line(envelope)}(from, round, serial);
    } catch (const store::BadWord&) {
        return log::warning("a message on the club's subject is no envelope");
    }
    if (from <= newest_ && !links_.contains(from)) return;
    Link& link = links_[from];
    if (link.has_parted || round < link.round) return;
    if (round > link.round) restart(from, link, round);
    if (serial != link.received) {
        restart(from, link, round + 1);
        return post(from, link);
    }

    link.silent_beats = 0;
    link.last_heard = context_.now();
    if (!envelope.empty()) ++link.received;
    if (!std::exchange(link.is_up, true)) {
        log::info("linked to server {}", from);
        for (LinkListener* listener : listeners) listener->link_up(from);
        send(from, record_of("complete"));
    }
    while (link.is_up && !envelope.empty()) handle(from, take_line(envelope));
}

void Links::handle(ServerId from, std::string_view record) {
    const auto skip = [from](const std::exception& error) {
        log::warning("skipped a record from server {}: {}", from, error.what());
    };
    try {
        store::WordReader words{record};
        for (auto [handler, end] = handlers_.equal_range(words.next<std::string>()); handler != end; ++handler) {
            store::WordReader own = words;
            handler->second(from, own);
        }
    } catch (const store::BadWord& error) {
        skip(error);
    } catch (const protocol::BadField& error) {
        skip(error);
    }
}

// Silence is counted in beats, so that this server's own freeze is not taken for it.
void Links::beat() {
    for (auto& [server, link] : links_) {
        if (link.is_up && ++link.silent_beats > limits::link_silence / limits::heartbeat)
            restart(server, link, link.round + 1);
        if (!link.has_parted) post(server, link);
    }
}

// Sending.

void Links::send(ServerId to, std::string_view record) {
    const auto found = links_.find(to);
    if (found == links_.end() || !found->second.is_up) return;
    end_tell(found->second);
    found->second.records += record;
    post_soon(to, found->second);
}

void Links::send_all(std::string_view record) {
    for (const auto& [server, link] : links_) send(server, record);
}

void Links::tell(ServerId to, ConnectionId connection, const Line& line) {
    const auto found = links_.find(to);
    if (found == links_.end() || !found->second.is_up) return;
    Link& link = found->second;
    if (link.line != line || link.hearers.size() >= limits::hearers_of_a_record) end_tell(link);
    link.line = line;
    link.hearers.push_back(connection);
    post_soon(to, link);
}

void Links::end_tell(Link& link) {
    if (!link.line) return;
    link.records += record_with("tell", link.hearers, *link.line);
    link.line = {};
    link.hearers.clear();
}

void Links::post_soon(ServerId to, Link& link) {
    if (link.records.size() >= limits::envelope_bytes) post(to, link);
    if (!std::exchange(flush_due_, true)) context_.runtime.defer([this] { flush(); });
}

void Links::flush() {
    flush_due_ = false;
    for (auto& [server, link] : links_) {
        if (link.line || !link.records.empty()) post(server, link);
    }
}

/// With no records it is a heartbeat, which shows whether the last ones have come.
void Links::post(ServerId to, Link& link) {
    end_tell(link);
    bus_.send(to, store::WordWriter{}(context_.share.server, link.round, link.sent).text() + '\n' + link.records);
    if (!link.records.empty()) ++link.sent;
    link.records.clear();
}

}  // namespace gobang::server

#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "server/net/visit.hpp"

namespace gobang::server {

/// One client's requests, taken one at a time, and the bounded queue of what it is sent. Subclasses know how messages
/// are framed.
///
/// Every move passes through here, so it runs on plain callbacks: as coroutines it cost more than the rest of a move.
class Conversation : public Peer, public std::enable_shared_from_this<Conversation> {
public:
    Conversation(Visit visit, Hub& hub) : visit_{std::move(visit)}, hub_{hub} {}

    /// From here on it keeps itself alive, until either side is done.
    void begin(Origin origin);

    void send(Line event, Haste haste) final;
    void reply(Line reply) final;
    void hang_up() final;

protected:
    /// A waiter that is part of the conversation, and so needs no allocation.
    template <class Owner, void (Owner::*step)()>
    struct Part final : Waiter {
        explicit Part(Owner& whole) : owner{whole} {}
        void go_on() override { (owner.*step)(); }
        WaiterPtr shared() { return {owner.shared_from_this(), this}; }
        Owner& owner;
    };

    Stream& stream() const { return *visit_.stream; }
    /// The next message, or nothing at the end.
    void heard(const std::optional<Expected<std::string_view>>& message);

private:
    /// Leads to one call of `heard`, now or later.
    virtual void read_message() = 0;
    virtual void add_framed(std::string& bytes, std::string_view line) const = 0;
    virtual awaitable<void> finish() = 0;

    std::size_t unsent_bytes() const { return queued_bytes_ + stream().backlog(); }
    bool takes_request() const;
    void attend_soon();
    void attend_at_leisure();
    void attend();
    void end_leisure();
    void flush();
    void wind_up();
    void drop();

    Visit visit_;
    Hub& hub_;
    Part<Conversation, &Conversation::attend> attendant_{*this};
    Part<Conversation, &Conversation::end_leisure> idler_{*this};
    std::weak_ptr<Session> session_;
    std::vector<Line> queued_;
    std::size_t queued_bytes_ = 0;
    bool attending_ = false;
    bool awaits_leisure_ = false;
    bool reading_ = false;
    bool draining_ = false;
    bool answered_ = true;
    bool ending_ = false;
    bool closed_ = false;
};

/// Speaks JSON lines until the connection ends.
void converse_in_lines(Visit visit, Hub& hub, Origin origin);

}  // namespace gobang::server

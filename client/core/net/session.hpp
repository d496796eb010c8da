#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "client/core/net/affairs.hpp"
#include "client/core/net/keyring.hpp"
#include "client/core/net/link.hpp"
#include "protocol/events.hpp"
#include "protocol/requests.hpp"

namespace gobang::client {

struct Login {
    Address server{};
    /// Empty for a visitor, who can only look.
    std::string name{};
    std::string password{};
    std::string server_password{};
    /// A key that the user accepts in place of the pinned one, or in spite of its certificate.
    std::string accepted_key{};
    /// Makes a new name a bot's, and refuses a person's.
    bool bot = false;
    /// Signs in only by what the keyring holds, and so never makes a player.
    bool only_returning = false;
};

/// Why a session is not online.
struct Trouble {
    /// A sentence for the user.
    std::string text{};
    /// Set if the server refused.
    std::optional<Code> code{};
    /// Set if the server showed a key that only the user can accept.
    std::optional<std::string> new_key{};
    /// Set if that is for its certificate at a first meeting, and not for differing from the pinned one.
    std::optional<CertificateFlaw> flaw{};
    /// The user asked for it, and there is no text.
    bool signed_out = false;
};

template <class Reply>
using Answer = tl::expected<Reply, protocol::Error>;

/// It closes a room that waits, but for a challenge or a slow game, which wait without their creator.
protocol::Leave way_out_of(const protocol::State& state);

/// A callback that is given with one of these is dropped when it ends.
class Lifetime {
public:
    Lifetime() = default;
    Lifetime(const Lifetime&) = delete;
    Lifetime& operator=(const Lifetime&) = delete;

    std::weak_ptr<const void> watch() const { return token_; }
    /// Drops the callbacks given so far.
    void renew() { token_ = std::make_shared<char>(); }

private:
    std::shared_ptr<const void> token_ = std::make_shared<char>();
};

/// The user's standing with one server: it checks who the server is, signs in, pairs replies with requests, and comes
/// back by itself after a break. It belongs to one thread, and calls back only from `poll` and `ask`.
class Session {
public:
    enum class Phase : std::uint8_t { connecting, online, reconnecting, stopped };

    struct Listener {
        /// The server has forgotten what the last connection followed.
        std::function<void()> reconnected;
        /// The rights and the affairs are still as they were before it.
        std::function<void(const protocol::Notice&)> noticed;
    };

    /// After this much silence the server is pinged.
    static constexpr Millis ping_after = std::chrono::seconds{10};
    /// A link that owes an answer and stays silent this long is dead.
    static constexpr Millis patience = std::chrono::seconds{15};

    Session(Login login, Keyring keyring, Wake wake);

    /// Call it when woken, and at the deadline.
    void poll(Instant now);
    std::optional<Instant> deadline() const;

    Phase phase() const { return phase_; }
    bool online() const { return phase_ == Phase::online; }
    const Trouble& trouble() const { return trouble_; }
    const Address& server() const { return login_.server; }
    /// Whether an authority vouches for the server, so that a browser would trust it too.
    bool certified() const { return certified_; }
    /// Who is signed in, with their rights as they are now. Their slow games are in `affairs`.
    const protocol::Welcome& me() const { return me_; }
    /// The name by which this device signs that player in the next time.
    const std::string& login_name() const { return login_.name; }
    /// The rooms where the user has an unfinished game that is not slow, as far as this session knows.
    const std::vector<std::string>& own_rooms() const { return me_.rooms; }
    void note_own_room(const std::string& room, bool unfinished);
    Affairs& affairs() { return affairs_; }
    const Affairs& affairs() const { return affairs_; }
    /// Something that the user should know, though it does not stop the session.
    std::optional<std::string> take_warning() { return std::exchange(warning_, {}); }

    /// `Reply` is the type that the request is answered with. Offline, the answer is an error, at once.
    /// A `SignOut` that succeeds takes the token from the keyring, and stops the session.
    template <class Reply = protocol::Done>
    void ask(protocol::Request request, const Lifetime& lifetime, std::function<void(const Answer<Reply>&)> answered) {
        ask_verbatim(std::move(request), lifetime,
                     [answered = std::move(answered)](const Answer<protocol::Reply>& answer, std::string_view) {
                         answered(answer.map([](const protocol::Reply& reply) { return std::get<Reply>(reply); }));
                     });
    }
    using Answered = std::function<void(const Answer<protocol::Reply>&, std::string_view line)>;
    void ask_verbatim(protocol::Request request, const Lifetime& lifetime, Answered answered);
    /// A request whose answer does not matter.
    void tell(protocol::Request request);
    /// Whether every request has been answered.
    bool settled() const { return unanswered_.empty(); }

    void listen(const Lifetime& lifetime, Listener listener);
    /// Drops the connection, and comes back later if that refusal may pass.
    void turned_away(const protocol::Error& error);

private:
    struct Unanswered {
        protocol::Request request;
        std::weak_ptr<const void> asker;
        Answered answered;
    };

    void connect();
    void opened(const Link::Opened& opened);
    std::optional<Trouble> distrust(const ServerIdentity& identity);
    void greet();
    void hello_by_token(std::string token);
    void hello_by_name();
    void welcome(const protocol::Welcome& welcome);
    bool remember_me();
    void signed_out();
    void come_online();

    void send(Unanswered request);
    void receive(std::string_view line);
    void hear(const protocol::Notice& notice);
    void answer_oldest(const Answer<protocol::Reply>& answer, std::string_view line);
    void tell_listeners(const std::function<void(const Listener&)>& tell);

    void lose_link(std::string_view cause);
    void go_offline(Trouble trouble, bool for_good);

    Login login_;
    Keyring keyring_;
    Wake wake_;
    Phase phase_ = Phase::connecting;
    bool certified_ = false;
    Trouble trouble_;
    std::optional<std::string> warning_;
    protocol::Welcome me_;
    Affairs affairs_;
    std::optional<Link> link_;
    std::deque<Unanswered> unanswered_;
    std::vector<std::pair<std::weak_ptr<const void>, Listener>> listeners_;
    Instant now_ = Instant::clock::now();
    Instant quiet_since_;
    Instant retry_at_;
    int failures_ = 0;
    Lifetime lifetime_;
};

}  // namespace gobang::client

#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "protocol/requests.hpp"
#include "server/base/rate_limiter.hpp"
#include "server/hub/line.hpp"
#include "server/store/players.hpp"

namespace gobang::server {

/// What a player at the board waits for is sent first, so that no crowd delays a game.
enum class Haste : std::uint8_t { first, at_leisure };

/// The way to a client, whatever the transport. No call comes back into the hub, and a lost client ignores them all.
class Peer {
public:
    virtual ~Peer() = default;

    /// Messages keep their order, whatever their haste.
    virtual void send(Line event, Haste haste) = 0;
    /// After this the hub may be given the client's next request.
    virtual void reply(Line reply) = 0;
    /// Closes once all has been sent.
    virtual void hang_up() = 0;
};

struct Origin {
    /// An IPv4 address or an IPv6 /64: what limits are counted by.
    std::string address;
    bool encrypted = false;
    /// Whether the client is on the server's own machine.
    bool local = false;
    /// Tells the connection from all others at its address.
    std::uint64_t connection = 0;

    Sender sender() const { return {address + '#' + std::to_string(connection), address}; }
};

/// What an HTTP request shows in place of `unlock` and `hello`.
struct Credentials {
    std::optional<std::string> server_password{};
    std::optional<std::string> token{};
};

struct Session;

/// A player who is signed in, has a seat in an open room, or has to do with a tournament.
struct Player {
    store::PlayerId id = 0;
    std::string public_id{};
    std::string name{};
    store::PlayerKind kind = store::PlayerKind::person;
    store::Rights rights{};
    std::vector<store::PlayerId> blocked{};
    std::set<Session*> sessions{};
    /// The codes of the rooms in memory where they have a seat.
    std::set<std::string> rooms{};
    /// The codes of their running slow games, in memory or not.
    std::vector<std::string> slow_games{};
    /// The ids of the tournaments in memory that they have entered or organise.
    std::set<std::string> tournaments{};
};

/// A stranger, who is null, blocks nobody.
inline bool blocks(const Player* player, store::PlayerId other) {
    return player && std::ranges::count(player->blocked, other) > 0;
}

/// What the hub knows of one connection.
struct Session {
    /// Null for an HTTP request, which hears no events.
    std::shared_ptr<Peer> peer;
    Origin origin;
    bool open = true;
    /// Whether it has shown the server's password or a token, or need not.
    bool admitted = false;
    Player* player = nullptr;
    std::string token_digest{};
    /// The codes of the rooms whose events it gets.
    std::set<std::string> rooms{};
    /// Whether its next token is checked although its address has made too many requests.
    bool has_free_try = false;
    /// Whether it stands for a connection to another server of the club.
    bool is_visitor = false;
    /// Whether the club's trouble is ending it, which must cost its player no time.
    bool is_excused = false;

    /// Whom its requests are counted against.
    Sender sender() const { return player ? Sender{player->public_id, origin.address} : origin.sender(); }
    /// Whose turn its slow work takes.
    const std::string& owner() const { return player ? player->public_id : origin.address; }
};

using SessionPtr = std::shared_ptr<Session>;

inline bool is_connected_here(const Session& session) { return !session.is_visitor; }

/// Called exactly once for each request.
using Respond = std::function<void(const Expected<protocol::Reply>&)>;

}  // namespace gobang::server

#include "server/accounts/accounts.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "server/accounts/tickets.hpp"
#include "server/base/log.hpp"
#include "server/base/secrets.hpp"

namespace gobang::server {
namespace {

using store::Account;
using store::Store;

Refusal banned() { return {Code::banned, "This player is banned from the server."}; }
Refusal revoked() {
    return {Code::bad_credentials,
            "This device has been signed out. Sign in with your password.",
            {},
            {},
            {Cause::signed_out}};
}

Expected<> check_hello(const Session& session, const protocol::Hello& request) {
    if (session.player) return refuse(Code::already_signed_in, "This connection is signed in already.");
    if (request.protocol < 1)
        return refuse(Code::unsupported_protocol,
                      fmt::format("This server speaks protocol 1 to {}.", protocol::version));
    if (!request.token && !request.name && !request.ticket)
        return refuse(Code::bad_request, R"(The field "name" or "token" is missing.)");
    if (!is_url_safe(request.new_token.value_or("")))
        return refuse(Code::bad_request, R"(The field "new_token" must hold only letters, digits and -._~)");
    return {};
}

protocol::Addresses addresses_for(const Session& session, const Policy& policy) {
    return {policy.public_url, session.origin.local ? policy.lan_url : std::nullopt};
}

std::optional<Arrival> holder_of(Store& store, const std::string& digest, Timestamp now) {
    const auto holder = store.players->use_token(digest, now);
    return holder ? std::optional{Arrival::of(store, *holder)} : std::nullopt;
}

Accounts::Keys keys_of(Store& store, store::PlayerId id) {
    return {store.players->get(id), store.players->token_digests(id), store.players->blocked_by(id)};
}

}  // namespace

Accounts::Accounts(Hub& hub)
    : hub_{hub},
      context_{hub.context()},
      passwords_{context_},
      new_names_{limits::new_names, "new names from your address", context_.policy.rate_limits},
      next_look_{context_.alarms, [this] { look_for_changes(); }} {
    hub.attach(*this);
    hub.serve<protocol::Hello>(std::bind_front(&Accounts::hello, this));
    hub.serve<protocol::SetPassword>(std::bind_front(&Accounts::set_password, this));
    hub.serve<protocol::SignOut>(std::bind_front(&Accounts::sign_out, this));
    hub.serve<protocol::Unlock>(std::bind_front(&Accounts::unlock, this));
    hub.serve<protocol::GetTicket>(std::bind_front(&Accounts::ticket, this));
    hub.serve<protocol::GetAddresses>([&hub](Session& session, const protocol::GetAddresses&) {
        return Expected<protocol::Addresses>{addresses_for(session, hub.policy())};
    });
    next_look_.set(context_.now());
}

Async<Expected<protocol::Welcome>> Accounts::hello(Session& session, const protocol::Hello& request) {
    if (const auto sound = check_hello(session, request); !sound) co_return refuse(sound.error());
    std::string token;
    const auto arrival = co_await identify(session, request, token);
    if (!arrival) co_return refuse(arrival.error());
    const Account* account = &arrival->account;
    if (account->banned) co_return refuse(banned());
    if (request.bot && account->kind != store::PlayerKind::bot) {
        co_return refuse(Code::name_taken, "That player is a person. Give the bot a name of its own.",
                         {Cause::a_person});
    }
    if (!session.open) co_return refuse(closing());

    Player& player = context_.roster.admit(*arrival);
    const Policy& policy = context_.policy;
    if (policy.rate_limits && player.sessions.size() >= limits::connections_per_player) {
        co_return refuse(Code::too_many,
                         fmt::format("A player can have {} connections.", limits::connections_per_player),
                         {.cause = Cause::connections, .max = limits::connections_per_player});
    }
    player.sessions.insert(&session);
    session.player = &player;
    session.token_digest = digest_of(token);
    session.admitted = true;
    protocol::Welcome welcome{protocol::version, account->public_id, account->name, token,
                              account->password_hash.has_value()};
    welcome.addresses = addresses_for(session, policy);
    welcome.rights = player.rights;
    hub_.notify(&Service::welcome, player, *arrival, welcome);
    if (session.peer) {
        context_.runtime.defer([this, id = player.id, &session] {
            const Player* still = context_.roster.find(id);
            if (still && still->sessions.contains(&session)) hub_.notify(&Service::signed_in, session);
        });
    }
    co_return welcome;
}

/// Sets `token` to the one that opens the account.
Async<Expected<Arrival>> Accounts::identify(Session& session, const protocol::Hello& request, std::string& token) {
    if (const auto& shown = request.token ? request.token : request.new_token) {
        token = *shown;
        const Timestamp now = context_.runtime.calendar();
        const auto holder =
            co_await context_.ledger.transact([&](Store& store) { return holder_of(store, digest_of(token), now); });
        if (holder) co_return *holder;
        if (request.token) {
            co_return refuse(Code::bad_credentials, "The token is not known here, or has been revoked.",
                             {Cause::signed_out});
        }
    }
    if (token.empty() || request.password) token = new_token();
    const std::string digest = digest_of(token);
    if (request.ticket) co_return co_await redeem(*request.ticket, digest);
    if (!session.admitted) co_return refuse(server_locked());
    if (request.password) co_return co_await add_device(session, request, digest);
    co_return co_await add_player(session, request, digest);
}

Async<Expected<Arrival>> Accounts::add_player(Session& session, const protocol::Hello& request,
                                              const std::string& digest) {
    const auto name = check_name(*request.name);
    if (!name) co_return refuse(name.error());
    const std::string& address = session.origin.address;
    if (const auto allowed = new_names_.take(address, context_.now()); !allowed) co_return refuse(allowed.error());

    const Timestamp now = context_.runtime.calendar();
    auto account = co_await context_.ledger.transact([&](Store& store) -> Expected<Arrival> {
        // The same hello may have come on another connection meanwhile.
        if (auto holder = holder_of(store, digest, now)) return *holder;
        auto made = store.players->create(*name, request.bot ? store::PlayerKind::bot : store::PlayerKind::person, now);
        if (!made) return refuse(made.error());
        store.players->add_token(made->id, digest, now);
        made->rights.pending = store.approves_names();
        if (made->rights.pending) store.players->set_rights(made->id, made->rights);
        return Arrival{*made};
    });
    account ? log::info("new player {:?} from {}", account->account.name, address) : new_names_.refund(address);
    co_return account;
}

Async<Expected<Arrival>> Accounts::add_device(Session& session, const protocol::Hello& request,
                                              const std::string& digest) {
    const auto checked =
        co_await context_.ledger.transact([&](Store& store) { return store.players->find_by_name(*request.name); });
    const auto right = co_await passwords_.verify(session, *request.name, checked, *request.password);
    if (!right) co_return refuse(right.error());

    const Timestamp now = context_.runtime.calendar();
    co_return co_await context_.ledger.transact([&](Store& store) -> Expected<Arrival> {
        Account account = store.players->get(checked->id);
        // The password may have changed while it was being checked.
        if (account.password_hash != checked->password_hash) return refuse(wrong_password());
        if (!account.banned) store.players->add_token(account.id, digest, now);
        return Arrival::of(store, account);
    });
}

Async<Expected<Arrival>> Accounts::redeem(const std::string& ticket, const std::string& digest) {
    const Timestamp now = context_.runtime.calendar();
    co_return co_await context_.ledger.transact([&](Store& store) -> Expected<Arrival> {
        const auto issuer = redeem_ticket(store, ticket, now);
        if (auto holder = holder_of(store, digest, now)) return *holder;
        auto holder = issuer ? holder_of(store, *issuer, now) : std::nullopt;
        if (!holder) return refuse(Code::bad_credentials, "The ticket is spent.", {.cause = Cause::ticket});
        store.players->add_token(holder->account.id, digest, now);
        return *holder;
    });
}

Async<Expected<>> Accounts::set_password(Session& session, const protocol::SetPassword& request) {
    const store::PlayerId id = session.player->id;
    const std::string digest = session.token_digest;
    const std::optional account =
        co_await context_.ledger.transact([&](Store& store) { return store.players->get(id); });
    if (account->password_hash) {
        if (!request.old_password)
            co_return refuse(Code::bad_credentials, "To change your password, give the old one too.",
                             {Cause::old_password});
        const auto right = co_await passwords_.verify(session, account->name, account, *request.old_password);
        if (!right) co_return right;
    }
    const auto hash = co_await passwords_.hash(session, account->public_id, request.password);
    if (!hash) co_return refuse(hash.error());

    const auto keys = co_await context_.ledger.transact([&](Store& store) -> Expected<Keys> {
        const Keys before = keys_of(store, id);
        if (std::ranges::count(before.digests, digest) == 0) return refuse(revoked());
        if (before.account.password_hash != account->password_hash) {
            return refuse(Code::bad_credentials, "The password has just been changed from another connection.");
        }
        store.players->set_password_hash(id, *hash);
        if (account->password_hash) store.players->revoke_tokens(id, digest);
        return changed_keys(store, id);
    });
    co_return keys.map([&](const Keys& changed) {
        log::info("player {:?} set a password", changed.account.name);
        enforce(changed);
    });
}

Async<Expected<>> Accounts::sign_out(Session& session, const protocol::SignOut& /*request*/) {
    const store::PlayerId id = session.player->id;
    const std::string digest = session.token_digest;
    hub_.sign_out(session);
    const Keys left = co_await context_.ledger.transact([&](Store& store) {
        store.players->revoke_token(digest);
        return changed_keys(store, id);
    });
    enforce(left);
    co_return Expected<>{};
}

Async<Expected<protocol::Ticket>> Accounts::ticket(Session& session, const protocol::GetTicket& /*request*/) {
    const std::string player = session.player->public_id;
    const Issuer issuer = session.token_digest;
    const Timestamp now = context_.runtime.calendar();
    co_return co_await context_.ledger.transact(
        [&](Store& store) { return protocol::Ticket{issue_ticket(store, player, issuer, now)}; });
}

Expected<> Accounts::unlock(Session& session, const protocol::Unlock& request) {
    if (session.admitted) return {};
    return passwords_.verify_for_server(session, request.password).map([&] { session.admitted = true; });
}

Accounts::Keys Accounts::changed_keys(Store& store, store::PlayerId id) {
    if (store.claims) store.players->mark_changed(id);
    return keys_of(store, id);
}

void Accounts::heard(News news) {
    if (news == News::accounts) look_for_changes();
}

void Accounts::look_for_changes() {
    const auto take_changes = [](Store& store) {
        std::vector<Keys> changes;
        for (const store::PlayerId id : store.players->take_changed()) changes.push_back(keys_of(store, id));
        return changes;
    };
    context_.transact_then(take_changes, [this](const std::vector<Keys>& changes) {
        for (const Keys& keys : changes) {
            log::info("the player {:?} was changed from outside", keys.account.name);
            apply(keys);
        }
        next_look_.set(context_.now() + limits::refresh_interval);
    });
}

void Accounts::recheck(store::PlayerId id) {
    const auto read = [id](Store& store) { return keys_of(store, id); };
    context_.transact_then(read, [this](const Keys& keys) { apply(keys); });
}

void Accounts::enforce(const Keys& keys) {
    apply(keys);
    context_.spread(News::accounts);
}

void Accounts::apply(const Keys& keys) {
    const Account& account = keys.account;
    Player* player = context_.roster.find(account.id);
    if (!player) return hub_.notify(&Service::account_changed, account);
    if (std::exchange(player->rights, account.rights) != account.rights)
        context_.tell(player->sessions, protocol::RightsChanged{account.rights}, is_connected_here);
    if (std::exchange(player->name, account.name) != account.name && !account.deleted) {
        context_.tell(player->sessions, protocol::Renamed{account.name}, is_connected_here);
        hub_.notify(&Service::player_renamed, *player);
    }
    const std::vector<store::PlayerId> blocked_before = std::exchange(player->blocked, keys.blocked);
    // A copy, as the last dismissal may be the end of `player`.
    for (Session* session : std::set{player->sessions}) {
        const bool may_stay = !account.banned && std::ranges::count(keys.digests, session->token_digest) > 0;
        if (!may_stay && is_connected_here(*session))
            hub_.dismiss(*session, account.banned && !account.deleted ? banned() : revoked());
    }
    for (const store::PlayerId other : keys.blocked) {
        if (std::ranges::count(blocked_before, other) == 0) hub_.notify(&Service::player_blocked, account.id, other);
    }
    hub_.notify(&Service::account_changed, account);
}

}  // namespace gobang::server

#include "client/core/net/session.hpp"

#include <algorithm>
#include <random>

#include "client/core/net/digest.hpp"
#include "client/core/view/phrases.hpp"
#include "common/base/overloaded.hpp"
#include "common/text/translate.hpp"
#include "common/text/unicode.hpp"
#include "protocol/codec.hpp"

namespace gobang::client {
namespace {

constexpr std::size_t max_unanswered = 64;

/// It doubles up to 8 s, and varies so that a restarted server's clients do not all knock at once.
Millis wait_before_retry(int failures) {
    const int longest_ms = 250 << std::min(failures, 5);
    std::random_device random;
    return Millis{std::uniform_int_distribution{longest_ms / 2, longest_ms}(random)};
}

bool may_pass(const protocol::Error& error) {
    constexpr std::array lasting{Code::banned,        Code::bad_credentials, Code::no_such_player,
                                 Code::server_locked, Code::tls_required,    Code::unsupported_protocol};
    return std::ranges::count(lasting, error.code.known()) == 0;
}

/// A server looks at the name only when it does not know the claimed token. A ban or a limit proves nothing.
bool disproves_claim(const protocol::Error& error, bool as_bot) {
    // This is also the answer to a bot that shows a person's token.
    if (as_bot && error.code == Code::name_taken) return false;
    constexpr std::array about_the_name{Code::name_taken, Code::bad_name, Code::no_such_player, Code::bad_credentials};
    return std::ranges::count(about_the_name, error.code.known()) > 0;
}

std::string changed_key_text(const Address& server) {
    return tr(
        "The key of {} is not the one that it had before. Either the server was set up anew, or "
        "someone is posing as it. Nothing was sent. Ask its operator before you accept the new key.",
        to_string(server));
}

std::string flaw_text(const Address& server, CertificateFlaw flaw) {
    const std::string fault = flaw == CertificateFlaw::other_host
                                  ? tr("The certificate of {} was issued for another host.", to_string(server))
                                  : tr("The certificate of {} has expired, or is not valid yet.", to_string(server));
    return tr("{} Someone may be posing as the server. Nothing was sent. Ask its operator before you accept its key.",
              fault);
}

tl::unexpected<protocol::Error> no_answer(std::string why) {
    return tl::make_unexpected(protocol::Error{protocol::Open<Code>{"offline"}, std::move(why)});
}

}  // namespace

protocol::Leave way_out_of(const protocol::State& state) { return {state.room, state.expires_at.has_value()}; }

Session::Session(Login login, Keyring keyring, Wake wake)
    : login_{std::move(login)}, keyring_{std::move(keyring)}, wake_{std::move(wake)} {
    connect();
}

void Session::poll(Instant now) {
    now_ = now;
    for (const Link::Event& event : link_ ? link_->take_events() : std::vector<Link::Event>{}) {
        quiet_since_ = now;
        std::visit(Overloaded{[&](const Link::Opened& event) { opened(event); },
                              [&](const Link::Received& event) { receive(event.line); },
                              [&](const Link::Lost& event) { lose_link(event.cause); }},
                   event);
        if (!link_) break;
    }
    if (const auto due = deadline(); !due || now < *due) return;
    if (!link_) {
        connect();
    } else if (online() && settled()) {
        tell(protocol::Ping{});
    } else {
        lose_link(tr("The server does not answer."));
    }
}

std::optional<Instant> Session::deadline() const {
    if (phase_ == Phase::stopped) return std::nullopt;
    if (!link_) return retry_at_;
    return quiet_since_ + (online() && settled() ? ping_after : patience);
}

void Session::note_own_room(const std::string& room, bool unfinished) {
    std::erase(me_.rooms, room);
    if (unfinished) me_.rooms.push_back(room);
}

// Coming online.

void Session::connect() {
    link_.emplace(login_.server, wake_);
    quiet_since_ = now_;
}

void Session::opened(const Link::Opened& opened) {
    if (auto trouble = opened.identity ? distrust(*opened.identity) : std::nullopt) {
        go_offline(std::move(*trouble), true);
        return;
    }
    certified_ = opened.identity && opened.identity->certified;
    // A token admits its owner without the server's password, which may have changed since.
    if (login_.server_password.empty() || !me_.token.empty()) {
        greet();
        return;
    }
    send({protocol::Unlock{login_.server_password}, lifetime_.watch(),
          [this](const auto& answer, auto /*line*/) { answer ? greet() : turned_away(answer.error()); }});
}

std::optional<Trouble> Session::distrust(const ServerIdentity& identity) {
    const auto pinned = keyring_.pinned_key(login_.server);
    if (!pinned) warning_ = pinned.error();
    if (pinned && *pinned == identity.key) return std::nullopt;
    if (!identity.certified && identity.key != login_.accepted_key) {
        const bool first_meeting = pinned && !*pinned;
        if (!first_meeting) return Trouble{.text = changed_key_text(login_.server), .new_key = identity.key};
        if (identity.flaw) {
            return Trouble{
                .text = flaw_text(login_.server, *identity.flaw), .new_key = identity.key, .flaw = identity.flaw};
        }
    }
    // A certified key is pinned too, or an impostor with no certificate would pass as a first meeting.
    if (const auto kept = keyring_.pin_key(login_.server, identity.key); !kept) warning_ = kept.error();
    return std::nullopt;
}

void Session::greet() {
    if (login_.name.empty()) {
        send({protocol::Ping{}, lifetime_.watch(),
              [this](const auto& answer, auto /*line*/) { answer ? come_online() : turned_away(answer.error()); }});
    } else if (!me_.token.empty()) {
        hello_by_token(me_.token);
    } else {
        const auto token = keyring_.token(login_.server, login_.name);
        if (!token) warning_ = token.error();
        // A password is for whoever has the name today.
        const bool means_another = !login_.password.empty() && keyring_.is_alias(login_.server, login_.name);
        token && *token && !means_another ? hello_by_token(**token) : hello_by_name();
    }
}

void Session::hello_by_token(std::string token) {
    const protocol::Hello hello{.protocol = protocol::version, .token = std::move(token), .bot = login_.bot};
    send({hello, lifetime_.watch(), [this](const Answer<protocol::Reply>& answer, auto /*line*/) {
              if (answer) {
                  welcome(std::get<protocol::Welcome>(*answer));
              } else if (phase_ == Phase::connecting && answer.error().code == Code::bad_credentials) {
                  // The token was revoked, or the server has started afresh and the name is free again.
                  hello_by_name();
              } else {
                  turned_away(answer.error());
              }
          }});
}

void Session::hello_by_name() {
    const auto earlier_claim = keyring_.claim(login_.server, login_.name).value_or(std::nullopt);
    protocol::Hello hello{.protocol = protocol::version, .bot = login_.bot};
    if (!login_.only_returning) {
        hello.name = login_.name;
        if (!login_.password.empty()) hello.password = login_.password;
        hello.new_token = earlier_claim.value_or(random_token());
        // If the keyring cannot be written, the user hears of it with the welcome.
        if (!earlier_claim) std::ignore = keyring_.keep_claim(login_.server, login_.name, *hello.new_token);
    } else if (earlier_claim) {
        hello.token = earlier_claim;
    } else {
        go_offline({tr("This device is not signed in as {} on {}.", printable(login_.name), to_string(login_.server))},
                   true);
        return;
    }
    send({hello, lifetime_.watch(), [this, repeated = earlier_claim.has_value()](const auto& answer, auto /*line*/) {
              if (!answer) {
                  if (!repeated || disproves_claim(answer.error(), login_.bot))
                      std::ignore = keyring_.forget_claim(login_.server, login_.name);
                  turned_away(answer.error());
                  return;
              }
              const std::string claimed = login_.name;
              me_ = std::get<protocol::Welcome>(*answer);
              // The server may spell a new name its own way, which is no rename.
              if (!repeated) login_.name = me_.name;
              if (remember_me()) std::ignore = keyring_.forget_claim(login_.server, claimed);
              come_online();
          }});
}

void Session::welcome(const protocol::Welcome& welcome) {
    const bool is_news = welcome.token != me_.token || welcome.name != me_.name;
    me_ = welcome;
    if (is_news) remember_me();
    come_online();
}

/// Returns whether the keyring holds the token.
bool Session::remember_me() {
    FileResult<bool> filed_by_name;
    if (Keyring::same_name(login_.name, me_.name)) {
        filed_by_name = keyring_.keep_token(login_.server, me_.name, me_.token).map([] { return true; });
    } else {
        filed_by_name = keyring_.follow_rename(login_.server, login_.name, me_.name, me_.token);
        warning_ =
            tr("{0} has been renamed to {1}. You are signed in as {1}.", printable(login_.name), printable(me_.name));
    }
    if (!filed_by_name) {
        warning_ =
            tr("This sign-in cannot be remembered, so set a password to keep your name. {}", filed_by_name.error());
    } else if (*filed_by_name) {
        login_.name = me_.name;
    }
    return filed_by_name.has_value();
}

void Session::signed_out() {
    if (const auto forgotten = keyring_.forget_token(login_.server, login_.name, me_.token); !forgotten) {
        warning_ = forgotten.error();
    }
    me_ = {};
    affairs_ = {};
    go_offline({.signed_out = true}, true);
}

void Session::come_online() {
    login_.password.clear();
    failures_ = 0;
    trouble_ = {};
    for (const protocol::SlowGame& game : me_.slow_games) std::erase(me_.rooms, game.room);
    affairs_.begin(std::exchange(me_.slow_games, {}));
    if (std::exchange(phase_, Phase::online) == Phase::reconnecting) {
        tell_listeners([](const Listener& listener) { listener.reconnected(); });
    }
}

// Requests and notices.

void Session::ask_verbatim(protocol::Request request, const Lifetime& lifetime, Answered answered) {
    if (!online()) {
        answered(no_answer(tr("You are offline.")), {});
    } else if (unanswered_.size() >= max_unanswered) {
        answered(no_answer(tr("The server does not answer.")), {});
    } else {
        send({std::move(request), lifetime.watch(), std::move(answered)});
    }
}

void Session::tell(protocol::Request request) {
    ask_verbatim(std::move(request), lifetime_, [](const auto& /*answer*/, auto /*line*/) {});
}

void Session::listen(const Lifetime& lifetime, Listener listener) {
    std::erase_if(listeners_, [](const auto& entry) { return entry.first.expired(); });
    listeners_.emplace_back(lifetime.watch(), std::move(listener));
}

void Session::send(Unanswered request) {
    if (settled()) quiet_since_ = std::max(now_, Instant::clock::now());
    // Replies come in the order of the requests, so these need no id.
    link_->send(protocol::encode_request({}, request.request));
    unanswered_.push_back(std::move(request));
}

void Session::receive(std::string_view line) {
    const auto misunderstood = [&](std::string_view detail) {
        lose_link(tr("Its answer is not that of a Gobang server. {}", detail));
    };
    const auto incoming = protocol::decode_incoming(line);
    if (!incoming) {
        misunderstood(incoming.error().message);
    } else if (const auto* notice = std::get_if<protocol::Notice>(&*incoming)) {
        hear(*notice);
    } else if (const auto* refused = std::get_if<protocol::Refused>(&*incoming)) {
        settled() ? turned_away(refused->error) : answer_oldest(tl::make_unexpected(refused->error), line);
    } else if (std::holds_alternative<protocol::Accepted>(*incoming) && !settled()) {
        const auto reply = protocol::decode_reply(unanswered_.front().request, line);
        reply ? answer_oldest(*reply, line) : misunderstood(reply.error().message);
    }
}

void Session::hear(const protocol::Notice& notice) {
    if (const auto* goodbye = std::get_if<protocol::Goodbye>(&notice)) {
        turned_away(goodbye->why);
    } else if (const auto* renamed = std::get_if<protocol::Renamed>(&notice); renamed && !me_.token.empty()) {
        me_.name = renamed->name;
        remember_me();
    } else {
        tell_listeners([&](const Listener& listener) { listener.noticed(notice); });
        affairs_.hear(notice);
        if (const auto* changed = std::get_if<protocol::RightsChanged>(&notice)) me_.rights = changed->rights;
    }
}

void Session::answer_oldest(const Answer<protocol::Reply>& answer, std::string_view line) {
    const Unanswered oldest = std::move(unanswered_.front());
    unanswered_.pop_front();
    if (answer && std::holds_alternative<protocol::SetPassword>(oldest.request)) me_.has_password = true;
    if (answer && std::holds_alternative<protocol::SignOut>(oldest.request)) signed_out();
    if (answer) affairs_.hear(*answer);
    if (!oldest.asker.expired()) {
        oldest.answered(answer, line);
    } else if (const auto* entered = answer ? std::get_if<protocol::Entered>(&*answer) : nullptr) {
        // Nobody is left to sit there, unless they are on their way in again.
        const auto enters = [](const Unanswered& next) {
            return std::holds_alternative<protocol::Join>(next.request) ||
                   std::holds_alternative<protocol::Watch>(next.request);
        };
        if (std::ranges::none_of(unanswered_, enters)) tell(way_out_of(entered->state));
    }
}

void Session::tell_listeners(const std::function<void(const Listener&)>& tell) {
    // A copy, as a listener may add another.
    for (const auto& [owner, listener] : std::vector{listeners_}) {
        if (!owner.expired()) tell(listener);
    }
}

// Going offline.

void Session::turned_away(const protocol::Error& error) {
    go_offline({describe(error), error.code.known()}, !may_pass(error));
    retry_at_ =
        std::max(retry_at_, now_ + std::min<Millis>(error.retry_after.value_or(Millis{}), std::chrono::hours{1}));
}

void Session::lose_link(std::string_view cause) {
    go_offline({tr("Cannot reach {}. {}", to_string(login_.server), cause)}, false);
}

void Session::go_offline(Trouble trouble, bool for_good) {
    link_.reset();
    trouble_ = std::move(trouble);
    // A first attempt is not repeated: the user is watching, and may have mistyped.
    phase_ = for_good || phase_ == Phase::connecting ? Phase::stopped : Phase::reconnecting;
    retry_at_ = now_ + wait_before_retry(failures_++);
    // The session's own requests belong to the link that is gone.
    lifetime_.renew();
    while (!settled()) answer_oldest(no_answer(tr("The connection broke before the server answered.")), {});
}

}  // namespace gobang::client

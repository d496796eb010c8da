#pragma once

#include <functional>
#include <optional>
#include <string>

#include "client/core/net/session.hpp"
#include "client/terminal/bell.hpp"
#include "client/terminal/commands.hpp"

namespace gobang::terminal {

/// Asks a user at a terminal, and takes anyone else to say no.
bool user_agrees(const std::string& question);

/// Adds `--server` and the flags that go with it.
void add_server_flags(CLI::App& command, client::Login& login);
/// Adds those, `--password`, and `--name`, which it returns.
CLI::Option* add_player_flags(CLI::App& command, client::Login& login, const std::string& name_help);

/// Throws what to tell a user whose session has stopped, with the flag that would help.
[[noreturn]] void fail_for(const client::Session& session);

/// Runs something that opens a session. If that stops at a flawed certificate, a user at a terminal is asked whether
/// to accept its key and run it again.
void asking_about_certificate(client::Login login, const std::function<void(const client::Login&)>& run);

/// A server for commands that ask and wait. Each of its functions throws `Failure` unless all goes well.
class Remote {
public:
    struct Response {
        protocol::Reply reply;
        /// As the server wrote it.
        std::string line;
    };

    explicit Remote(const client::Login& login);

    Response ask(const protocol::Request& request);
    const protocol::Welcome& me() const { return session_->me(); }
    client::Session& session() { return *session_; }
    /// `done` is also asked a few times each second, so it may poll something that waits for a time.
    void wait_until(const std::function<bool()>& done);

private:
    Bell bell_;
    std::optional<client::Session> session_;
};

}  // namespace gobang::terminal

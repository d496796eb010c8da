#include "client/terminal/remote.hpp"

#include <iostream>
#include <memory>
#include <thread>

#include <CLI/CLI.hpp>

#include "client/core/view/phrases.hpp"
#include "client/terminal/typed_command.hpp"
#include "common/platform/console.hpp"
#include "common/text/translate.hpp"
#include "common/text/unicode.hpp"

namespace gobang::terminal {
namespace {

struct FlawedCertificate : Failure {
    FlawedCertificate(const std::string& text, const client::Trouble& cause)
        : Failure{text}, trouble{std::make_shared<const client::Trouble>(cause)} {}

    /// Shared, so that copying the exception cannot throw.
    std::shared_ptr<const client::Trouble> trouble;
};

}  // namespace

bool user_agrees(const std::string& question) {
    Console console;
    if (!console.interactive()) return false;
    console.print(question + '\n');
    while (!console.input_ended()) {
        if (const auto typed = console.wait(std::nullopt, true)) return split_line(*typed).word == "yes";
    }
    return false;
}

void add_server_flags(CLI::App& command, client::Login& login) {
    const auto set_server = [&login](const std::string& text) {
        const auto address = client::parse_address(text);
        if (!address) throw CLI::ValidationError{"--server", address.error()};
        login.server = *address;
    };
    command
        .add_option_function<std::string>("--server", set_server, tr("The server (localhost); tcp:// turns TLS off"))
        ->type_name("HOST[:PORT]");
    command.add_option("--server-password", login.server_password, tr("For a server that is closed to strangers"))
        ->envname("GOBANG_SERVER_PASSWORD");
    command
        .add_option("--accept-key", login.accepted_key,
                    tr("Trust this key, though it has changed or its certificate is not valid"))
        ->type_name("KEY");
}

CLI::Option* add_player_flags(CLI::App& command, client::Login& login, const std::string& name_help) {
    add_server_flags(command, login);
    auto* name = command.add_option("--name", login.name, name_help)->type_name("NAME");
    command.add_option("--password", login.password, tr("The name's password, on a new device"))
        ->envname("GOBANG_PLAYER_PASSWORD");
    return name;
}

void fail_for(const client::Session& session) {
    const client::Trouble& trouble = session.trouble();
    std::string flag;
    if (trouble.new_key) flag = "--accept-key " + *trouble.new_key;
    if (trouble.code == Code::server_locked) flag = "--server-password";
    if (trouble.code == Code::name_taken) flag = "--password";
    const std::string text = flag.empty() ? trouble.text : tr("{} The flag for that is {}", trouble.text, flag);
    if (trouble.flaw) throw FlawedCertificate{text, trouble};
    throw Failure{text};
}

void asking_about_certificate(client::Login login, const std::function<void(const client::Login&)>& run) {
    try {
        run(login);
    } catch (const FlawedCertificate& failure) {
        login.accepted_key = failure.trouble->new_key.value();
        if (!user_agrees(fmt::format("{}\n{}\n{}", failure.trouble->text, tr("The key is {}", login.accepted_key),
                                     tr("Type yes to accept it, or no to stop."))))
            throw;
        run(login);
    }
}

Remote::Remote(const client::Login& login) {
    asking_about_certificate(login, [this](const client::Login& accepted) {
        session_.emplace(accepted, client::Keyring{}, bell_.ringer());
        wait_until([&] { return session_->online(); });
    });
}

Remote::Response Remote::ask(const protocol::Request& request) {
    constexpr Millis longest_wait = std::chrono::seconds{10};
    for (int tries_left = 3;; --tries_left) {
        std::optional<client::Answer<Response>> answer;
        const client::Lifetime lifetime;
        session_->ask_verbatim(request, lifetime, [&](const auto& reply, std::string_view line) {
            answer = reply.map([&](const protocol::Reply& value) { return Response{value, std::string{line}}; });
        });
        wait_until([&] { return answer.has_value(); });
        if (*answer) return **answer;
        // A long run of requests meets the server's rate limit, which says how long to pause.
        const auto pause = answer->error().retry_after;
        if (!pause || *pause > longest_wait || tries_left == 0) throw Failure{client::describe(answer->error())};
        std::this_thread::sleep_for(*pause);
    }
}

void Remote::wait_until(const std::function<bool()>& done) {
    constexpr Millis longest_sleep{250};
    while (!done()) {
        if (session_->phase() == client::Session::Phase::stopped) fail_for(*session_);
        bell_.wait_until(std::min(session_->deadline().value(), Instant::clock::now() + longest_sleep));
        session_->poll(Instant::clock::now());
        if (const auto warning = session_->take_warning()) std::cerr << "gobang-cli: " << printable(*warning) << '\n';
    }
}

}  // namespace gobang::terminal

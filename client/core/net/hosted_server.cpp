#include "client/core/net/hosted_server.hpp"

#include <sstream>
#include <system_error>
#include <utility>

#include "common/platform/files.hpp"
#include "common/platform/system.hpp"
#include "common/text/translate.hpp"
#include "common/text/unicode.hpp"

namespace gobang::client {
namespace {

std::optional<Address> address_after(std::string_view log, std::string_view words) {
    const auto start = log.find(words);
    const auto end = log.find('\n', start);
    if (end == std::string_view::npos) return std::nullopt;
    const auto address = parse_address(log.substr(start, end - start).substr(words.size()));
    return address ? std::optional{*address} : std::nullopt;
}

std::string read_log(const std::filesystem::path& log) {
    constexpr std::size_t max_startup_log_bytes = 1 << 20;
    return read_file(log, max_startup_log_bytes).value_or("");
}

std::string last_line_of(const std::string& log) {
    std::istringstream lines{log};
    std::string last_line;
    for (std::string line; std::getline(lines, line);) last_line = line;
    return printable(last_line);
}

std::string server_program() { return sibling_program("gobang-server").string(); }

std::string no_role_text(const std::string& cause) { return tr("You could not be made a moderator. {}", cause); }

}  // namespace

HostedServer::HostedServer(const std::string& password)
    : log_{user_data_folder() / "hosted-server.log"}, admin_log_{user_data_folder() / "hosted-admin.log"} {
    try {
        std::filesystem::create_directories(log_.parent_path());
        Subprocess::Service service{log_};
        if (!password.empty()) service.variables["GOBANG_PASSWORD"] = password;
        process_.emplace(std::vector{server_program()}, service);
    } catch (const std::system_error& error) {
        failure_ = tr("The server did not start. {}", printable(error.what()));
    }
}

void HostedServer::poll() {
    if (address_ || failure_) return;
    const bool running = process_->running();
    const std::string log = read_log(log_);
    if (!running) {
        failure_ = tr("The server did not start. {}", last_line_of(log));
    } else if (const auto listening = address_after(log, "listening on ")) {
        address_ = Address{.port = listening->port};
        address_to_share_ = address_after(log, "friends can connect to ");
    }
}

void HostedServer::make_moderator(const std::string& player) {
    if (std::exchange(moderator_, player) == player) return;
    try {
        // It finds the data by the same defaults as the server did.
        admin_.emplace(std::vector<std::string>{server_program(), "admin", "role", player, "moderator"},
                       Subprocess::Service{admin_log_});
    } catch (const std::system_error& error) {
        warning_ = no_role_text(printable(error.what()));
    }
}

std::optional<std::string> HostedServer::take_warning() {
    if (admin_ && !admin_->running()) {
        if (!admin_->succeeded()) warning_ = no_role_text(last_line_of(read_log(admin_log_)));
        admin_.reset();
    }
    return std::exchange(warning_, std::nullopt);
}

}  // namespace gobang::client

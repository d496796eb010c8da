#include "client/core/hosted_server.hpp"

#include <sstream>
#include <system_error>

#include "client/i18n/translate.hpp"
#include "common/files.hpp"
#include "common/text.hpp"

namespace gobang::client {

HostedServer::HostedServer() : log_{user_data_folder() / "hosted-server.log"} {
    try {
        std::filesystem::create_directories(log_.parent_path());
        process_.emplace(std::vector{sibling_program("gobang-server").string()}, log_);
    } catch (const std::system_error& error) {
        failure_ = tr("The server did not start. {}", printable(error.what()));
    }
}

void HostedServer::poll() {
    constexpr std::string_view ready = "listening on ";
    constexpr std::size_t max_startup_log_bytes = 1 << 20;
    if (address_ || failure_) return;
    const bool running = process_->running();
    std::istringstream log{read_file(log_, max_startup_log_bytes).value_or("")};
    std::string last_line;
    for (std::string line; std::getline(log, line); last_line = line) {
        if (!running || !line.starts_with(ready)) continue;
        const auto own = parse_address("localhost" + line.substr(line.rfind(':')));
        if (!own) continue;
        address_ = *own;
        const auto networks = local_networks();
        address_to_share_ = to_string(networks.empty() ? *own : Address{networks.front().own_address, own->port});
    }
    if (!running) failure_ = tr("The server did not start. {}", printable(last_line));
}

}  // namespace gobang::client

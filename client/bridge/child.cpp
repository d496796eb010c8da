// The only file of `client/bridge` that calls POSIX.
#include "client/bridge/child.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <system_error>

#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

namespace gobang::bridge {
namespace {

constexpr Millis between_stop_checks{20};
constexpr int max_reads_to_discard = 64;

/// The child has a process group of its own, which Ctrl-C does not reach.
std::atomic<pid_t> living_group = 0;

extern "C" void die_with_child(int signal) {
    if (const pid_t group = living_group) ::kill(-group, SIGKILL);
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

void take_child_along_on_signals() {
    for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGPIPE}) {
        if (std::signal(signal, die_with_child) == SIG_IGN) std::signal(signal, SIG_IGN);
    }
}

/// Our own variables may hold passwords.
std::vector<char*> environment_for_child() {
    std::vector<char*> variables;
    for (char** variable = environ; *variable; ++variable) {
        if (!std::string_view{*variable}.starts_with("GOBANG_")) variables.push_back(*variable);
    }
    variables.push_back(nullptr);
    return variables;
}

/// Returns an error number.
int spawn_on_socket(pid_t& id, std::vector<std::string>& command, int socket) {
    std::vector<char*> words(command.size() + 1);
    std::ranges::transform(command, words.begin(), [](std::string& word) { return word.data(); });
    posix_spawn_file_actions_t files;
    ::posix_spawn_file_actions_init(&files);
    ::posix_spawn_file_actions_adddup2(&files, socket, STDIN_FILENO);
    ::posix_spawn_file_actions_adddup2(&files, socket, STDOUT_FILENO);
    // Among the rest is the connection to the server.
    ::posix_spawn_file_actions_addclosefrom_np(&files, STDERR_FILENO + 1);
    posix_spawnattr_t attributes;
    ::posix_spawnattr_init(&attributes);
    ::posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    const int error = ::posix_spawnp(&id, words[0], &files, &attributes, words.data(), environment_for_child().data());
    ::posix_spawnattr_destroy(&attributes);
    ::posix_spawn_file_actions_destroy(&files);
    return error;
}

}  // namespace

Child::Child(std::vector<std::string> command) {
    // A socket rather than pipes, so that writing to a dead child raises no signal.
    std::array<int, 2> ends{};
    if (::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
        throw std::system_error{errno, std::generic_category(), command.front()};
    }
    take_child_along_on_signals();
    const int error = spawn_on_socket(id_, command, ends[1]);
    ::close(ends[1]);
    if (error != 0) {
        ::close(ends[0]);
        throw std::system_error{error, std::generic_category(), command.front()};
    }
    socket_ = ends[0];
    living_group = id_;
}

Child::~Child() {
    ::kill(-id_, SIGKILL);
    living_group = 0;
    ::waitpid(id_, nullptr, 0);
    ::close(socket_);
}

void Child::send(std::string_view text) const {
    ::send(socket_, text.data(), text.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
}

bool Child::receive(Millis wait) {
    pollfd watched{socket_, POLLIN, 0};
    if (::poll(&watched, 1, static_cast<int>(wait.count())) <= 0) return true;
    std::array<char, max_line_bytes> bytes{};
    const auto count = ::recv(socket_, bytes.data(), bytes.size(), MSG_DONTWAIT);
    if (count > 0) received_.append(bytes.data(), count);
    return count > 0 || (count < 0 && (errno == EAGAIN || errno == EINTR));
}

tl::expected<std::string, Child::Silence> Child::read_line(Instant deadline, const std::stop_token& stop) {
    while (true) {
        if (const auto end = received_.find_first_of("\r\n"); end != std::string::npos) {
            std::string line = received_.substr(0, std::min(end, max_line_bytes));
            received_.erase(0, end + 1);
            if (!line.empty()) return line;
            continue;
        }
        received_.resize(std::min(received_.size(), max_line_bytes));
        const auto left = std::chrono::ceil<Millis>(deadline - Instant::clock::now());
        if (left <= Millis{0} || stop.stop_requested()) return tl::unexpected{Silence::late};
        if (!receive(std::min(left, between_stop_checks))) return tl::unexpected{Silence::ended};
    }
}

void Child::discard_output() {
    for (int reads = 0; reads < max_reads_to_discard; ++reads) {
        received_.clear();
        if (!receive(Millis{0}) || received_.empty()) break;
    }
    received_.clear();
}

}  // namespace gobang::bridge

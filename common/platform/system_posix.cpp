#include <atomic>
#include <csignal>
#include <cstdlib>
#include <system_error>

#include <nss.h>
#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

#include "common/platform/system.hpp"

namespace gobang {
namespace {

std::atomic<pid_t> living_group = 0;

extern "C" void die_with_group(int signal) {
    if (const pid_t group = living_group) ::kill(-group, SIGKILL);
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

}  // namespace

void prepare_program() {
#ifdef GOBANG_STATIC
    // The machine's modules for looking up names and for OpenSSL belong to its own C library, and could crash ours.
    ::__nss_configure_lookup("hosts", "files dns");
    ::__nss_configure_lookup("passwd", "files");
    ::setenv("OPENSSL_CONF", "/dev/null", 0);
    // Only Debian keeps the authorities where its OpenSSL looks. Others have one of these.
    ::setenv("SSL_CERT_DIR", "/etc/ssl/certs", 0);
    ::setenv("SSL_CERT_FILE", "/etc/ssl/cert.pem", 0);
#endif
}

bool errors_go_unseen() { return false; }

std::string system_language() { return {}; }

void prepare_to_serve() {
    std::ignore = std::signal(SIGPIPE, SIG_IGN);
    std::ignore = std::signal(SIGXFSZ, SIG_IGN);
    // The usual soft limit of 1024 descriptors is there for select(), which nothing here uses.
    if (rlimit files{}; ::getrlimit(RLIMIT_NOFILE, &files) == 0) {
        files.rlim_cur = files.rlim_max;
        ::setrlimit(RLIMIT_NOFILE, &files);
    }
}

const ServerSignals server_signals{SIGTERM, SIGINT, SIGHUP};

void lower_thread_priority(Priority priority) {
    const sched_param none{};
    // On Linux both hold for one thread.
    std::ignore = priority == Priority::idle ? ::sched_setscheduler(0, SCHED_IDLE, &none) : ::nice(5);
}

std::filesystem::path sibling_program(const std::string& name) {
    std::error_code error;
    const auto beside = std::filesystem::read_symlink("/proc/self/exe", error).parent_path() / name;
    return std::filesystem::exists(beside, error) ? beside : std::filesystem::path{name};
}

void ask_to_end(int process) { ::kill(process, SIGTERM); }

void take_along_on_signals(std::optional<int> group) {
    living_group = group.value_or(0);
    for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGPIPE}) {
        if (std::signal(signal, die_with_group) == SIG_IGN) std::signal(signal, SIG_IGN);
    }
}

void withhold_open_files() { ::close_range(STDERR_FILENO + 1, ~0U, CLOSE_RANGE_CLOEXEC); }

}  // namespace gobang

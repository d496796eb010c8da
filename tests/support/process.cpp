#include "tests/support/process.hpp"

#include <csignal>

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "tests/support/eventually.hpp"

namespace gobang::test {
namespace {

Arguments variables_for(Environment chosen, const std::string& home) {
    chosen.emplace("HOME", home);
    for (char** each = environ; *each; ++each) {
        const std::string variable = *each;
        const std::size_t equals = variable.find('=');
        if (variable.starts_with("GOBANG_") || variable.starts_with("XDG_")) continue;
        chosen.emplace(variable.substr(0, equals), variable.substr(equals + 1));
    }
    Arguments variables;
    for (const auto& [name, value] : chosen) variables.emplace_back(name).append("=").append(value);
    return variables;
}

std::vector<char*> pointers_to(Arguments& words) {
    std::vector<char*> pointers;
    for (std::string& word : words) pointers.push_back(word.data());
    pointers.push_back(nullptr);
    return pointers;
}

}  // namespace

std::string program(const std::string& name) { return GOBANG_BIN "/" + name; }

Process::Process(const Arguments& command, const Environment& environment, const std::string& input) {
    // All is made ready first, because the child of a threaded program must not allocate.
    const std::filesystem::path in = folder_ / "in";
    const std::filesystem::path out = folder_ / "out";
    const std::filesystem::path err = folder_ / "err";
    std::ofstream{in, std::ios::binary} << input;
    Arguments words = command;
    Arguments variables = variables_for(environment, folder_.path());
    const auto argv = pointers_to(words);
    const auto envp = pointers_to(variables);

    pid_ = ::fork();
    if (pid_ < 0) throw std::runtime_error{"cannot fork"};
    if (pid_ > 0) return;
    ::prctl(PR_SET_PDEATHSIG, SIGKILL);
    ::dup2(::open(in.c_str(), O_RDONLY), STDIN_FILENO);
    ::dup2(::open(out.c_str(), O_WRONLY | O_CREAT, 0600), STDOUT_FILENO);
    ::dup2(::open(err.c_str(), O_WRONLY | O_CREAT, 0600), STDERR_FILENO);
    ::closefrom(STDERR_FILENO + 1);
    ::execvpe(argv[0], argv.data(), envp.data());
    ::_exit(127);
}

Process::~Process() {
    if (!running()) return;
    ::kill(pid_, SIGKILL);
    ::waitpid(pid_, nullptr, 0);
}

bool Process::running() {
    if (int status = 0; !status_ && ::waitpid(pid_, &status, WNOHANG) == pid_) {
        status_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    }
    return !status_;
}

void Process::signal(int number) {
    if (running()) ::kill(pid_, number);
}

int Process::wait() {
    if (!eventually([&] { return !running(); })) throw std::runtime_error{"the program does not end:\n" + err()};
    return *status_;
}

Finished run(const Arguments& command, const Environment& environment, const std::string& input) {
    Process process{command, environment, input};
    const int status = process.wait();
    return {status, process.out(), process.err()};
}

}  // namespace gobang::test

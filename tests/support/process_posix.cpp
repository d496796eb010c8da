#include <csignal>

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "tests/support/process.hpp"

namespace gobang::test {
namespace {

std::vector<char*> pointers_to(Arguments& words) {
    std::vector<char*> pointers;
    for (std::string& word : words) pointers.push_back(word.data());
    pointers.push_back(nullptr);
    return pointers;
}

}  // namespace

Process::Process(const Arguments& command, const Environment& environment, const std::string& input) {
    // All is made ready first, because the child of a threaded program must not allocate.
    const std::filesystem::path in = folder_ / "in";
    const std::filesystem::path out = folder_ / "out";
    const std::filesystem::path err = folder_ / "err";
    std::ofstream{in, std::ios::binary} << input;
    Arguments words = command;
    Arguments variables = variables_for(environment);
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

}  // namespace gobang::test

#include "tests/support/server.hpp"

#include <utility>

#include "tests/support/eventually.hpp"

namespace gobang::test {

TestServer::TestServer(Arguments flags, const Arguments& launcher) : flags_{std::move(flags)} { start(launcher); }

void TestServer::start(const Arguments& launcher) {
    Arguments command = launcher;
    command.insert(command.end(), {program("gobang-server"), "--host", "127.0.0.1", "--port", std::to_string(port_),
                                   "--data", data().string()});
    command.insert(command.end(), flags_.begin(), flags_.end());
    process_ = std::make_unique<Process>(command);

    const std::string ready = "listening on 127.0.0.1:";
    if (!eventually([&] { return process_->out().ends_with('\n') || !process_->running(); }) ||
        !process_->out().starts_with(ready)) {
        throw std::runtime_error{"the server did not start:\n" + log()};
    }
    port_ = std::stoi(process_->out().substr(ready.size()));
}

int TestServer::stop(int signal) {
    process_->signal(signal);
    return process_->wait();
}

void TestServer::restart(int signal) {
    stop(signal);
    start();
}

Finished TestServer::admin(const Arguments& arguments) const {
    Arguments command{program("gobang-server"), "--data", data().string(), "admin"};
    command.insert(command.end(), arguments.begin(), arguments.end());
    return run(command);
}

}  // namespace gobang::test

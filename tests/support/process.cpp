#include "tests/support/process.hpp"

#include <cstdlib>

#include <unistd.h>

#include "tests/support/eventually.hpp"

namespace gobang::test {

std::string program(const std::string& name) { return GOBANG_BIN "/" + name + GOBANG_PROGRAM_SUFFIX; }

Arguments cli(Arguments arguments) {
    arguments.insert(arguments.begin(), {program("gobang-cli"), "--lang", "en"});
    return arguments;
}

Arguments Process::variables_for(Environment chosen) const {
    chosen.emplace("HOME", folder_.path().string());
    chosen.emplace("APPDATA", chosen["HOME"]);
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

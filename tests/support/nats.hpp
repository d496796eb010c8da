#pragma once

#include <stdexcept>
#include <string>

#include "tests/support/eventually.hpp"
#include "tests/support/process.hpp"

namespace gobang::test {

/// A real NATS on a free loopback port.
class TestNats {
public:
    /// Waits until it takes connections.
    Arguments flags_for(const std::string& database) const {
        if (!eventually([&] { return process_.err().find("Server is ready") != std::string::npos; }))
            throw std::runtime_error{"NATS did not start:\n" + process_.err()};
        const std::string sign = "client connections on ";
        const std::string address = process_.err().substr(process_.err().find(sign) + sign.size());
        return {"--database", database, "--nats", "nats://" + address.substr(0, address.find('\n'))};
    }

private:
    Process process_{{"/usr/sbin/nats-server", "--addr", "127.0.0.1", "--port", "-1"}};
};

}  // namespace gobang::test

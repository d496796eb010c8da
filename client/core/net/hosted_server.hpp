#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "client/core/net/address.hpp"
#include "common/platform/subprocess.hpp"

namespace gobang::client {

/// A `gobang-server` on this machine, with its default settings, for as long as this object lives.
class HostedServer {
public:
    /// With a password, it is closed to those who do not know it.
    explicit HostedServer(const std::string& password = {});

    /// Call it now and then, until there is an address or a failure.
    void poll();
    /// How this machine reaches it, once it is ready.
    const std::optional<Address>& address() const { return address_; }
    /// How others on the local network reach it, if this machine is on one.
    const std::optional<Address>& address_to_share() const { return address_to_share_; }
    const std::optional<std::string>& failure() const { return failure_; }

    /// For the host, once they have signed in: `player` is their id. It does not wait, and their session hears of its
    /// new rights. Asking again for the same player does nothing.
    void make_moderator(const std::string& player);
    /// Why that has failed, once. Call it now and then.
    std::optional<std::string> take_warning();

private:
    std::filesystem::path log_;
    std::optional<Subprocess> process_;
    std::optional<Address> address_;
    std::optional<Address> address_to_share_;
    std::optional<std::string> failure_;
    std::filesystem::path admin_log_;
    std::optional<Subprocess> admin_;
    std::string moderator_;
    std::optional<std::string> warning_;
};

}  // namespace gobang::client

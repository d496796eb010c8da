#pragma once

#include <functional>
#include <string>

#include "client/core/listings.hpp"
#include "client/terminal/commands.hpp"
#include "protocol/requests.hpp"

namespace gobang::terminal {

/// Columns that line up in a terminal, whatever the script.
std::string tabulate(const client::Listing& listing);

/// Adds a subcommand that asks a server for one page of a list, and prints it as a table or as JSON.
CLI::App& add_list_command(CLI::App& app, const std::string& name, const std::string& summary,
                           std::function<protocol::Request(protocol::Page)> request);

}  // namespace gobang::terminal

#include "client/terminal/list_command.hpp"

#include <iostream>
#include <memory>

#include <CLI/CLI.hpp>

#include "client/i18n/translate.hpp"
#include "client/terminal/remote.hpp"
#include "common/overloaded.hpp"
#include "common/text.hpp"

namespace gobang::terminal {
namespace {

struct ListFlags {
    client::Login login;
    protocol::Page page;
    bool json = false;
};

client::Listing listing_for_terminal(const protocol::Reply& reply) {
    const Overloaded lay_out{
        // A terminal cannot be clicked, so it needs the ids by which other commands know the games.
        [](const protocol::GameList& list) {
            client::Listing listing = client::listing_of(list);
            listing.columns.push_back({client::tr("ID")});
            for (std::size_t i = 0; i < list.games.size(); ++i) listing.rows[i].push_back(list.games[i].game);
            return listing;
        },
        [](const auto& list) {
            if constexpr (requires { client::listing_of(list); }) return client::listing_of(list);
            return client::Listing{};
        },
    };
    return std::visit(lay_out, reply);
}

}  // namespace

std::string tabulate(const client::Listing& listing) {
    if (listing.rows.empty()) return listing.if_empty + '\n';
    std::vector<std::vector<std::string>> rows(1);
    for (const auto& column : listing.columns) rows.front().push_back(column.heading);
    rows.insert(rows.end(), listing.rows.begin(), listing.rows.end());

    std::vector<int> widths(listing.columns.size());
    for (const auto& row : rows) {
        for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], display_width(row[i]));
    }
    std::string table;
    for (const auto& row : rows) {
        for (std::size_t i = 0; i < row.size(); ++i) {
            const std::string padding(widths[i] - display_width(row[i]), ' ');
            table += (listing.columns[i].numeric ? padding + printable(row[i]) : printable(row[i]) + padding) + "  ";
        }
        table.erase(table.find_last_not_of(' ') + 1);
        table += '\n';
    }
    return table;
}

CLI::App& add_list_command(CLI::App& app, const std::string& name, const std::string& summary,
                           std::function<protocol::Request(protocol::Page)> request) {
    const auto flags = std::make_shared<ListFlags>();
    CLI::App& command = *app.add_subcommand(name, summary);
    add_server_flags(command, flags->login);
    command.add_option("--limit", flags->page.limit, "How many to list")
        ->check(CLI::Range(protocol::page_size.min, protocol::page_size.max))
        ->capture_default_str();
    command.add_option("--offset", flags->page.offset, "How many to skip")
        ->check(CLI::Range(protocol::page_offset.min, protocol::page_offset.max));
    command.add_flag("--json", flags->json, "Print the server's reply");
    command.callback([flags, request = std::move(request)] {
        const auto response = Remote{flags->login}.ask(request(flags->page));
        std::cout << (flags->json ? printable(response.line) + '\n' : tabulate(listing_for_terminal(response.reply)));
    });
    return command;
}

}  // namespace gobang::terminal

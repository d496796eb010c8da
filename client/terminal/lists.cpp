#include <memory>

#include "client/terminal/list_command.hpp"
#include "client/terminal/named_option.hpp"

namespace gobang::terminal {

void add_leaderboard(CLI::App& app) {
    const auto wanted = std::make_shared<protocol::GetLeaderboard>();
    CLI::App& command = add_list_command(app, "leaderboard", "List a server's best players", [wanted](auto page) {
        wanted->page = page;
        return *wanted;
    });
    add_named_option<protocol::Ranking>(command, "--by", wanted->by, "What to rank by (rating)");
    add_named_option<Rule>(command, "--rule", wanted->rule, "Count only games under this rule");
    command.add_flag("--bots", wanted->bots, "Rank the bots in place of the people");
}

void add_rooms(CLI::App& app) {
    add_list_command(app, "rooms", "List a server's open rooms", [](auto page) { return protocol::ListRooms{page}; });
}

void add_games(CLI::App& app) {
    const auto player = std::make_shared<std::optional<std::string>>();
    add_list_command(app, "games", "List a server's finished games, newest first",
                     [player](auto page) { return protocol::ListGames{*player, page}; })
        .add_option_function<std::string>(
            "--player", [player](const auto& name) { *player = name; }, "Only this player's");
}

}  // namespace gobang::terminal

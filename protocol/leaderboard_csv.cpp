#include "protocol/leaderboard_csv.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "protocol/csv.hpp"

namespace gobang::protocol {
namespace {

long whole(double rating) { return static_cast<long>(std::floor(rating + 0.5)); }

}  // namespace

std::string csv_of(const Standings& standings) {
    const bool has_change =
        std::ranges::any_of(standings.entries, [](const Standing& each) { return each.change.has_value(); });
    std::string csv = fmt::format("{}rank,name,rating,provisional,games,wins,losses,draws{}\r\n", byte_order_mark,
                                  has_change ? ",change" : "");
    for (const Standing& each : standings.entries) {
        csv += fmt::format("{},{},{},{},{},{},{},{}", each.rank, text_cell(each.name), whole(each.rating),
                           each.provisional ? "yes" : "no", each.games, each.wins, each.losses, each.draws);
        csv += has_change ? fmt::format(",{}\r\n", whole(each.change.value_or(0))) : "\r\n";
    }
    return csv;
}

std::string csv_of(const FastestWins& wins) {
    std::string csv = fmt::format("{}rank,name,color,moves,opponent,game\r\n", byte_order_mark);
    for (const FastWin& each : wins.entries) {
        csv += fmt::format("{},{},{},{},{},{}\r\n", each.rank, text_cell(each.name), name_of(each.color), each.moves,
                           text_cell(each.opponent), text_cell(each.game));
    }
    return csv;
}

}  // namespace gobang::protocol

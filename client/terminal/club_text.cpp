#include "client/terminal/club_text.hpp"

#include <algorithm>
#include <array>
#include <sstream>

#include "client/core/view/club_phrases.hpp"
#include "client/core/view/tournament_listings.hpp"
#include "client/terminal/table_text.hpp"
#include "common/text/qr_code.hpp"
#include "common/text/translate.hpp"
#include "common/text/unicode.hpp"

namespace gobang::terminal {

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
    for (int index = -1; const auto& row : rows) {
        if (!listing.own.empty()) table += std::ranges::count(listing.own, index++) > 0 ? "> " : "  ";
        for (std::size_t i = 0; i < row.size(); ++i) {
            const std::string padding(widths[i] - display_width(row[i]), ' ');
            table += (listing.columns[i].numeric ? padding + printable(row[i]) : printable(row[i]) + padding) + "  ";
        }
        table.erase(table.find_last_not_of(' ') + 1);
        table += '\n';
    }
    return table;
}

std::string about_text(const protocol::About& about) {
    std::string text = line_of(about.name);
    std::istringstream welcome{about.welcome};
    for (std::string line; std::getline(welcome, line);) text += printable(line) + '\n';
    return text;
}

std::string online_text(const protocol::Online& online) {
    const std::string count = online.players.empty() ? "" : line_of(client::describe_presence(online.total));
    return count + tabulate(client::listing_of(online));
}

std::string profile_text(const protocol::Profile& profile) {
    std::string heading = profile.name;
    if (profile.bot) heading += " · " + tr("Bot");
    if (profile.moderator) heading += " · " + tr("Moderator");
    if (profile.blocked) heading += " · " + tr("Blocked");
    const std::string places = profile.places.empty() ? "" : '\n' + tabulate(client::listing_of(profile.places));
    return line_of(heading) + line_of(client::describe_score(profile)) + tabulate(client::listing_of(profile)) + places;
}

std::string qr_text(const std::string& link, bool coloured) {
    // The glyphs draw the light modules.
    constexpr std::array glyphs{"█", "▄", "▀", " "};
    const QrCode code = qr_code_of(link).value_or(QrCode{});
    std::string text;
    for (std::size_t row = 0; row < code.size(); row += 2) {
        std::string line;
        for (std::size_t column = 0; column < code.size(); ++column) {
            const bool lower_is_dark = row + 1 < code.size() && code[row + 1][column];
            line += glyphs.at((code[row][column] ? 1 : 0) + (lower_is_dark ? 2 : 0));
        }
        text += (coloured ? "\033[38;5;231;48;5;16m" + line + "\033[0m" : line) + '\n';
    }
    return text;
}

}  // namespace gobang::terminal

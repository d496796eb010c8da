#include "common/records/trf_write.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "common/records/record.hpp"
#include "common/text/unicode.hpp"

namespace gobang::records {
namespace {

/// Cut or padded to the columns of a name.
std::string trf_name(std::string_view name) {
    constexpr std::size_t width = 33;
    std::u32string characters = decode_utf8(printable(name)).value();
    characters.resize(width, U' ');
    return encode_utf8(characters);
}

std::string trf_round(const tournament::Entry& entry) {
    return fmt::format("  {:>4} {} {}", entry.opponent ? std::to_string(*entry.opponent + 1) : "0000",
                       trf_colour(entry), trf_result(entry));
}

std::string trf_date(std::string_view code, Timestamp time) {
    std::string date = iso_date(std::chrono::floor<std::chrono::days>(time));
    std::ranges::replace(date, '-', '/');
    return fmt::format("{} {}\r\n", code, date);
}

std::string trf_head(const tournament::Tournament& event) {
    constexpr auto systems = name_list("Swiss", "Round robin", "Knockout", "Arena");
    std::string head = fmt::format("012 {}\r\n", printable(event.plan().name));
    if (event.began_at()) head += trf_date("042", *event.began_at());
    if (event.stage() == tournament::Stage::finished) head += trf_date("052", *event.ends_at());
    return head +
           fmt::format("062 {}\r\n092 {}\r\n", event.listed(), systems[static_cast<std::size_t>(event.plan().system)]);
}

/// What a program needs to pair the next round as the server would.
std::string trf_extensions(const tournament::Tournament& event, const tournament::Table& table) {
    using tournament::System;
    const System system = event.plan().system;
    std::string lines;
    if (const auto rounds = event.planned_rounds(); rounds && system != System::knockout)
        lines += fmt::format("XXR {}\r\n", *rounds);
    if (system != System::swiss) return lines;
    for (const auto& [number, seed] : table.seeds) {
        const tournament::Competitor& entrant = event.entrant(number);
        if (entrant.withdrawn || entrant.byes.contains(event.round() + 1)) lines += fmt::format("XXZ {}\r\n", seed + 1);
        for (const tournament::Number other : entrant.apart) {
            if (number < other && table.seeds.contains(other))
                lines += fmt::format("XXP {} {}\r\n", seed + 1, table.seed_of(other) + 1);
        }
    }
    return lines;
}

}  // namespace

char trf_colour(const tournament::Entry& entry) {
    if (!entry.opponent) return '-';
    return entry.side == tournament::Side::first ? 'w' : 'b';
}

char trf_result(const tournament::Entry& entry) {
    using enum tournament::Outcome;
    switch (entry.outcome) {
        case win: return '1';
        case draw: return '=';
        case loss: return '0';
        case forfeit_win: return '+';
        case forfeit_loss: return '-';
        case allocated_bye: return 'U';
        case full_point_bye: return 'F';
        case half_point_bye: return 'H';
        case absent: return 'Z';
        case pending: break;
    }
    return ' ';
}

std::string write_trf(const tournament::Tournament& event, const tournament::Table& table,
                      const tournament::Ranking& ranking) {
    std::vector<int> ranks(table.numbers.size());
    for (const tournament::Ranked& each : ranking) ranks[table.seed_of(each.number)] = each.rank;

    std::string file = trf_head(event);
    for (tournament::Seed seed = 0; seed < table.numbers.size(); ++seed) {
        const tournament::Entrant& entrant = table.entrants[seed];
        const auto rating = event.entrant(table.numbers[seed]).rating;
        file += fmt::format("001 {:>4}      {} {:>4}{:>32.1f} {:>4}", seed + 1, trf_name(entrant.name),
                            rating ? std::to_string(*rating) : "", entrant.points(), ranks[seed]);
        for (const tournament::Entry& entry : entrant.rounds) file += trf_round(entry);
        file += "\r\n";
    }
    return file + trf_extensions(event, table);
}

}  // namespace gobang::records

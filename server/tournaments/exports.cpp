#include "server/tournaments/exports.hpp"

#include <fmt/core.h>

#include "common/records/game_tree.hpp"
#include "common/records/trf_write.hpp"
#include "common/records/write.hpp"
#include "protocol/csv.hpp"
#include "protocol/saved_game.hpp"
#include "server/archive/answers.hpp"
#include "server/tournaments/pages.hpp"

namespace gobang::server {
namespace {

/// As `12w1`: the opponent's seed, then TRF's colour and result.
std::string round_cell(const tournament::Entry& entry) {
    std::string cell = entry.opponent ? fmt::format("{}{}", *entry.opponent + 1, records::trf_colour(entry)) : "";
    return entry.outcome == tournament::Outcome::pending ? cell : cell + records::trf_result(entry);
}

std::string crosstable_csv(const Meet& meet, const Directory& directory) {
    using tournament::TieBreak;
    const tournament::Tournament& state = meet.state();
    std::vector<TieBreak> tie_breaks = state.plan().tie_breaks;
    std::erase(tie_breaks, TieBreak::direct_encounter);
    const auto table = tournament::table_of(state);
    const std::vector<tournament::Number> seeding = state.seeding();
    const std::size_t rounds = table ? rounds_paired(table->entrants) : 0;

    std::string csv = fmt::format("{}rank,seed,name,rating,points", protocol::byte_order_mark);
    for (const TieBreak each : tie_breaks) csv += fmt::format(",{}", name_of(each));
    for (std::size_t round = 1; round <= rounds; ++round) csv += fmt::format(",round_{}", round);
    for (const tournament::Ranked& ranked : meet.ranking()) {
        const tournament::Competitor& entrant = state.entrant(ranked.number);
        const auto seed = std::ranges::find(seeding, ranked.number) - seeding.begin();
        csv += fmt::format("\r\n{},{},{},{},{}", ranked.rank, seed + 1,
                           protocol::text_cell(entrant_name(entrant, directory)),
                           entrant.rating ? std::to_string(*entrant.rating) : "", ranked.points);
        for (const TieBreak each : tie_breaks) csv += fmt::format(",{}", ranked.value_of(each));
        for (std::size_t round = 0; round < rounds; ++round)
            csv += ',' + round_cell(table->entrants[seed].rounds[round]);
    }
    return csv + "\r\n";
}

Expected<std::string> report_file(const Meet& meet, const Directory& directory) {
    auto table = tournament::table_of(meet.state());
    if (!table) {
        return refuse(Code::bad_request, fmt::format("A TRF file holds {} games of a player.", tournament::max_rounds),
                      {Cause::system});
    }
    for (const auto& [number, seed] : table->seeds)
        table->entrants[seed].name = entrant_name(meet.state().entrant(number), directory);
    return records::write_trf(meet.state(), *table, meet.ranking());
}

std::string games_file(const Meet& meet, store::Store& store) {
    std::string sgf;
    int round_number = 0;
    for (const tournament::Round& round : meet.state().rounds()) {
        ++round_number;
        for (const tournament::Board& board : round) {
            if (!board.game) continue;
            const auto found = answer(store, protocol::GetGame{*board.game}, {});
            const auto record = found && !found->record.annulled ? record_of(found->record) : std::nullopt;
            if (!record) continue;
            records::Tree tree = records::tree_of(*record);
            tree.add_property(records::Tree::root, "EV", meet.state().plan().name);
            // An arena has no rounds.
            if (meet.state().plan().system != tournament::System::arena) {
                tree.add_property(records::Tree::root, "RO", std::to_string(round_number));
            }
            sgf += records::write_sgf(tree);
        }
    }
    return sgf;
}

}  // namespace

Expected<std::string> export_as(protocol::ExportFormat format, const Meet& meet, store::Store& store) {
    switch (format) {
        case protocol::ExportFormat::csv: return crosstable_csv(meet, directory_of(store));
        case protocol::ExportFormat::trf: return report_file(meet, directory_of(store));
        case protocol::ExportFormat::sgf: break;
    }
    return games_file(meet, store);
}

}  // namespace gobang::server

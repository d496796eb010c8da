// pair and standings: the commands that run a tournament from a TRF file, with no server.
#include <algorithm>
#include <memory>

#include <CLI/CLI.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "client/core/view/tournament_listings.hpp"
#include "client/core/view/tournament_phrases.hpp"
#include "client/terminal/club_text.hpp"
#include "client/terminal/command_io.hpp"
#include "client/terminal/named_option.hpp"
#include "client/terminal/tournament_text.hpp"
#include "common/platform/files.hpp"
#include "common/records/trf.hpp"
#include "common/text/translate.hpp"
#include "common/tournament/berger.hpp"

namespace gobang::terminal {
namespace {

using records::Trf;
using tournament::Criterion;
using tournament::Pairing;
using tournament::Seed;
using tournament::System;
using tournament::TieBreak;

struct TrfFlags {
    std::string path;
    std::optional<System> system;
    bool json = false;
};

CLI::App& add_trf_command(CLI::App& app, const std::string& name, const std::string& summary, TrfFlags& flags) {
    CLI::App& command = *app.add_subcommand(name, summary);
    command.add_option("FILE", flags.path, tr("A TRF file, or - for standard input"))->required();
    add_named_option<System>(command, "--system", flags.system, tr("Overrides the file's system"),
                             {System::swiss, System::round_robin});
    command.add_flag("--json", flags.json, tr("Print JSON"));
    return command;
}

Trf open_trf(const TrfFlags& flags) {
    const std::string bytes = flags.path == "-" ? read_standard_input(records::max_trf_bytes)
                                                : or_failure(read_file(flags.path, records::max_trf_bytes));
    return or_failure(records::read_trf(bytes, flags.system));
}

/// A sentence on the first game that has no result.
std::optional<std::string> missing_result(const Trf& trf) {
    for (Seed seed = 0; seed < trf.table.size(); ++seed) {
        const auto& rounds = trf.table[seed].rounds;
        const auto pending = std::ranges::find(rounds, tournament::Outcome::pending, &tournament::Entry::outcome);
        if (pending == rounds.end()) continue;
        return tr("Line {}: {}", trf.rows[seed].line,
                  tr("The game of {} and {} in round {} has no result.", trf.table[seed].name,
                     trf.table[*pending->opponent].name, pending - rounds.begin() + 1));
    }
    return std::nullopt;
}

/// Each as the flag that would apply it, and what that allows.
std::string remedies_text(const tournament::NoPairing& refusal, const tournament::Criteria& relaxed) {
    std::string text;
    for (tournament::Criteria remedy : refusal.remedies) {
        remedy.insert(relaxed.begin(), relaxed.end());
        std::vector<std::string_view> names;
        std::vector<std::string> meanings;
        for (const Criterion criterion : remedy) {
            names.push_back(name_of(criterion));
            meanings.push_back(client::what_relaxing_allows(criterion));
        }
        text += fmt::format(" --relax {} ({})", fmt::join(names, ","), fmt::join(meanings, " "));
    }
    return text;
}

Pairing next_swiss_round(const Trf& trf, const std::vector<Criterion>& relaxed) {
    if (const auto missing = missing_result(trf)) throw Failure{*missing};
    tournament::SwissRound round = trf.next;
    if (trf.table.size() - round.sitting_out.size() < 2) throw Failure{tr("Fewer than two players are left to pair.")};
    round.relaxed = {relaxed.begin(), relaxed.end()};
    const auto pairing = tournament::pair_swiss(trf.table, round);
    if (pairing) return *pairing;
    throw Failure{tr("No pairing keeps to the rules. End the tournament here, or add one of these:") +
                  remedies_text(pairing.error(), round.relaxed)};
}

/// The tables give a round by its number alone, which is right only if the rounds before it followed them too.
Pairing next_berger_round(const Trf& trf) {
    const std::size_t paired = tournament::rounds_paired(trf.table);
    for (std::size_t round = 0; round < paired; ++round) {
        for (const auto [first, second] : tournament::pair_berger(trf.table.size(), round).boards) {
            if (trf.table[first].rounds[round].opponent.value_or(second) == second) continue;
            throw Failure{
                tr("Line {}: {}", trf.rows[first].line,
                   tr("In round {} the Berger tables give the opponent {}.", round + 1, trf.rows[second].number))};
        }
    }
    return tournament::pair_berger(trf.table.size(), paired);
}

Pairing next_round(const Trf& trf, const std::vector<Criterion>& relaxed) {
    const std::size_t paired = tournament::rounds_paired(trf.table);
    const bool swiss = trf.system == System::swiss;
    if (paired >= trf.rounds.value_or(swiss ? tournament::max_rounds : tournament::berger_cycle(trf.table.size())))
        throw Failure{tr("Round {} was the last. A line such as 'XXR {}' plans more.", paired, paired + 1)};
    return swiss ? next_swiss_round(trf, relaxed) : next_berger_round(trf);
}

std::string pairing_json(const Trf& trf, const Pairing& pairing) {
    nlohmann::ordered_json json{{"round", tournament::rounds_paired(trf.table) + 1},
                                {"pairs", nlohmann::ordered_json::array()},
                                {"bye", nullptr}};
    for (const auto [first, second] : pairing.boards)
        json["pairs"].push_back({trf.rows[first].number, trf.rows[second].number});
    if (pairing.bye) json["bye"] = trf.rows[*pairing.bye].number;
    return json.dump() + '\n';
}

std::string pairing_text(const Trf& trf, const Pairing& pairing) {
    const auto number = [&](Seed seed) { return std::to_string(trf.rows[seed].number); };
    const auto name = [&](Seed seed) { return fmt::format("{} ({})", trf.table[seed].name, trf.table[seed].points()); };
    client::Listing listing;
    listing.columns = {{tr_in("tournament", "Board"), true},
                       {tr("No."), true},
                       {tr("First (w)")},
                       {tr("No."), true},
                       {tr("Second (b)")}};
    for (const auto [first, second] : pairing.boards) {
        listing.rows.push_back(
            {std::to_string(listing.rows.size() + 1), number(first), name(first), number(second), name(second)});
    }
    if (pairing.bye) listing.rows.push_back({"", number(*pairing.bye), name(*pairing.bye), "", tr("Bye")});
    return tr("Round {}", tournament::rounds_paired(trf.table) + 1) + '\n' + tabulate(listing);
}

std::string standings_json(const Trf& trf, const std::vector<tournament::Standing>& standings) {
    // Whole numbers are written without a fraction, for programs that read them as integers.
    const auto number = [](double value) {
        const auto whole = static_cast<int>(value);
        return whole == value ? nlohmann::ordered_json(whole) : nlohmann::ordered_json(value);
    };
    nlohmann::ordered_json json;
    for (const auto& standing : standings) {
        nlohmann::ordered_json row{{"rank", standing.rank},
                                   {"number", trf.rows[standing.seed].number},
                                   {"name", trf.table[standing.seed].name},
                                   {"points", number(standing.points)}};
        for (const auto& [tie_break, value] : standing.tie_breaks) row[std::string{name_of(tie_break)}] = number(value);
        json["standings"].push_back(row);
    }
    return json.dump() + '\n';
}

std::string standings_text(const Trf& trf, const std::vector<tournament::Standing>& standings,
                           const std::vector<TieBreak>& order) {
    return tabulate(client::standings_listing(trf.table, standings, order)) + tie_breaks_text(order);
}

}  // namespace

void add_pair(CLI::App& app) {
    struct Flags : TrfFlags {
        std::vector<Criterion> relaxed;
    };
    const auto flags = std::make_shared<Flags>();
    CLI::App& command = add_trf_command(app, "pair", tr("Pair a tournament's next round"), *flags);
    add_named_list(command, "--relax", flags->relaxed, tr("Rules of a Swiss that may be broken if need be"));
    command.callback([flags] {
        const Trf trf = open_trf(*flags);
        const Pairing pairing = next_round(trf, flags->relaxed);
        std::cout << (flags->json ? pairing_json(trf, pairing) : pairing_text(trf, pairing));
    });
}

void add_standings(CLI::App& app) {
    struct Flags : TrfFlags {
        std::vector<TieBreak> order;
    };
    const auto flags = std::make_shared<Flags>();
    CLI::App& command = add_trf_command(app, "standings", tr("Rank a tournament's players"), *flags);
    add_named_list(command, "--tie-breaks", flags->order, tr("In order, with commas between them"));
    command.callback([flags] {
        const Trf trf = open_trf(*flags);
        if (const auto missing = missing_result(trf)) remark(*missing);
        const auto order = flags->order.empty() ? tournament::usual_tie_breaks(trf.system) : flags->order;
        const auto standings = tournament::standings_of(trf.table, trf.system, order);
        std::cout << (flags->json ? standings_json(trf, standings) : standings_text(trf, standings, order));
    });
}

}  // namespace gobang::terminal

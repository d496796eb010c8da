// The database of renju.net: XML, with tables that its games refer to by id.
#include <algorithm>
#include <map>
#include <memory>

#include <pugixml.hpp>

#include "common/records/formats.hpp"
#include "common/records/lines.hpp"
#include "common/records/words.hpp"
#include "common/text/translate.hpp"

namespace gobang::records {
namespace {

constexpr std::string_view rif_start = "<database";

class RifTable {
public:
    RifTable(pugi::xml_node table, const char* row_name) {
        for (const pugi::xml_node row : table.children(row_name)) rows_.emplace(row.attribute("id").value(), row);
    }

    /// An empty row if there is none with that id.
    pugi::xml_node operator[](pugi::xml_attribute id) const {
        const auto found = rows_.find(id.value());
        return found == rows_.end() ? pugi::xml_node{} : found->second;
    }

private:
    std::map<std::string_view, pugi::xml_node> rows_;
};

std::unique_ptr<pugi::xml_document> parse_rif(std::string_view text) {
    auto document = std::make_unique<pugi::xml_document>();
    const auto parsed = document->load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
    if (!parsed) {
        const std::string_view read = text.substr(0, parsed.offset);
        throw BadRecord{static_cast<int>(std::ranges::count(read, '\n')) + 1, tr("the XML is damaged or cut off.")};
    }
    return document;
}

std::optional<Result> rif_result(std::string_view blacks_score) {
    if (blacks_score == "1") return Result{Stone::black};
    if (blacks_score == "0") return Result{Stone::white};
    return blacks_score == "0.5" ? std::optional{drawn_game} : std::nullopt;
}

class RifDatabase {
public:
    explicit RifDatabase(std::string_view text) : document_{parse_rif(text)} {}

    std::vector<pugi::xml_node> games() const {
        const auto games = table("games").children("game");
        return {games.begin(), games.end()};
    }

    Draft read(pugi::xml_node game) const {
        const pugi::xml_node rule = rules_[game.attribute("rule")];
        const pugi::xml_node event = events_[game.attribute("tournament")];
        const std::string_view rule_name = rule.attribute("name").value();
        // The table names opening rules, and so only hints at what wins.
        const bool is_gomoku = lower_case(rule_name).find("gomoku") != std::string::npos;
        Draft draft{.size = classic_size, .likely_rule = is_gomoku ? Rule::standard : Rule::renju};
        draft.players = {player(game.attribute("black")), player(game.attribute("white"))};
        draft.result = rif_result(game.attribute("bresult").value());
        draft.date = parse_date(event.attribute("start").value());
        draft.add_detail("EV", event.attribute("name").value());
        draft.add_detail("RO", game.attribute("round").value());
        draft.add_detail("ON", rule_name);
        draft.add_detail("GC", game.child_value("info"));
        draft.add_detail("XA", game.attribute("alt").value());
        draft.add_detail("XW", game.attribute("swap").value());
        add_moves(game.child_value("move"), 0, draft);
        return draft;
    }

private:
    pugi::xml_node table(const char* name) const { return document_->child("database").child(name); }

    std::string player(pugi::xml_attribute id) const {
        const pugi::xml_node row = players_[id];
        return std::string{row.attribute("name").value()} + ' ' + row.attribute("surname").value();
    }

    std::unique_ptr<pugi::xml_document> document_;
    RifTable rules_{table("rules"), "rule"};
    RifTable players_{table("players"), "player"};
    RifTable events_{table("tournaments"), "tournament"};
};

}  // namespace

bool looks_like_rif(std::string_view source) {
    // Room for a declaration and the terms of use.
    constexpr std::size_t max_preamble_bytes = 4096;
    const std::string_view head = source.substr(0, max_preamble_bytes);
    const auto start = head.find(rif_start);
    return start != std::string_view::npos && !looks_like_sgf(head.substr(0, start));
}

GameList list_rif(std::string_view text) {
    const auto database = std::make_shared<const RifDatabase>(text);
    return list_of(database->games(), [database](pugi::xml_node game) { return database->read(game); });
}

}  // namespace gobang::records

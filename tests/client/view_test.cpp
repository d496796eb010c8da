#include <fstream>
#include <set>

#include <fmt/ranges.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "client/core/view/phrases.hpp"
#include "client/core/view/table_view.hpp"
#include "client/core/view/typed_values.hpp"
#include "client/i18n/language.hpp"
#include "common/base/overloaded.hpp"
#include "common/rules/opening_script.hpp"
#include "protocol/json_reader.hpp"

namespace gobang::client {
namespace {

using nlohmann::json;
using Lines = std::vector<std::string>;

/// Each with its whole state.
std::vector<json> cases_in(const std::string& file) {
    const json all = json::parse(std::ifstream{std::string{GOBANG_SOURCE} + "/tests/view/" + file + ".json"});
    std::vector<json> cases = all.at("cases");
    for (json& each : cases) {
        json state = all.at("state");
        state.update(each.at("state"));
        each["state"] = state;
    }
    return cases;
}

protocol::State state_in(const json& fixture) {
    protocol::State state;
    protocol::JsonReader{fixture}("state", state);
    return state;
}

TableView view_in(const json& fixture) {
    const protocol::JsonReader field{fixture.at("viewer")};
    Viewer viewer;
    std::vector<Stone> plays;
    field("plays", plays);
    for (const Stone stone : plays) viewer.plays[stone] = true;
    field.or_default("reach", viewer.reach);
    field.or_default("trouble", viewer.trouble);
    field.or_default("marked", viewer.marked);
    field.or_default("name", viewer.name);
    field.flag("hasHints", viewer.has_hints);
    field.flag("annulled", viewer.annulled);
    const json ratings = fixture.at("viewer").value("ratings", json::object());
    for (const Stone stone : all_of<Stone>()) protocol::JsonReader{ratings}(name_of(stone), viewer.ratings[stone]);
    const json age = fixture.value("age", json::object());
    const auto time = [&](const char* key) { return Millis{age.value(key, 0L)}; };
    return view_of(state_in(fixture), viewer, {time("clockMs"), time("seatsMs"), Timestamp{time("nowMs")}});
}

Lines given(Lines lines) {
    std::erase(lines, "");
    return lines;
}

std::string words_of(const Action& action) {
    if (const auto* move = std::get_if<Move>(&action)) return "move " + to_string(*move);
    return std::visit(Overloaded{[](Option option) { return fmt::format("choose {}", name_of(option)); },
                                 [](Count count) { return fmt::format("choose {}", count.value); },
                                 [](const Proposal& marked) {
                                     return marked.points.empty() ? "choose" : "choose " + to_string(marked.points);
                                 }},
                      std::get<Choice>(action));
}

std::string line_of(const TableView::Button& button) {
    const Overloaded words{
        [](const command::Play& play) { return words_of(play.action); },
        [](command::Ask ask) { return fmt::format("offer {}", name_of(ask.kind)); },
        [](command::Answer answer) { return fmt::format("answer {} {}", answer.offer, answer.accept); },
        [](command::Resign) { return std::string{"resign"}; }, [](command::Claim) { return std::string{"claim"}; }};
    const Lines parts =
        given({fmt::format("{} {}: {}", button.slot, button.id, button.label),
               button.command ? "(" + std::visit(words, *button.command) + ")" : "", button.enabled ? "" : "off",
               button.look == TableView::Look::primary ? "primary" : "", button.question});
    return fmt::to_string(fmt::join(parts, " "));
}

Lines lines_of(const TableView::Card& card) {
    return given({card.name, card.note, card.away,
                  card.rating.empty() ? "" : fmt::format("{}: {}", name_of(card.rating_tone), card.rating), card.clock,
                  card.has_profile ? "profile" : "", card.to_act ? "to act" : "", card.short_of_time ? "short" : ""});
}

std::map<std::string, Lines> lines_of(const TableView& view) {
    const TableView::Prompt& prompt = view.prompt;
    Lines said = prompt.lines;
    said.insert(said.begin(), fmt::format("{}: {}", name_of(prompt.tone), prompt.heading));
    said.insert(said.end(), {prompt.offer, prompt.countdown, prompt.invites ? "invites" : ""});
    const std::string level = view.next_level ? fmt::format("level {}", *view.next_level) : "";
    std::map<std::string, Lines> parts{{"heading", {view.heading}},
                                       {"prompt", given(said)},
                                       {"black", lines_of(view.cards.black)},
                                       {"white", lines_of(view.cards.white)},
                                       {"notes", given({view.leave_warning, view.chat_note, level})}};
    for (const auto& button : view.buttons) parts[std::string{name_of(button.row)}].push_back(line_of(button));
    return parts;
}

TEST(View, PassesTheFixturesInEachLanguage) {
    for (const std::string file : {"openings", "tables", "tournaments"}) {
        const auto cases = cases_in(file);
        ASSERT_FALSE(cases.empty());
        for (const json& fixture : cases) {
            for (const Language language : {Language::zh, Language::en}) {
                set_language(language);
                auto parts = lines_of(view_in(fixture));
                for (const auto& [part, lines] : fixture.at(std::string{name_of(language)}).items())
                    EXPECT_EQ(parts[part], lines.get<Lines>()) << fixture.at("story") << ": " << part;
            }
        }
    }
}

/// A real match, played up to that state.
Match match_at(const protocol::State& state) {
    Match match{{{state.size, state.rule.known().value(), state.opening.known().value()}}};
    match.perform(match.begin(), {});
    const auto actions = protocol::actions_of(state.moves, state.choices);
    for (const Action& action : actions.value())
        EXPECT_TRUE(match.submit(match.turn().value(), command::Play{action}, {}));
    return match;
}

TEST(View, TheFixturesHoldEveryStepOfEveryOpeningAsTheRulesHaveIt) {
    std::map<Opening, std::set<std::string>> steps;
    for (const json& fixture : cases_in("openings")) {
        const protocol::State state = state_in(fixture);
        const protocol::State real = protocol::state_of(match_at(state), {});
        EXPECT_EQ(state.turn, real.turn) << fixture.at("story");
        EXPECT_EQ(state.expect, real.expect) << fixture.at("story");
        if (state.expect) steps[state.opening.known().value()].insert(fixture.at("state").dump());
    }
    for (const Opening opening : all_of<Opening>()) {
        const OpeningScript script = script_of(opening);
        EXPECT_EQ(steps[opening].size(), script.steps.size() + script.longer_way.size()) << name_of(opening);
    }
}

/// Presses each button in turn, and so on with what follows, and looks at what then lies under the finger.
void tap_twice(const Match& match, Seat seat, int depth, int& taps) {
    const auto view_at = [](const Match& moment, Seat player) {
        Viewer viewer;
        viewer.plays[moment.stone_of(player)] = true;
        return view_of(protocol::state_of(moment, {}), viewer, {});
    };
    for (const auto& pressed : view_at(match, seat).buttons) {
        if (!pressed.enabled || !pressed.command) continue;
        Match next = match;
        if (!next.submit(next.stone_of(seat), *pressed.command, {})) continue;
        ++taps;
        for (const auto& under : view_at(next, seat).buttons) {
            // A question is answered away from its button.
            const bool acts = under.row == pressed.row && under.slot == pressed.slot && under.enabled;
            EXPECT_FALSE(acts && pressed.question.empty()) << pressed.id << " and then " << under.id;
        }
        if (depth > 1 && pressed.row != TableView::Row::step) tap_twice(next, other(seat), depth - 1, taps);
    }
}

TEST(View, ASecondTapMeetsNoButtonInAnyStepOfAnyOpening) {
    for (const json& fixture : cases_in("openings")) {
        SCOPED_TRACE(fixture.at("story"));
        const Match match = match_at(state_in(fixture));
        const Stone stone = from_name<Stone>(fixture.at("viewer").at("plays").at(0).get<std::string>()).value();
        int taps = 0;
        tap_twice(match, match.seat_of(stone), 3, taps);
        EXPECT_GT(taps, 3);
    }
}

TEST(View, AServersEnglishNamesAreTranslated) {
    set_language(Language::zh);
    const Lines names{player_name("Computer 3"), player_name("(deleted)"), player_name("Computer 30")};
    set_language(Language::en);
    EXPECT_EQ(names, (Lines{"电脑 3 级", "（已注销）", "Computer 30"}));
}

TEST(TypedValues, AnyClockIsTaken) {
    using namespace std::chrono_literals;
    for (const char* text : {"15+5", " 15 + 5 ", "１５＋５"})
        EXPECT_EQ(parse_clock(text), (TimeControl{15min, 5s})) << text;
    EXPECT_EQ(parse_clock("0.5"), TimeControl{30s});
    for (const char* text : {"", "0+5", "5+", "5+x", "5+-1", "181", "5+3+1", "1e999"})
        EXPECT_FALSE(parse_clock(text)) << text;
}

TEST(TypedValues, ARoomsCodeIsFoundInAnyLink) {
    for (const char* text : {" k7qx2m ", "Ｋ７ＱＸ２Ｍ", "http://club:5515/r/K7QX2M?from=groupmessage",
                             "https://club/r/k7qx2m/#top", "来下棋：https://club/r/K7QX2M。"})
        EXPECT_EQ(room_code_in(text), "K7QX2M") << text;
}

}  // namespace
}  // namespace gobang::client

#include <array>
#include <utility>

#include "common/records/formats.hpp"
#include "common/records/lines.hpp"
#include "common/records/words.hpp"
#include "common/text/translate.hpp"

namespace gobang::records {
namespace {

/// A line such as `[Date "2021.08.10"]`.
struct Tag {
    /// In lower case.
    std::string name;
    std::string_view value;
};

std::optional<Tag> parse_tag(std::string_view text) {
    if (!take_word(text, "[") || !text.ends_with(']')) return std::nullopt;
    text.remove_suffix(1);
    const std::string_view name = take_while(text, [](char c) { return is_letter(c) || is_digit(c); });
    text = without_spaces(text);
    if (name.empty() || text.size() < 2 || !text.starts_with('"') || !text.ends_with('"')) return std::nullopt;
    return Tag{lower_case(name), text.substr(1, text.size() - 2)};
}

/// The tags that SGF has a property for.
using TagProperty = std::pair<std::string_view, std::string_view>;
constexpr std::array<TagProperty, 6> tag_properties{
    {{"event", "EV"}, {"round", "RO"}, {"site", "PC"}, {"blackelo", "BR"}, {"whiteelo", "WR"}, {"timecontrol", "TM"}}};

/// Reads one game. Until `finish`, Black stands for the player who began, as it does in PlayOK's tags and results.
class PlayOkGame {
public:
    void read_tag(const Tag& tag, int line) {
        if (tag.value.empty() || tag.value == "?" || tag.value == "-") return;
        if (const auto stone = from_name<Stone>(tag.name)) {
            draft_.players[*stone] = tag.value;
        } else if (tag.name == "date") {
            draft_.date = parse_date(tag.value);
            if (!draft_.date) read_detail(tag);
        } else if (tag.name == "result") {
            draft_.result = Words{tag.value}.next().value_or(Word{}).result;
        } else if (!read_variant(tag, line)) {
            read_detail(tag);
        }
    }

    void read_moves(const Line& line) {
        Words words{line.text};
        for (auto word = words.next(); word && !ended_; word = words.next()) {
            switch (word->kind) {
                case Word::Kind::move: draft_.add({word->move, {}, line.number, std::string{word->text}}); break;
                case Word::Kind::number: break;
                case Word::Kind::color: read_pick(word->color, line.number); break;
                case Word::Kind::result:
                    if (!draft_.result) draft_.result = word->result;
                    ended_ = true;
                    break;
                case Word::Kind::other: refuse_word(*word, line.number);
            }
        }
    }

    Draft finish() && {
        if (draft_.opening == Opening::none && names_seats_) draft_.notes.insert(Note::assumed_colors);
        if (swapped_) draft_.exchange_colors();
        draft_.add_detail("GC", other_tags_);
        return std::move(draft_);
    }

private:
    /// False for a tag that says nothing of the size or the rule.
    bool read_variant(const Tag& tag, int line) {
        if (const auto comma = tag.value.rfind(','); tag.name == "gametype" && comma != std::string_view::npos) {
            draft_.size = parse_integer(without_spaces(tag.value.substr(comma + 1)));
            if (!draft_.size) throw BadRecord{line, tr("{} does not end in a board size.", quote(tag.value))};
            return true;
        }
        if (tag.name == "size" || tag.name == "boardsize") {
            const auto sides = numbers_of(tag.value, "xX* ");
            if (sides.empty() || sides.front() != sides.back()) {
                throw BadRecord{line, tr("{} does not give the size of a square board.", quote(tag.value))};
            }
            draft_.size = sides.front();
        } else if ((tag.name == "variant" || tag.name == "rule" || tag.name == "rules") && rule_named_in(tag.value)) {
            draft_.rule = rule_named_in(tag.value);
        } else {
            return false;
        }
        names_seats_ = false;
        return true;
    }

    void read_detail(const Tag& tag) {
        const auto* const known = std::ranges::find(tag_properties, tag.name, &TagProperty::first);
        if (known != tag_properties.end()) {
            draft_.add_detail(known->second, tag.value);
        } else {
            other_tags_.append(tag.name).append(": ").append(tag.value) += '\n';
        }
    }

    /// Swap2: the second player picks a colour after three stones, or adds two and leaves the pick to the first.
    void read_pick(Stone color, int line) {
        auto& entries = draft_.entries;
        if (draft_.opening != Opening::none) return;
        if (entries.size() != 3 && entries.size() != 5) {
            draft_.notes.insert(Note::opening_ignored);
            return;
        }
        const Stone held = entries.size() == 3 ? Stone::white : Stone::black;
        if (entries.size() == 5) entries.insert(entries.begin() + 3, {Choice{Option::add_stones}, {}, line});
        draft_.add({Choice{option_of(color)}, {}, line});
        draft_.opening = Opening::swap2;
        swapped_ = color != held;
    }

    Draft draft_{.likely_rule = Rule::standard};
    std::string other_tags_;
    /// PlayOK has no tags for size and rule, and a program that writes those means colours by Black and White.
    bool names_seats_ = true;
    bool swapped_ = false;
    bool ended_ = false;
};

Draft read_playok_game(Lines lines) {
    PlayOkGame game;
    while (const auto line = lines.next()) {
        if (const auto tag = parse_tag(line->text)) {
            game.read_tag(*tag, line->number);
        } else {
            game.read_moves(*line);
        }
    }
    return std::move(game).finish();
}

}  // namespace

bool looks_like_playok(std::string_view text) {
    return has_line(text, [](const Line& line) { return parse_tag(line.text).has_value(); });
}

GameList list_playok(std::string_view text) {
    bool among_tags = false;
    std::string first_tag;
    const auto begins_game = [&](const Line& line) {
        const auto tag = parse_tag(line.text);
        // A game with no moves shows only in its first tag coming again.
        const bool begins = tag && (!among_tags || tag->name == first_tag);
        if (begins) first_tag = tag->name;
        among_tags = tag.has_value();
        return begins;
    };
    return list_of(split_games(text, begins_game), read_playok_game);
}

}  // namespace gobang::records

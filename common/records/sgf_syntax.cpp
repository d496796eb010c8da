#include "common/records/sgf_syntax.hpp"

#include <tuple>
#include <utility>

#include "common/records/encoding.hpp"
#include "common/records/formats.hpp"
#include "common/records/lines.hpp"
#include "common/text/translate.hpp"

namespace gobang::records {
namespace {

bool is_name_character(char c) { return is_letter(c) || is_digit(c); }

/// The offset of the next `(;` that a property or more of the tree follows. Any text may stand between games.
std::size_t find_sgf_game(std::string_view source) {
    for (auto at = source.find('('); at != std::string_view::npos; at = source.find('(', at + 1)) {
        std::string_view rest = source.substr(at + 1);
        take_while(rest, is_space);
        if (!take_word(rest, ";")) continue;
        take_while(rest, is_space);
        const bool named = !take_while(rest, is_name_character).empty();
        take_while(rest, is_space);
        if (named ? rest.starts_with('[') : rest.find_first_of(";()") == 0) return at;
    }
    return std::string_view::npos;
}

struct SgfSurvey {
    std::vector<SgfStart> games{};
    int values = 0;
    int faults = 0;

    /// Reading with the wrong width either ends a value early, which leaves stray text, or runs two values together.
    bool fits_better_than(const SgfSurvey& other) const {
        return std::tie(other.faults, values) > std::tie(faults, other.values);
    }
};

SgfSurvey survey_sgf(std::string_view source, bool double_byte) {
    using enum SgfTokens::Kind;
    SgfSurvey survey;
    for (SgfTokens tokens{{source, 1, double_byte}}; tokens.seek_game();) {
        survey.games.push_back(tokens.place());
        check_game_count(survey.games.size());
        for (auto kind = tokens.next(); kind != end; kind = tokens.next()) {
            if (kind == value) ++survey.values;
            if (kind == fault) ++survey.faults;
        }
    }
    return survey;
}

}  // namespace

bool looks_like_sgf(std::string_view source) {
    // Any large binary file has those few bytes somewhere.
    const auto start = find_sgf_game(source);
    return start != std::string_view::npos && is_text(source.substr(0, start));
}

std::vector<SgfStart> find_sgf_games(std::string_view source) {
    SgfSurvey by_bytes = survey_sgf(source, false);
    if (is_utf8(source)) return std::move(by_bytes.games);
    // Files misstate their charset, and writers differ on escaping the second byte of a character. So try both ways.
    SgfSurvey by_characters = survey_sgf(source, true);
    return std::move(by_bytes.fits_better_than(by_characters) ? by_bytes.games : by_characters.games);
}

bool SgfTokens::seek_game() {
    const std::size_t start = find_sgf_game(at_.rest);
    if (start == std::string_view::npos) return false;
    for (const std::size_t left = at_.rest.size() - start; at_.rest.size() > left;) take();
    ended_ = false;
    return true;
}

SgfTokens::Kind SgfTokens::next() {
    if (ended_) return Kind::end;
    skip_spaces();
    line_ = at_.line;
    if (at_.rest.empty()) {
        ended_ = true;
        return failed(Fault::open_game);
    }
    if (at_.rest.front() == '[' && !name_.empty()) return take_value();
    name_ = take_while(at_.rest, is_name_character);
    if (!name_.empty()) {
        skip_spaces();
        return at_.rest.starts_with('[') ? take_value() : failed(Fault::no_value);
    }
    stray_text_ = at_.rest;
    switch (take()) {
        case ';': return Kind::node;
        case '(': ++depth_; return Kind::open;
        case ')': ended_ = --depth_ == 0; return Kind::close;
        default: return failed(Fault::stray_text);
    }
}

void SgfTokens::throw_fault() const {
    switch (fault_) {
        case Fault::stray_text:
            throw BadRecord{line_, tr("{} stands where a property such as B[hh] should.", quote(stray_text_))};
        case Fault::no_value:
            throw BadRecord{line_, tr("the property {} has no value in square brackets.", quote(name_))};
        case Fault::open_value: throw BadRecord{line_, tr("the value {} has no closing bracket.", quote(bytes_))};
        case Fault::open_game: break;
    }
    throw BadRecord{line_, tr("the file ends before the game's closing bracket.")};
}

/// Every kind of line break comes out as LF.
char SgfTokens::take() {
    const char c = at_.rest.front();
    at_.rest.remove_prefix(1);
    if (c != '\n' && c != '\r') return c;
    if (c == '\r' && at_.rest.starts_with('\n')) at_.rest.remove_prefix(1);
    ++at_.line;
    return '\n';
}

void SgfTokens::skip_spaces() {
    while (!at_.rest.empty() && is_space(at_.rest.front())) take();
}

SgfTokens::Kind SgfTokens::take_value() {
    line_ = at_.line;
    take();
    bytes_.clear();
    while (!at_.rest.empty()) {
        char c = take();
        if (c == ']') return Kind::value;
        if (c == '\\' && !at_.rest.empty()) {
            c = take();
            if (c == '\n') continue;
        }
        // A saved file with many zeros would pass for UTF-16.
        if (c != '\0') bytes_ += c;
        if (at_.double_byte && !is_ascii(c) && !at_.rest.empty()) bytes_ += take();
    }
    return failed(Fault::open_value);
}

SgfTokens::Kind SgfTokens::failed(Fault fault) {
    fault_ = fault;
    return Kind::fault;
}

}  // namespace gobang::records

#include "common/diagram/stroke_font.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

#include "common/text/ascii.hpp"
#include "common/text/unicode.hpp"

namespace gobang::diagram {
namespace {

/// A path is spots of two hex digits each: x from 0 to 6, and y from 0 at a capital's top to 10 on the baseline.
/// The pen curves towards a spot that follows `~`, and lifts at a space.
struct Glyph {
    char32_t character;
    std::string_view path;
};
constexpr double glyph_width = 6;
constexpr double glyph_height = 10;
constexpr double glyph_advance = 8.4;
constexpr double pen_width = 1.25;

// clang-format off
constexpr auto glyphs = std::to_array<Glyph>({
    {U'0', "30~505456~5a3a~1a1614~1030"}, {U'1', "12303a"}, {U'2', "02~0030~6063~64460a6a"},
    {U'3', "01~1030~6062~6525 25~6567~6a3a~1a09"}, {U'4', "5a500767"}, {U'5', "601005~1434~6467~6a3a~1a09"},
    {U'6', "5040~000607~0a3a~6a67~6434~0407"}, {U'7', "00602a"}, {U'8', "35~0402~0030~6062~6435~0608~0a3a~6a68~6635"},
    {U'9', "1a2a~6a6463~6030~0003~0636~6663"}, {U'A', "0a306a 1757"}, {U'B', "0a0030~6062~6535 0535~6567~6a3a0a"},
    {U'C', "61~5030~000406~0a3a~5a69"}, {U'D', "000a2a~6a6664~602000"}, {U'E', "60000a6a 0545"},
    {U'F', "60000a 0545"}, {U'G', "61~5030~000406~0a3a~5a696535"}, {U'H', "000a 606a 0565"}, {U'I', "303a 1050 1a5a"},
    {U'J', "5057~5a3a~0a07"}, {U'K', "000a 6006 246a"}, {U'L', "000a6a"}, {U'M', "0a0037606a"}, {U'N', "0a006a60"},
    {U'O', "30~606466~6a3a~0a0604~0030"}, {U'P', "0a0030~6063~663606"}, {U'Q', "30~606466~6a3a~0a0604~0030 476b"},
    {U'R', "0a0030~6062~653505 356a"}, {U'S', "61~5030~0002~0435~6668~6a3a~1a09"}, {U'T', "0060 303a"},
    {U'U', "0007~0a3a~6a6760"}, {U'V', "003a60"}, {U'W', "001a335a60"}, {U'X', "006a 600a"}, {U'Y', "003560 353a"},
    {U'Z', "00600a6a"}, {U'a', "14~2333~63666a 6636~0608~0a3a~5a68"}, {U'b', "000a 04~1333~636667~6a3a~1a09"},
    {U'c', "64~5333~030607~0a3a~5a69"}, {U'd', "606a 64~5333~030607~0a3a~5a69"}, {U'e', "0666~6333~030607~0a3a~5a69"},
    {U'f', "50~20222a 0353"}, {U'g', "636b~6d3d1d 64~5333~030607~0a3a~5a69"}, {U'h', "000a 05~1333~63666a"},
    {U'i', "333a 3030"}, {U'j', "434b~4d1d 4040"}, {U'k', "000a 5307 266a"}, {U'l', "303a"},
    {U'm', "030a 04~1323~33353a 34~4353~63656a"}, {U'n', "030a 05~1333~63666a"}, {U'o', "33~636667~6a3a~0a0706~0333"},
    {U'p', "030d 04~1333~636667~6a3a~1a09"}, {U'q', "636d 64~5333~030607~0a3a~5a69"}, {U'r', "131a 16~2353"},
    {U's', "64~5333~0305~0636~6768~6a3a~1a09"}, {U't', "2128~2a5a 0353"}, {U'u', "0307~0a3a~5a68 636a"},
    {U'v', "033a63"}, {U'w', "031a355a63"}, {U'x', "036a 630a"}, {U'y', "033a 632d"}, {U'z', "03630a6a"},
    {U'!', "3037 3a3a"}, {U'?', "02~0030~6062~643537 3a3a"}, {U'+', "0666 3339"}, {U'-', "1656"}, {U'=', "0464 0868"},
    {U'.', "3a3a"}, {U',', "3a2c"}, {U':', "3434 3a3a"}, {U'*', "3238 0367 0763"}, {U'/', "501a"}, {U'<', "620569"},
    {U'>', "026509"}, {U'(', "40~054a"}, {U')', "20~652a"}, {U'%', "600a 1111 5959"}, {U'#', "201a 504a 0363 0767"},
    {U'_', "0b6b"}, {U' ', ""}, {U'…', "0a0a 3a3a 6a6a"},
});
// clang-format on
constexpr std::string_view missing_glyph = "00606a0a00";

std::optional<std::string_view> path_of(char32_t character) {
    const auto* const found = std::ranges::find(glyphs, character, &Glyph::character);
    return found == glyphs.end() ? std::nullopt : std::optional{found->path};
}

Spot take_spot(std::string_view& path) {
    const auto digit = [&](int at) { return is_digit(path[at]) ? path[at] - '0' : path[at] - 'a' + 10; };
    const Spot spot{1.0 * digit(0), 1.0 * digit(1)};
    path.remove_prefix(2);
    return spot;
}

void add_curve(std::vector<Spot>& spots, Spot towards, Spot end) {
    constexpr int pieces = 6;
    const Spot start = spots.back();
    for (int piece = 1; piece <= pieces; ++piece) {
        const double t = 1.0 * piece / pieces;
        const auto along = [&](double from, double via, double to) {
            return std::lerp(std::lerp(from, via, t), std::lerp(via, to, t), t);
        };
        spots.push_back({along(start.x, towards.x, end.x), along(start.y, towards.y, end.y)});
    }
}

/// Up to where the pen lifts.
std::vector<Spot> take_pen_stroke(std::string_view& path) {
    std::vector<Spot> spots;
    while (!path.empty() && !path.starts_with(' ')) {
        if (path.starts_with('~')) {
            path.remove_prefix(1);
            const Spot towards = take_spot(path);
            add_curve(spots, towards, take_spot(path));
        } else {
            spots.push_back(take_spot(path));
        }
    }
    path = without_spaces(path);
    return spots;
}

}  // namespace

std::vector<Stroke> strokes_of(const Lettering& lettering) {
    const std::u32string characters = decode_utf8(lettering.text).value();
    const double scale = lettering.height / (glyph_height + pen_width / 2);
    double left = -(glyph_advance * static_cast<double>(std::ssize(characters) - 1) + glyph_width) / 2;
    std::vector<Stroke> strokes;
    for (const char32_t character : characters) {
        for (std::string_view path = path_of(character).value_or(missing_glyph); !path.empty();) {
            strokes.push_back({take_pen_stroke(path), pen_width * scale, lettering.color});
            for (Spot& spot : strokes.back().spots) {
                spot = {lettering.centre.x + (left + spot.x) * scale,
                        lettering.centre.y + (spot.y - glyph_height / 2) * scale};
            }
        }
        left += glyph_advance;
    }
    return strokes;
}

bool font_has_all_of(std::string_view text) {
    return std::ranges::all_of(decode_utf8(text).value(),
                               [](char32_t character) { return path_of(character).has_value(); });
}

}  // namespace gobang::diagram

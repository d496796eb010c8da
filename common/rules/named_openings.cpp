#include "common/rules/named_openings.hpp"

#include <algorithm>
#include <array>

#include "common/rules/symmetry.hpp"
#include "common/text/translate.hpp"

namespace gobang {
namespace {

struct ThirdStone {
    /// From the centre.
    Point offset;
    std::string name;
};
using OpeningFamily = std::array<ThirdStone, 13>;

constexpr Point direct_second_stone{0, 1};
constexpr Point indirect_second_stone{1, 1};

OpeningFamily direct_openings() {
    return {{
        {{0, 2}, tr("Kansei")},
        {{1, 2}, tr("Keigetsu")},
        {{2, 2}, tr("Sosei")},
        {{1, 1}, tr("Kagetsu")},
        {{2, 1}, tr("Zangetsu")},
        {{1, 0}, tr("Ugetsu")},
        {{2, 0}, tr("Kinsei")},
        {{0, -1}, tr("Shogetsu")},
        {{1, -1}, tr("Kyugetsu")},
        {{2, -1}, tr("Shingetsu")},
        {{0, -2}, tr("Zuisei")},
        {{1, -2}, tr("Sangetsu")},
        {{2, -2}, tr("Yusei")},
    }};
}

OpeningFamily indirect_openings() {
    return {{
        {{2, 2}, tr("Chosei")},
        {{2, 1}, tr("Kyogetsu")},
        {{2, 0}, tr("Kosei")},
        {{2, -1}, tr("Suigetsu")},
        {{2, -2}, tr("Ryusei")},
        {{1, 0}, tr("Ungetsu")},
        {{1, -1}, tr("Hogetsu")},
        {{1, -2}, tr("Rangetsu")},
        {{0, -1}, tr("Gingetsu")},
        {{0, -2}, tr("Myojo")},
        {{-1, -1}, tr("Shagetsu")},
        {{-1, -2}, tr("Meigetsu")},
        {{-2, -2}, tr("Suisei")},
    }};
}

}  // namespace

std::optional<NamedOpening> named_opening(const std::vector<Move>& moves, int size) {
    const Point centre = Board{size}.centre();
    if (moves.size() < 3 || moves[0] != centre || !moves[1] || !moves[2]) return std::nullopt;
    const auto offset = [&](int ply) { return Point{moves[ply]->col - centre.col, moves[ply]->row - centre.row}; };
    for (const Symmetry symmetry : symmetries) {
        const bool direct = symmetry(offset(1)) == direct_second_stone;
        if (!direct && symmetry(offset(1)) != indirect_second_stone) continue;
        const OpeningFamily family = direct ? direct_openings() : indirect_openings();
        const auto* const found = std::ranges::find(family, symmetry(offset(2)), &ThirdStone::offset);
        if (found == family.end()) continue;
        return NamedOpening{fmt::format("{}{}", direct ? 'D' : 'I', found - family.begin() + 1), found->name};
    }
    return std::nullopt;
}

}  // namespace gobang

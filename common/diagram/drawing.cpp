#include "common/diagram/drawing.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include "common/records/lines.hpp"
#include "common/text/unicode.hpp"

namespace gobang::diagram {
namespace {

constexpr int cell = 48;
constexpr int margin = 60;
constexpr double stone_radius = 0.47 * cell;

constexpr Rgb wood = 0xF1B458;
constexpr Rgb grid_ink = 0x5E2E0C;
constexpr Rgb dark = 0x111111;
constexpr Rgb light = 0xFFFFFF;
constexpr Rgb mark_ink = 0xF02311;

class Draughtsman {
public:
    explicit Draughtsman(const Diagram& diagram) : diagram_{diagram} {}

    Drawing draw() && {
        draw_grid();
        draw_star_points();
        for (const auto& [point, label] : diagram_.labels) add(Disc{spot_of(point), 0.4 * cell, wood});
        for (const auto& [point, stone] : diagram_.stones) {
            add(Disc{spot_of(point), stone_radius, dark});
            if (stone.color == Stone::white) add(Disc{spot_of(point), stone_radius - 1.5, light});
        }
        for (const auto& [point, mark] : diagram_.marks) draw_mark(spot_of(point), mark);
        for (const auto& [point, stone] : diagram_.stones) {
            if (stone.number && !diagram_.labels.contains(point)) write_on(point, std::to_string(*stone.number));
        }
        for (const auto& [point, label] : diagram_.labels)
            write_on(point, records::shortened(label, max_label_characters));
        return std::move(drawing_);
    }

private:
    void add(Shape shape) { drawing_.shapes.push_back(std::move(shape)); }

    Spot spot_of(Point point) const {
        return {1.0 * margin + point.col * cell, 1.0 * margin + (diagram_.size - 1 - point.row) * cell};
    }

    void draw_grid() {
        const int last = diagram_.size - 1;
        for (int i = 0; i <= last; ++i) {
            add(Stroke{{spot_of({i, 0}), spot_of({i, last})}, 2, grid_ink});
            add(Stroke{{spot_of({0, i}), spot_of({last, i})}, 2, grid_ink});
            const auto [x, y] = spot_of({i, i});
            for (const double edge : {0.35 * margin, drawing_.side - 0.35 * margin}) {
                add(Lettering{{x, edge}, 0.27 * cell, grid_ink, std::string(1, static_cast<char>('a' + i))});
                add(Lettering{{edge, y}, 0.27 * cell, grid_ink, std::to_string(i + 1)});
            }
        }
    }

    void draw_star_points() {
        const int size = diagram_.size;
        const auto star = [&](Point point) { add(Disc{spot_of(point), 0.1 * cell, grid_ink}); };
        if (size % 2 == 1) star({size / 2, size / 2});
        if (size < 11) return;
        for (const int col : {3, size - 4}) {
            for (const int row : {3, size - 4}) star({col, row});
        }
    }

    void draw_mark(Spot centre, Mark mark) {
        // Through corners that stand at these fractions of a turn from the top.
        const auto join = [&](double first, double turn, int steps) {
            Stroke stroke{{}, 3, mark_ink};
            for (int i = 0; i <= steps; ++i) {
                const double angle = 2 * std::numbers::pi * (first + i * turn);
                stroke.spots.push_back(
                    {centre.x + 0.4 * cell * std::sin(angle), centre.y - 0.4 * cell * std::cos(angle)});
            }
            add(std::move(stroke));
        };
        switch (mark) {
            case Mark::circle: join(0, 1.0 / 32, 32); break;
            case Mark::triangle: join(0, 1.0 / 3, 3); break;
            case Mark::square: join(0.125, 0.25, 4); break;
            case Mark::cross:
                join(0.125, 0.5, 1);
                join(0.375, 0.5, 1);
                break;
        }
    }

    void write_on(Point point, std::string text) {
        const auto stone = diagram_.stones.find(point);
        const bool on_black = stone != diagram_.stones.end() && stone->second.color == Stone::black;
        const double height = cell * std::min(0.36, 0.9 / std::max(1, display_width(text)));
        add(Lettering{spot_of(point), height, on_black ? light : dark, std::move(text)});
    }

    const Diagram& diagram_;
    Drawing drawing_{2 * margin + (diagram_.size - 1) * cell, wood};
};

}  // namespace

Drawing draw(const Diagram& diagram) { return Draughtsman{diagram}.draw(); }

}  // namespace gobang::diagram

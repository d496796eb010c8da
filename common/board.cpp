#include "common/board.hpp"

#include <cassert>

namespace gobang {

std::vector<Point> Run::points() const {
    std::vector<Point> points;
    points.reserve(length);
    for (int i = 0; i < length; ++i) points.push_back(step(first, direction, i));
    return points;
}

Board::Board(int size) : size_{size}, cells_(size * size) { assert(size >= min_board_size && size <= max_board_size); }

Run Board::run_through(Point point, Stone stone, Direction direction) const {
    int behind = 0;
    while (at(step(point, direction, -behind - 1)) == stone) ++behind;
    int ahead = 0;
    while (at(step(point, direction, ahead + 1)) == stone) ++ahead;
    return {step(point, direction, -behind), direction, behind + 1 + ahead};
}

void Board::place(Point point, Stone stone) {
    assert(contains(point) && !at(point));
    cells_[index_of(point)] = stone;
    ++stones_;
}

void Board::remove(Point point) {
    assert(at(point));
    cells_[index_of(point)].reset();
    --stones_;
}

}  // namespace gobang

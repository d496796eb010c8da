#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "engine/board/position.hpp"
#include "engine/search/hash_table.hpp"
#include "engine/search/limits.hpp"

namespace gobang::engine {

inline constexpr int max_analysis_lines = 5;
inline constexpr int max_line_moves = 24;

struct AnalysedLine {
    /// The move, and then the play that is expected from both sides. Each is legal.
    std::vector<Point> moves{};
    /// The mover's expected share of the point, from 0 to 1.
    double win_chance = 0.5;
    /// Where the search sees a forced five: in how many plies. The chance, 1 or 0, says whose. `find_win` proves one.
    std::optional<int> plies_to_five{};

    /// The chance as it is shown: only a forced five is certain.
    int percent() const {
        const auto rounded = static_cast<int>(std::lround(100 * win_chance));
        return plies_to_five ? rounded : std::clamp(rounded, 1, 99);
    }
};

struct Analysis {
    /// Best first. There are fewer than were asked for where a threat or a five leaves fewer moves that matter.
    std::vector<AnalysedLine> lines{};
    /// Of every line.
    int depth = 0;
    std::uint64_t nodes = 0;
};

/// Called on the analysing thread, each time that all lines are one ply deeper.
using AnalysisReport = std::function<void(const Analysis&)>;

/// Finds the best moves of positions, and keeps its hash table between them. One thread may use it at a time; any
/// thread may stop it, through the limits' token.
class Analyst {
public:
    explicit Analyst(std::size_t hash_bytes = 32 << 20) : table_{hash_bytes} {}

    /// Deepens until a limit is reached or every line is decided, and gives the last report. The first depth is always
    /// finished. The position must hold no five. A count of `lines` that is out of range counts as the nearest.
    Analysis analyse(const Position& position, int lines, const Limits& limits, const AnalysisReport& report = {});

private:
    HashTable table_;
};

}  // namespace gobang::engine

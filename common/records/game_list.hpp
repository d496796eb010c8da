#pragma once

#include <cstddef>
#include <functional>
#include <string_view>
#include <utility>
#include <vector>

#include "common/records/draft.hpp"
#include "common/records/lines.hpp"

namespace gobang::records {

/// The games of a file. They are found in one pass, and each is read only when it is asked for.
struct GameList {
    int count = 0;
    /// From 0. Throws BadRecord.
    std::function<Draft(int index)> read{};
};

/// Throws BadRecord past `max_games`.
void check_game_count(std::size_t count);

template <class Start, class Read>
GameList list_of(std::vector<Start> starts, Read read) {
    check_game_count(starts.size());
    const int count = static_cast<int>(starts.size());
    return {count, [starts = std::move(starts), read](int index) { return read(starts[index]); }};
}

/// The lines of each game, from one that passes the test up to the next that does.
std::vector<Lines> split_games(std::string_view text, const std::function<bool(const Line&)>& begins_game);

}  // namespace gobang::records

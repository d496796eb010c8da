#include "common/records/record.hpp"

#include <fmt/core.h>

namespace gobang::records {

Result result_of(const Outcome& outcome) { return {outcome.winner, outcome.ending}; }

Game Record::game() const {
    Game game{variant};
    for (const Action& action : actions) game.play(action);
    return game;
}

Record record_of(const Game& game) {
    Record record{game.variant(), game.actions()};
    if (game.outcome()) record.result = result_of(*game.outcome());
    return record;
}

std::string iso_date(std::chrono::year_month_day date) {
    return fmt::format("{:04}-{:02}-{:02}", int{date.year()}, unsigned{date.month()}, unsigned{date.day()});
}

}  // namespace gobang::records

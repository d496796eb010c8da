#include "server/store/words.hpp"

#include <charconv>

#include "common/base/overloaded.hpp"

namespace gobang::server::store {

void WordWriter::write(const Action& action) {
    using namespace std::string_view_literals;
    if (const auto* move = std::get_if<Move>(&action)) return write(*move);
    std::visit(Overloaded{[&](Option option) { (*this)("option"sv, option); },
                          [&](Count count) { (*this)("count"sv, count.value); },
                          [&](const Proposal& proposal) { (*this)("propose"sv, proposal.points); }},
               std::get<Choice>(action));
}

std::string_view WordReader::word() {
    if (rest_.empty()) throw BadWord{"it ends too soon"};
    const std::string_view first = rest_.substr(0, rest_.find(' '));
    rest_.remove_prefix(std::min(first.size() + 1, rest_.size()));
    return first;
}

void WordReader::read(std::int64_t& number) {
    const std::string_view digits = word();
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
    if (error != std::errc{} || end != digits.data() + digits.size()) throw BadWord{"a word is not a number"};
}

void WordReader::read(Action& action) {
    const std::string_view first = word();
    if (first == "option") {
        action = Choice{next<Option>()};
    } else if (first == "count") {
        action = Choice{Count{next<int>()}};
    } else if (first == "propose") {
        action = Choice{Proposal{next<std::vector<Point>>()}};
    } else {
        action = known(parse_move(first));
    }
}

}  // namespace gobang::server::store

#include "protocol/plain_move.hpp"

#include <algorithm>

#include "common/text/ascii.hpp"

namespace gobang::protocol {
namespace {

/// Takes the simplest JSON values off the front of a text. Each function says whether there was one.
class PlainText {
public:
    explicit PlainText(std::string_view text) : at_{text.begin()}, end_{text.end()} {}

    bool at_end() const { return at_ == end_; }

    bool take(std::string_view mark) {
        if (!std::string_view{at_, end_}.starts_with(mark)) return false;
        at_ += mark.size();
        return true;
    }
    bool take_with_spaces(std::string_view mark) {
        if (!take(mark)) return false;
        while (take(" ")) {
        }
        return true;
    }

    /// A short string of letters and digits.
    bool take_word(std::string_view& word) {
        if (!take("\"")) return false;
        word = take_while([](char each) { return is_digit(each) || is_letter(each); });
        return !word.empty() && take("\"");
    }

    bool take_count(std::optional<std::int64_t>& count) {
        const std::string_view digits = take_while(is_digit);
        std::int64_t sum = 0;
        for (const char digit : digits) sum = sum * 10 + (digit - '0');
        count = sum;
        return digits.size() == 1 || (!digits.empty() && digits.front() != '0');
    }

private:
    /// So few that no word or number can be out of its field's range.
    static constexpr std::ptrdiff_t longest = 15;

    std::string_view take_while(auto belongs) {
        const auto* const first = at_;
        const auto* const last = at_ + std::min(end_ - at_, longest);
        while (at_ != last && belongs(*at_)) ++at_;
        return {first, at_};
    }

    std::string_view::iterator at_;
    std::string_view::iterator end_;
};

struct PlainFields {
    /// Empty if absent.
    std::string_view type, room, at, kind;
    std::optional<std::int64_t> id, seq;

    bool take_one(PlainText& text) {
        if (text.take_with_spaces(R"("type":)")) return text.take_word(type);
        if (text.take_with_spaces(R"("id":)")) return text.take_count(id);
        if (text.take_with_spaces(R"("room":)")) return text.take_word(room);
        if (text.take_with_spaces(R"("at":)")) return text.take_word(at);
        if (text.take_with_spaces(R"("seq":)")) return text.take_count(seq);
        return text.take_with_spaces(R"("kind":)") && text.take_word(kind);
    }

    template <class Message>
    std::optional<DecodedRequest> as(const auto& what) const {
        if (!what) return std::nullopt;
        return DecodedRequest{id ? RequestId{*id} : RequestId{}, Message{std::string{room}, *what, seq}};
    }
};

}  // namespace

[[gnu::flatten]] std::optional<DecodedRequest> read_plain_move(std::string_view line) {
    PlainText text{line};
    PlainFields fields;
    if (!text.take_with_spaces("{")) return std::nullopt;
    do {
        if (!fields.take_one(text)) return std::nullopt;
    } while (text.take_with_spaces(","));
    if (!text.take("}") || !text.at_end() || fields.room.empty()) return std::nullopt;

    if (fields.type == PlayMove::type) return fields.as<PlayMove>(parse_move(fields.at));
    if (fields.type == MakeOffer::type) return fields.as<MakeOffer>(from_name<OfferKind>(fields.kind));
    return std::nullopt;
}

}  // namespace gobang::protocol

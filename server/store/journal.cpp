#include "server/store/journal.hpp"

#include "common/base/overloaded.hpp"
#include "server/store/words.hpp"

namespace gobang::server::store {
namespace {

/// An entry's first word. The events come first, in the order of `Event::what`.
enum class EntryKind : std::uint8_t {
    started,
    played,
    offered,
    offer_closed,
    undone,
    ended,
    room,
    paused,
    seeking,
    resumed,
    closed
};
constexpr auto names_of(EntryKind /*tag*/) {
    return name_list("started", "played", "offered", "offer_closed", "undone", "ended", "room", "paused", "seeking",
                     "resumed", "closed");
}
static_assert(static_cast<std::size_t>(EntryKind::room) == std::variant_size_v<decltype(Event::what)>);

/// The words of each entry, for reading and for writing. A change here needs a migration.
template <class T>
void list_words(auto& words, T& part) {
    using Part = std::remove_const_t<T>;
    if constexpr (std::is_same_v<Part, event::Started>) {
        words(part.opener);
    } else if constexpr (std::is_same_v<Part, event::Played>) {
        words(part.action);
    } else if constexpr (std::is_same_v<Part, event::Offered>) {
        words(part.kind, part.by);
    } else if constexpr (std::is_same_v<Part, event::OfferClosed>) {
        words(part.closure);
    } else if constexpr (std::is_same_v<Part, event::Undone>) {
        words(part.ply);
    } else if constexpr (std::is_same_v<Part, event::Ended>) {
        words(part.outcome.winner, part.outcome.ending, part.outcome.line);
    } else if constexpr (std::is_same_v<Part, Fixture>) {
        words(part.tournament, part.round, part.board, part.undo, part.wait);
    } else {
        auto& variant = part.settings.variant;
        auto& standing = part.standing;
        words(variant.size, variant.rule, variant.opening, part.settings.rated, part.settings.start, part.is_private,
              part.first, part.second, standing.seq, standing.black, standing.score.wins.black,
              standing.score.wins.white, standing.score.draws, part.game, part.written_at);
    }
}

template <class Part>
Part read_part(WordReader& words) {
    Part part;
    list_words(words, part);
    return part;
}

Entry read_entry(WordReader& words) {
    const auto kind = words.next<EntryKind>();
    if (kind == EntryKind::closed) return RoomClosed{};
    if (kind == EntryKind::seeking) return Seeking{};
    if (kind == EntryKind::resumed) return Resumed{words.next<std::string>()};
    Times times;
    words(times.black, times.white);
    switch (kind) {
        case EntryKind::started: return Event{read_part<event::Started>(words), times};
        case EntryKind::played: return Event{read_part<event::Played>(words), times};
        case EntryKind::offered: return Event{read_part<event::Offered>(words), times};
        case EntryKind::offer_closed: return Event{read_part<event::OfferClosed>(words), times};
        case EntryKind::undone: return Event{read_part<event::Undone>(words), times};
        case EntryKind::ended: return Event{read_part<event::Ended>(words), times};
        case EntryKind::paused: return Paused{times};
        case EntryKind::room:
        case EntryKind::seeking:
        case EntryKind::resumed:
        case EntryKind::closed: break;
    }
    // A header has its time control where the others have the clocks.
    auto header = read_part<RoomHeader>(words);
    if (times.black > Millis::zero()) header.settings.clock = TimeControl{times.black, times.white};
    if (!words.at_end()) words(header.settings.turn_time, header.guest, header.expires_at);
    if (!words.at_end()) header.fixture = read_part<Fixture>(words);
    return header;
}

}  // namespace

std::string journal_line(const std::string& room, const Entry& entry) {
    WordWriter words;
    return std::string{journal_line(room, entry, words)};
}

std::string_view journal_line(const std::string& room, const Entry& entry, WordWriter& words) {
    words(room);
    std::visit(Overloaded{
                   [&](const RoomHeader& header) {
                       const TimeControl clock = header.settings.clock.value_or(TimeControl{});
                       list_words(words(EntryKind::room, clock.initial, clock.increment), header);
                       if (header.settings.turn_time || header.guest || header.expires_at || header.fixture)
                           words(header.settings.turn_time, header.guest, header.expires_at);
                       if (header.fixture) list_words(words, *header.fixture);
                   },
                   [&](const Event& event) {
                       words(static_cast<EntryKind>(event.what.index()), event.times.black, event.times.white);
                       std::visit([&](const auto& what) { list_words(words, what); }, event.what);
                   },
                   [&](const Paused& paused) { words(EntryKind::paused, paused.times.black, paused.times.white); },
                   [&](const Seeking&) { words(EntryKind::seeking); },
                   [&](const Resumed& resumed) { words(EntryKind::resumed, resumed.game); },
                   [&](const RoomClosed&) { words(EntryKind::closed); },
               },
               entry);
    return words.end_line();
}

void JournalReader::read_row(JournalPosition position, std::string_view lines) {
    if (journal_.end > 0 && position != journal_.end) throw BadWord{"the part before it is missing"};
    if (!lines.ends_with('\n')) throw BadWord{"it ends too soon"};
    journal_.end = position + std::ssize(lines);
    while (!lines.empty()) {
        const std::size_t length = lines.find('\n') + 1;
        read_line(position, lines.substr(0, length));
        lines.remove_prefix(length);
    }
}

void JournalReader::read_line(JournalPosition position, std::string_view line) {
    WordReader words{line.substr(0, line.size() - 1)};
    const auto code = words.next<std::string>();
    Entry entry = read_entry(words);
    auto* header = std::get_if<RoomHeader>(&entry);
    if (header || std::holds_alternative<RoomClosed>(entry)) {
        if (const auto spent = open_.extract(code)) journal_.rooms.erase(spent.mapped());
    }
    if (header) {
        open_[code] =
            journal_.rooms.insert(journal_.rooms.end(), {code, std::move(*header), position, {}, std::string{line}});
    } else if (const auto found = open_.find(code); found != open_.end()) {
        found->second->entries.push_back(std::move(entry));
        found->second->lines += line;
    }
}

}  // namespace gobang::server::store

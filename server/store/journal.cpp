#include "server/store/journal.hpp"

#include <unordered_map>

#include <fmt/core.h>

#include "common/overloaded.hpp"
#include "server/store/words.hpp"

namespace gobang::server::store {
namespace {

/// An entry's first word. The events come first, in the order of `Event::what`.
enum class EntryKind : std::uint8_t { started, played, offered, offer_closed, undone, ended, room, paused };
constexpr auto names_of(EntryKind /*tag*/) {
    return name_list("started", "played", "offered", "offer_closed", "undone", "ended", "room", "paused");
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
    } else {
        auto& variant = part.settings.variant;
        auto& standing = part.standing;
        words(variant.size, variant.rule, variant.opening, part.settings.rated, part.settings.start, part.is_private,
              part.first, part.second, standing.seq, standing.black, standing.score.wins.black,
              standing.score.wins.white, standing.score.draws, part.game, part.written_at);
    }
}

std::string text_of(const Entry& entry) {
    WordWriter words;
    std::visit(Overloaded{
                   [&](const RoomHeader& header) {
                       const TimeControl clock = header.settings.clock.value_or(TimeControl{});
                       list_words(words(EntryKind::room, clock.initial, clock.increment), header);
                   },
                   [&](const Event& event) {
                       words(static_cast<EntryKind>(event.what.index()), event.times.black, event.times.white);
                       std::visit([&](const auto& what) { list_words(words, what); }, event.what);
                   },
                   [&](const Paused& paused) { words(EntryKind::paused, paused.times.black, paused.times.white); },
               },
               entry);
    return words.text();
}

template <class Part>
Part read_part(WordReader& words) {
    Part part;
    list_words(words, part);
    return part;
}

Entry entry_of(std::string_view text) {
    WordReader words{text};
    const auto kind = words.next<EntryKind>();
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
        case EntryKind::room: break;
    }
    // A header has its time control where the others have the clocks.
    auto header = read_part<RoomHeader>(words);
    if (times.black > Millis::zero()) header.settings.clock = TimeControl{times.black, times.white};
    return header;
}

}  // namespace

void append_entry(Database& database, EntryId id, const std::string& room, const Entry& entry) {
    database.run("INSERT INTO journal (id, room, entry) VALUES (?, ?, ?)", id, room, text_of(entry));
}

void erase_entries(Database& database, const std::vector<EntryId>& ids) {
    for (const EntryId id : ids) database.run("DELETE FROM journal WHERE id = ?", id);
}

std::vector<JournalRoom> read_journal(Database& database) {
    std::vector<JournalRoom> rooms;
    std::unordered_map<std::string, std::size_t> index_of;
    EntryId id = 0;
    std::string code;
    std::string text;
    try {
        for (Rows rows = database.query("SELECT id, room, entry FROM journal ORDER BY id"); rows.next();) {
            rows.into(id, code, text);
            Entry entry = entry_of(text);
            auto* header = std::get_if<RoomHeader>(&entry);
            const auto [found, is_first] = index_of.try_emplace(code, rooms.size());
            if (is_first != (header != nullptr)) throw BadWord{"it is out of place"};
            if (header) {
                rooms.push_back({code, std::move(*header)});
            } else {
                rooms[found->second].entries.push_back(std::move(entry));
            }
            rooms[found->second].ids.push_back(id);
        }
    } catch (const BadWord& error) {
        database.fail(fmt::format("it is damaged (journal entry {}: {})", id, error.what()));
    }
    return rooms;
}

}  // namespace gobang::server::store

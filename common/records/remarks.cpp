#include "common/records/remarks.hpp"

#include "common/rules/titles.hpp"

namespace gobang::records {
namespace {

std::string note_sentence(Note note, const Reading& reading) {
    using enum Note;
    const Variant& variant = reading.record.variant;
    switch (note) {
        case assumed_size: return tr("The record states no board size, so {0}×{0} is assumed.", variant.size);
        case assumed_rule: return tr("The record states no rule, so {} is assumed.", rule_title(variant.rule));
        case assumed_order: return tr("The record holds a position, so the order of its stones is made up.");
        case assumed_colors:
            return tr("The record has no choice of colours, so the player who began is taken to be Black.");
        case colors_exchanged: return tr("White began in the record, so the colours are exchanged.");
        case turn_ignored: return tr("The record's side to move does not fit its stones, and is ignored.");
        case irregular_passes:
            return tr("A player misses a turn where the rules would not allow it. It is shown as a pass.");
        case foul_left_out: return tr("Black lost by playing a forbidden move, which is left out.");
        case result_ignored: return tr("The record's result contradicts the board, and is ignored.");
        case opening_ignored: return tr("The record's opening rule is unknown, so only its stones are kept.");
        case text_skipped: return tr("Lines of text that hold no moves were skipped.");
        case lines_joined: return tr("No point comes twice, so the lines are read as one game.");
        case assumed_encoding:
            return tr("The record states no encoding that fits its text, so {} is assumed.", reading.assumed_encoding);
        case assumed_format: return tr("By its content, the record is read in the format {}.", name_of(reading.format));
        case damaged_end: return tr("The end of the library is damaged, and is left out.");
    }
    return {};
}

/// Empty for a loss that is no fault of the format.
std::string loss_name(Loss loss) {
    using enum Loss;
    switch (loss) {
        case size: return tr("the board size");
        case rule: return tr("the rule");
        case opening: return tr("the opening's choices");
        case move_order: return tr("the order of the moves");
        case players: return tr("the players");
        case result: return tr("the result");
        case date: return tr("the date");
        case variations: return tr("the variations");
        case comments: return tr("the comments");
        case labels: return tr("the labels");
        case marks: return tr("the marks");
        case setup: return tr("which stones were set up");
        case details: return tr("details such as the event");
        case other_properties: return tr("other SGF properties");
        case other_games: return tr("the file's other games");
        case damaged_games:
        case other_games_text: break;
    }
    return {};
}

std::string listed(const std::set<Loss>& losses) {
    std::string list;
    std::string last;
    for (const Loss loss : losses) {
        std::string name = loss_name(loss);
        if (name.empty()) continue;
        list = list.empty() ? last : tr("{}, {}", list, last);
        last = std::move(name);
    }
    return list.empty() ? last : tr_in("what is not kept", "{} or {}", list, last);
}

}  // namespace

std::vector<std::string> remarks_on(const Reading& reading) {
    std::vector<std::string> remarks;
    remarks.reserve(reading.notes.size());
    for (const Note note : reading.notes) remarks.push_back(note_sentence(note, reading));
    return remarks;
}

std::string remark_on_variations(int variations) { return tr("This is the main line, of {} in all.", variations); }

std::string remark_on(const std::set<Loss>& losses) {
    const std::string list = listed(losses);
    std::string remark = list.empty() ? "" : tr("This format does not keep {}. SGF keeps everything.", list);
    const auto add_for = [&](Loss loss, const std::string& sentence) {
        if (losses.contains(loss)) remark += (remark.empty() ? "" : " ") + sentence;
    };
    add_for(Loss::damaged_games, tr("Some of the file's other games cannot be read, and are left out."));
    add_for(Loss::other_games_text, tr("Some of the file's other games state no encoding, so one is assumed."));
    return remark;
}

}  // namespace gobang::records

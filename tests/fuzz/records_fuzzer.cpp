// `scripts/fuzz records` lets the content pick the reader, and `scripts/fuzz records/sgf` keeps to one.
#include <cstdint>
#include <cstdlib>

#include "common/diagram/diagram.hpp"
#include "common/records/read.hpp"
#include "common/records/renlib.hpp"
#include "common/records/write.hpp"
#include "common/text/unicode.hpp"
#include "tests/fuzz/require.hpp"

namespace gobang::records {
namespace {

/// Taken from the length, so that every input is still a plain file.
ReadOptions options_for(std::size_t length) {
    const char* part = std::getenv("GOBANG_FUZZ_PART");
    ReadOptions options{.format = from_name<Format>(part ? part : "")};
    if (length % 5 == 4) options.rule = all_of<Rule>()[length / 5 % 4];
    if (length % 7 == 6) options.size = min_board_size + static_cast<int>(length / 7 % 18);
    if (length % 11 == 10) options.game = 2;
    if (length % 13 == 12) options.encoding = "shift_jis";
    return options;
}

void check_saves(const Reading& reading, bool overridden) {
    const auto game = read_record(write_sgf(reading.record));
    require(game && game->record == reading.record, "whatever opens can be saved as SGF and opens the same");

    const std::string sgf = write_sgf(reading.tree);
    const auto tree = RecordFile::open(sgf).and_then([](const RecordFile& file) { return file.tree(1); });
    require(tree && tree->variations() == reading.tree.variations(), "SGF keeps every line");
    if (const auto again = read_record(sgf); !overridden) {
        require(again && again->record.actions == reading.record.actions, "a saved tree has the same main line");
    }
    if (const auto lib = write_record(reading.tree, Format::lib); lib && has_lib_shape(reading.tree)) {
        require(read_record(lib->bytes)->tree.main_line().size() == reading.tree.main_line().size(),
                "a library keeps its main line");
    }
}

void check_record(std::string_view bytes) {
    const ReadOptions options = options_for(bytes.size());
    const auto file = RecordFile::open(std::string{bytes}, options);
    const auto reading = file.and_then([&](const RecordFile& opened) { return opened.read(options.game); });
    if (!reading) {
        require(printable(reading.error()) == reading.error(), "an error is safe to print");
        return;
    }
    check_saves(*reading, options.rule || options.size);
    require(prepare_file("all.sgf", reading->tree, &*file, options.game).has_value(),
            "a whole file can be saved as SGF");
    const auto picture = diagram::diagram_of(reading->tree, reading->tree.main_line().back());
    // Drawing takes longer than all the rest, and only labels bring a file's text into it.
    if (!picture.labels.empty()) require(decode_utf8(to_svg(picture)).has_value(), "a diagram is UTF-8");
}

}  // namespace
}  // namespace gobang::records

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    gobang::records::check_record({reinterpret_cast<const char*>(data), size});
    return 0;
}

#include "client/core/study/study_draft.hpp"

#include <map>

#include "client/core/storage/stored.hpp"
#include "common/records/write.hpp"
#include "common/text/translate.hpp"

namespace gobang::client {
namespace {

constexpr const char* draft_tree_file = "study.sgf";
constexpr const char* draft_details_file = "study.json";

/// What SGF does not hold.
struct DraftDetails {
    static constexpr std::string_view type = "study";

    /// How many nodes come before the cursor's, depth first. Ids change when a tree is read again.
    int cursor = 0;
    std::string library_encoding{};

    static void fields(auto& field, auto& self) {
        field.or_default("cursor", self.cursor, protocol::Range{0, static_cast<int>(records::max_nodes)});
        field.or_default("library_encoding", self.library_encoding);
    }
};

bool holds_draft(const std::filesystem::path& folder) {
    std::error_code ignored;
    return std::filesystem::exists(folder / draft_tree_file, ignored);
}

}  // namespace

std::filesystem::path study_drafts_home() { return user_data_folder() / "studies"; }

FileResult<StudyDraft> StudyDraft::take_empty(const std::filesystem::path& home) {
    for (int number = 1; number <= max_study_drafts; ++number) {
        const auto folder = home / std::to_string(number);
        std::error_code ignored;
        std::filesystem::create_directories(folder, ignored);
        if (const auto lock = lock_folder(folder); lock && !holds_draft(folder)) return StudyDraft{folder, *lock};
    }
    return cannot_write(home, tr("no folder for a study is free"));
}

std::optional<StudyDraft> StudyDraft::take_left_behind(const std::filesystem::path& home) {
    std::multimap<std::filesystem::file_time_type, std::filesystem::path, std::greater<>> latest_first;
    for (int number = 1; number <= max_study_drafts; ++number) {
        const auto folder = home / std::to_string(number);
        std::error_code error;
        const auto written = std::filesystem::last_write_time(folder / draft_tree_file, error);
        if (!error) latest_first.emplace(written, folder);
    }
    for (const auto& [written, folder] : latest_first) {
        if (const auto lock = lock_folder(folder); lock && holds_draft(folder)) return StudyDraft{folder, *lock};
    }
    return std::nullopt;
}

FileResult<> StudyDraft::write(const records::Tree& tree, records::NodeId cursor) const {
    DraftDetails details{.library_encoding = tree.library_encoding};
    int count = 0;
    tree.walk([&](records::NodeId node) {
        if (node == cursor) details.cursor = count;
        ++count;
    });
    return records::write_record(tree, records::Format::sgf)
        .and_then([&](const records::Writing& sgf) { return write_stored(folder_ / draft_tree_file, sgf.bytes); })
        .and_then([&] { return save(folder_ / draft_details_file, details); });
}

FileResult<study::Study> StudyDraft::read() const {
    const auto path = folder_ / draft_tree_file;
    const auto details = load<DraftDetails>(folder_ / draft_details_file);
    if (!details) return tl::unexpected{details.error()};
    auto tree = records::RecordFile::load(path).and_then([](const records::RecordFile& file) { return file.tree(1); });
    if (!tree) return set_aside(path, tree.error());

    // A crash may have come between the two files.
    const DraftDetails known = details->value_or(DraftDetails{});
    tree->library_encoding = known.library_encoding;
    study::Study study{std::move(*tree)};
    int count = 0;
    study.tree().walk([&](records::NodeId node) {
        if (count++ == known.cursor) study.go_to(node);
    });
    return study;
}

void StudyDraft::erase() const {
    std::error_code ignored;
    for (const char* name : {draft_tree_file, draft_details_file}) std::filesystem::remove(folder_ / name, ignored);
}

}  // namespace gobang::client

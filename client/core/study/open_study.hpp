#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "client/core/study/study_draft.hpp"
#include "client/core/tables/job.hpp"
#include "common/records/read.hpp"

namespace gobang::client {

/// The file whose other games a save must keep.
struct StudySource {
    records::RecordFile file;
    int game = 1;
};

/// A study with what it came from, and a draft that follows its unsaved work.
class OpenStudy {
public:
    /// With a draft, the study is what that holds, and is unsaved.
    explicit OpenStudy(study::Study opened, std::optional<StudySource> from = {}, std::optional<StudyDraft> draft = {});
    OpenStudy(const OpenStudy&) = delete;
    OpenStudy& operator=(const OpenStudy&) = delete;
    /// Brings the draft up to date.
    ~OpenStudy();

    bool is_unsaved() const { return study.revision() != settled_; }
    /// That state has been saved, or the user has given it up.
    void settle(std::uint64_t revision) { settled_ = revision; }

    /// Starts to write the draft in the background if it is behind. Returns why the last writing failed, if it did.
    std::optional<std::string> keep_draft(const Wake& wake);

    study::Study study;
    std::optional<StudySource> source;

private:
    FileResult<> take_draft();

    std::optional<std::uint64_t> settled_ = 0;
    std::optional<StudyDraft> draft_;
    /// The revision that was last written, or failed to be.
    std::optional<std::uint64_t> drafted_;
    bool draft_failed_ = false;
    std::shared_ptr<const records::Tree> being_written_;
    std::optional<Job<FileResult<>>> writing_;
};

/// The source once these bytes have been saved from it, so that a save of another game keeps this one's changes.
StudySource after_saving(const StudySource& source, const std::string& sgf);

}  // namespace gobang::client

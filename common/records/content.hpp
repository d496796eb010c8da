#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "common/records/game_list.hpp"

namespace gobang::records {

/// One file, in each of the forms that the readers take. A form is made when it is first needed, as files can be large.
class Content {
public:
    /// `encoding` is the user's choice, or empty.
    Content(std::string bytes, std::string encoding);
    Content(const Content&) = delete;
    Content& operator=(const Content&) = delete;

    const std::string& bytes() const { return bytes_; }

    /// Throws BadRecord if the file is empty, or if no format fits.
    Format detect(const ReadOptions& options);
    /// Whether the user should be told that the file is read as this format.
    bool is_in_doubt(Format format, const ReadOptions& options) const;
    /// The list lives no longer than this object.
    GameList games(Format format);
    /// Empty unless the whole file was decoded by a guess.
    const std::string& assumed_encoding() const { return assumed_encoding_; }

private:
    /// With only a wide encoding removed.
    const std::string& source();
    std::string decoded();
    /// Narrowed UTF-8, and empty for a binary file.
    const std::string& text();

    std::optional<Format> format_by_content(std::optional<Format> named_as);
    std::optional<Format> format_of_text(std::optional<Format> named_as);

    std::string bytes_;
    std::string encoding_;
    std::string assumed_encoding_;
    std::optional<std::string> source_;
    std::optional<std::string> text_;
};

}  // namespace gobang::records

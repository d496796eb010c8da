#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/records/tree.hpp"

namespace gobang::records {

/// Turns UTF-16 and UTF-32 into UTF-8, and drops a byte-order mark. Other bytes stay as they are.
std::string without_wide_encoding(std::string_view bytes);

/// Whether the bytes are UTF-16 or UTF-32, or begin with UTF-8's mark.
bool announces_unicode(std::string_view bytes);

bool is_utf8(std::string_view bytes);
bool is_known_encoding(std::string_view name);

/// Turns the texts of one game into UTF-8. A short text fits many encodings, so a sample of them all decides.
class Decoder {
public:
    /// Unless the user has chosen one, it takes the first encoding that fits: UTF-8, the charset that the file
    /// declares, GB18030, Windows Western.
    Decoder(std::string_view sample, std::string_view declared, std::string_view chosen);

    /// Libraries pass through many hands, so a text that is not in the chosen encoding decides for itself.
    /// If most of the sample is not, it throws BadRecord.
    std::string decode(std::string_view bytes);

    /// Empty while all text is ASCII.
    const std::string& encoding() const { return encoding_; }
    /// The encoding that was guessed, if any was.
    const std::string& assumed() const { return assumed_; }

private:
    std::string decode_alone(std::string_view bytes);

    std::string declared_;
    std::string encoding_;
    std::string assumed_;
    std::ptrdiff_t misfit_bytes_allowed_;
    /// No encoding fits the whole sample, as when one text is damaged, so each text decides for itself.
    bool piecemeal_ = false;
};

/// One text, by itself.
std::string to_utf8(std::string_view bytes);
/// Nothing if the encoding lacks one of the characters.
std::optional<std::string> from_utf8(std::string_view text, const std::string& encoding);

/// Those values of the wanted properties that need an encoding.
std::vector<std::string> values_beyond_ascii(const Tree& tree, bool (*is_wanted)(std::string_view name));
std::string sample_of(const std::vector<std::string>& texts);
/// Turns a tree's values from a file's bytes into UTF-8.
Decoder decode_values(Tree& tree, std::string_view declared, std::string_view chosen);

/// UTF-8 with full-width characters and typographic punctuation as ASCII, and invisible characters gone.
std::string narrowed(std::string_view text);

/// Whether it has no control bytes but white space.
bool is_text(std::string_view bytes);

}  // namespace gobang::records

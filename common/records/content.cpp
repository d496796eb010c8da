#include "common/records/content.hpp"

#include <utility>

#include "common/records/encoding.hpp"
#include "common/records/formats.hpp"
#include "common/text/translate.hpp"

namespace gobang::records {
namespace {

template <class Read>
GameList only_game(Read read, std::string_view input) {
    return list_of(std::vector{input}, read);
}

}  // namespace

Content::Content(std::string bytes, std::string encoding) : bytes_{std::move(bytes)}, encoding_{std::move(encoding)} {
    if (encoding_.empty()) return;
    if (!has_lib_header(bytes_) && announces_unicode(bytes_)) {
        encoding_.clear();
    } else if (!is_known_encoding(encoding_)) {
        throw BadRecord{tr("{} is not an encoding that Gobang knows, such as gbk, big5, shift_jis or windows-1251.",
                           quote(encoding_))};
    }
}

const std::string& Content::source() {
    if (!source_) source_ = without_wide_encoding(bytes_);
    return *source_;
}

std::string Content::decoded() {
    if (!is_text(source())) return {};
    Decoder decoder{source(), "", encoding_};
    std::string text = decoder.decode(source());
    assumed_encoding_ = decoder.assumed();
    return text;
}

const std::string& Content::text() {
    if (!text_) text_ = narrowed(decoded());
    return *text_;
}

Format Content::detect(const ReadOptions& options) {
    // One zero byte is a .pos with no moves.
    if (!has_lib_header(bytes_) && without_spaces(source()).empty() && !looks_like_pos(bytes_)) {
        throw BadRecord{tr("The record is empty.")};
    }
    if (const auto format = options.format ? options.format : format_by_content(options.named_as)) return *format;
    if (const auto line = Lines{text()}.next()) {
        throw BadRecord{line->number,
                        tr("{} begins no game record, and no list of moves such as 'h8 i9'.", quote(line->text))};
    }
    throw BadRecord{tr("This is no game record that Gobang can read.")};
}

/// From the surest sign to the weakest.
std::optional<Format> Content::format_by_content(std::optional<Format> named_as) {
    if (has_lib_header(bytes_)) return Format::lib;
    if (looks_like_pos(bytes_)) {
        // A short text can have the shape of a .pos by chance.
        const bool typed =
            is_text(bytes_) && is_utf8(bytes_) && (looks_like_move_list(bytes_) || looks_like_sgf(bytes_));
        if (!typed || named_as == Format::pos) return Format::pos;
    }
    if (looks_like_rif(source())) return Format::rif;
    if (looks_like_sgf(source())) return Format::sgf;
    if (const auto format = format_of_text(named_as)) return format;
    // That format's reader can say best what is wrong with the file.
    if (named_as && named_as != Format::txt) return named_as;
    if (is_text(bytes_)) return std::nullopt;
    if (could_be_pos(bytes_)) return Format::pos;
    if (could_be_headerless_lib(bytes_)) return Format::lib;
    return std::nullopt;
}

std::optional<Format> Content::format_of_text(std::optional<Format> named_as) {
    if (looks_like_sgf(text())) return Format::sgf;
    if (looks_like_psq(text())) return Format::psq;
    if (looks_like_contest(text())) return Format::c5;
    if (looks_like_playok(text())) return Format::playok;
    if (looks_like_bdt(text())) return Format::bdt;
    if (looks_like_link(text())) return Format::link;
    if (looks_like_sav(text())) return Format::sav;
    if (looks_like_wb(text())) return Format::wb;
    // A damaged .sav has the looks of a .rec, with its rows for columns.
    if (looks_like_rec(text())) return named_as == Format::sav ? Format::sav : Format::rec;
    if (looks_like_move_list(text())) return Format::txt;
    return std::nullopt;
}

bool Content::is_in_doubt(Format format, const ReadOptions& options) const {
    if (options.format || options.named_as == format) return false;
    const bool has_no_signature =
        format == Format::rec || format == Format::pos || (format == Format::lib && !has_lib_header(bytes_));
    // Anything may be saved as .txt.
    return has_no_signature || (options.named_as && options.named_as != Format::txt);
}

GameList Content::games(Format format) {
    switch (format) {
        case Format::sgf: return looks_like_sgf(source()) ? list_sgf(source(), encoding_) : list_sgf(text(), "");
        case Format::psq: return list_psq(text());
        case Format::rec: return only_game(read_rec, text());
        case Format::lib:
            assumed_encoding_.clear();
            return only_game([this](std::string_view bytes) { return read_lib(bytes, encoding_); }, bytes_);
        case Format::pos: assumed_encoding_.clear(); return only_game(read_pos, bytes_);
        case Format::wb: return only_game(read_wb, text());
        case Format::playok: return list_playok(text());
        case Format::txt: return list_move_lists(text());
        case Format::sav: return only_game(read_sav, text());
        case Format::rif: return list_rif(decoded());
        case Format::c5: return list_contest(text());
        case Format::bdt: return list_bdt(text());
        case Format::link: return list_links(text());
    }
    return {};
}

}  // namespace gobang::records

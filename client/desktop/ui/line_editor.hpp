#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "client/desktop/platform/input.hpp"

namespace gobang::desktop {

/// A line of text with a caret and a selection. Positions count characters.
class LineEditor {
public:
    explicit LineEditor(std::size_t max_length) : max_length_{max_length} {}

    const std::u32string& characters() const { return characters_; }
    std::size_t caret() const { return caret_; }
    std::size_t selection_begin() const { return std::min(caret_, anchor_); }
    std::size_t selection_end() const { return std::max(caret_, anchor_); }
    std::string selection() const;

    /// Replaces the selection with as much as fits. Line breaks and other controls become spaces.
    void insert(std::string_view text);
    void move_to(std::size_t position, bool selecting);
    void select_all();
    /// Whether the key was one that moves or deletes.
    bool press(const KeyPressed& pressed);

private:
    std::size_t neighbour(bool forwards, bool by_word) const;

    std::size_t max_length_;
    std::u32string characters_;
    std::size_t caret_ = 0;
    std::size_t anchor_ = 0;
};

}  // namespace gobang::desktop

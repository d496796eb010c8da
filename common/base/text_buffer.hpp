#pragma once

#include <algorithm>
#include <array>
#include <charconv>
#include <concepts>
#include <cstddef>
#include <string_view>
#include <vector>

namespace gobang {

/// A text that is written in many small pieces, each in a few instructions. A short one allocates nothing.
class TextBuffer {
public:
    TextBuffer() = default;
    TextBuffer(const TextBuffer&) = delete;
    TextBuffer& operator=(const TextBuffer&) = delete;
    ~TextBuffer() = default;

    std::string_view view() const { return {begin_, at_}; }
    bool empty() const { return at_ == begin_; }
    char back() const { return at_[-1]; }

    /// Each piece is a character or a `string_view`.
    template <class... Pieces>
    [[gnu::always_inline]] void put(Pieces... pieces) {
        char* at = room_for((size_of(pieces) + ...));
        ((at = copy(pieces, at)), ...);
        at_ = at;
    }

    void put_number(std::integral auto number) {
        constexpr std::size_t most_digits = 20;
        char* const at = room_for(most_digits);
        at_ = std::to_chars(at, at + most_digits, number).ptr;
    }

private:
    static std::size_t size_of(char /*piece*/) { return 1; }
    static std::size_t size_of(std::string_view piece) { return piece.size(); }
    static char* copy(char piece, char* to) { return std::fill_n(to, 1, piece); }
    static char* copy(std::string_view piece, char* to) { return std::copy_n(piece.data(), piece.size(), to); }

    char* room_for(std::size_t bytes) {
        if (bytes > static_cast<std::size_t>(end_ - at_)) [[unlikely]]
            grow(bytes);
        return at_;
    }

    [[gnu::noinline]] void grow(std::size_t bytes) {
        std::vector<char> larger(2 * (view().size() + bytes));
        at_ = copy(view(), larger.data());
        large_.swap(larger);
        begin_ = large_.data();
        end_ = begin_ + large_.size();
    }

    std::array<char, 1024> small_;
    std::vector<char> large_;
    char* begin_ = small_.data();
    char* at_ = begin_;
    char* end_ = begin_ + small_.size();
};

}  // namespace gobang

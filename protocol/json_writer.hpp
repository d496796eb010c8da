#pragma once

#include <algorithm>
#include <concepts>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/shared_fields.hpp"

namespace gobang::protocol {

/// Writes a message's fields straight into text: building a JSON tree first would cost more than judging a move.
class JsonWriter {
public:
    /// Opens the message's object.
    explicit JsonWriter(std::string_view type);
    /// Closes it, and ends the line.
    std::string finish() &&;

    template <class T>
    void operator()(std::string_view name, const T& member, Range /*range*/ = {}) {
        key(name);
        write(member);
    }
    template <class T>
    void operator()(std::string_view name, const std::optional<T>& member, Range /*range*/ = {}) {
        if (member) (*this)(name, *member);
    }
    /// A pass is a value, not an absence.
    void operator()(std::string_view name, const Move& member) {
        key(name);
        write(member);
    }
    template <class T>
    void nullable(std::string_view name, const std::optional<T>& member) {
        if (member) return (*this)(name, *member);
        key(name);
        put("null");
    }
    template <class T>
    void or_default(std::string_view name, const T& member, Range /*range*/ = {}) {
        (*this)(name, member);
    }
    template <class T>
    void unless_empty(std::string_view name, const std::vector<T>& member) {
        if (!member.empty()) (*this)(name, member);
    }
    void flag(std::string_view name, bool member) {
        if (member) (*this)(name, member);
    }

private:
    // These are inline, so that copying a known name takes a few instructions and no call.
    [[gnu::always_inline]] void put(std::string_view bytes) {
        if (bytes.size() > text_.size() - length_) [[unlikely]]
            text_.resize(2 * (length_ + bytes.size()));
        std::ranges::copy(bytes, text_.data() + length_);
        length_ += bytes.size();
    }
    [[gnu::always_inline]] void separate() {
        if (text_[length_ - 1] != '{' && text_[length_ - 1] != '[') put(",");
    }
    [[gnu::always_inline]] void key(std::string_view name) {
        separate();
        put("\"");
        put(name);
        put("\":");
    }
    /// A text that needs no escapes.
    void write_plain(std::string_view text);
    void write_escaped(std::string_view text);

    void write(bool value);
    void write(int value) { write(std::int64_t{value}); }
    void write(std::int64_t value);
    void write(std::uint64_t value);
    void write(double value);
    void write(Points points);
    void write(std::string_view text);
    void write(const std::string& text) { write(std::string_view{text}); }
    void write(Millis time) { write(std::int64_t{time.count()}); }
    void write(Timestamp time) { write(time.time_since_epoch()); }
    void write(Point point) { write_plain(to_string(point)); }
    void write(const Move& move) { write_plain(to_string(move)); }

    template <Named E>
    void write(const Open<E>& value) {
        write(value.name());
    }
    template <class T>
    void write(const std::vector<T>& list) {
        put("[");
        for (const T& element : list) {
            separate();
            write(element);
        }
        put("]");
    }
    template <class T>
    void write(const T& value) {
        if constexpr (Named<T>) {
            write_plain(name_of(value));
        } else {
            put("{");
            list_fields(*this, value);
            put("}");
        }
    }

    /// Enough for a move, which then takes one allocation.
    std::string text_ = std::string(191, '\0');
    std::size_t length_ = 0;
};

}  // namespace gobang::protocol

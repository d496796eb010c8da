#pragma once

#include <algorithm>
#include <concepts>
#include <string>
#include <string_view>
#include <vector>

#include "common/base/text_buffer.hpp"
#include "protocol/shared_fields.hpp"

namespace gobang::protocol {

/// Writes a message's fields straight into text: building a JSON tree first would cost more than judging a move.
class JsonWriter {
public:
    /// Opens the message's object.
    explicit JsonWriter(std::string_view type) {
        put(R"({"type":)");
        write(type);
    }
    /// Closes it, and ends the line.
    std::string finish() && { return std::string{close()}; }
    /// The same into memory that is at hand.
    void finish(std::string& into) && { into = close(); }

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
    std::string_view close() {
        put("}\n");
        return text_.view();
    }
    void put(std::string_view bytes) { text_.put(bytes); }
    void separate() {
        if (text_.back() != '{' && text_.back() != '[') text_.put(',');
    }
    void key(std::string_view name) {
        separate();
        text_.put('"', name, '"', ':');
    }
    /// A text that needs no escapes.
    void write_plain(std::string_view text) { text_.put('"', text, '"'); }
    void write_escaped(std::string_view text);

    void write(bool value) { put(value ? "true" : "false"); }
    void write(int value) { write(std::int64_t{value}); }
    void write(std::int64_t value) { text_.put_number(value); }
    void write(std::uint64_t value) { text_.put_number(value); }
    void write(double value);
    void write(Points points);
    void write(std::string_view text) {
        const auto plain = [](unsigned char byte) {
            return byte >= 0x20 && byte < 0x80 && byte != '"' && byte != '\\';
        };
        std::ranges::all_of(text, plain) ? write_plain(text) : write_escaped(text);
    }
    void write(const std::string& text) { write(std::string_view{text}); }
    void write(Millis time) { write(std::int64_t{time.count()}); }
    void write(Timestamp time) { write(time.time_since_epoch()); }
    void write(Point point) { write(Move{point}); }
    void write(const Move& move) {
        text_.put('"');
        put_move(text_, move);
        text_.put('"');
    }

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

    TextBuffer text_;
};

}  // namespace gobang::protocol

#pragma once

// How games and journal entries are stored as text: words with spaces between them. Numbers are decimal, and enums
// go by their names. An action is `h8`, `pass`, `option NAME`, `count N` or `propose N POINT...`. A list begins with
// its length, and an optional value is `-` or `+ VALUE`. The wire's format can grow without touching this one.

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "common/base/text_buffer.hpp"
#include "common/base/time.hpp"
#include "common/rules/opening.hpp"

namespace gobang::server::store {

class WordWriter {
public:
    template <class... Values>
    WordWriter& operator()(const Values&... values) {
        (write(values), ...);
        return *this;
    }
    /// Any text with no line break, as the last thing on a line.
    void rest(const std::string& text) { write(text); }
    std::string text() const { return std::string{text_.view()}; }
    /// It lasts as long as the writer.
    std::string_view end_line() {
        text_.put('\n');
        return text_.view();
    }
    std::string line() && { return std::string{end_line()}; }

private:
    TextBuffer& next_word() {
        if (!text_.empty()) text_.put(' ');
        return text_;
    }
    void write(std::string_view word) { next_word().put(word); }
    void write(std::int64_t number) { next_word().put_number(number); }
    void write(int number) { write(std::int64_t{number}); }
    void write(const std::string& word) { write(std::string_view{word}); }
    void write(Millis time) { write(std::int64_t{time.count()}); }
    void write(Timestamp time) { write(time.time_since_epoch()); }
    void write(Point point) { put_move(next_word(), point); }
    void write(const Move& move) { put_move(next_word(), move); }
    void write(const Action& action);
    template <Named E>
    void write(E value) {
        write(name_of(value));
    }
    template <class T>
    void write(const std::optional<T>& value) {
        write(std::string_view{value ? "+" : "-"});
        if (value) write(*value);
    }
    template <class T>
    void write(const std::vector<T>& list) {
        write(static_cast<std::int64_t>(list.size()));
        for (const T& element : list) write(element);
    }

    TextBuffer text_;
};

struct BadWord : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Throws `BadWord` at a word that is missing or is not what it should be.
class WordReader {
public:
    explicit WordReader(std::string_view text) : rest_{text} {}

    template <class... Values>
    void operator()(Values&... values) {
        (read(values), ...);
    }
    template <class T>
    T next() {
        T value{};
        read(value);
        return value;
    }

    void rest(std::string& text) { text = std::exchange(rest_, {}); }
    bool at_end() const { return rest_.empty(); }

private:
    std::string_view word();
    template <class T>
    static T known(const std::optional<T>& value) {
        if (!value) throw BadWord{"a word is not understood"};
        return *value;
    }

    void read(std::string& text) { text = word(); }
    void read(std::int64_t& number);
    void read(int& number) { number = static_cast<int>(next<std::int64_t>()); }
    void read(bool& flag) { flag = next<std::int64_t>() != 0; }
    void read(Millis& time) { time = Millis{next<std::int64_t>()}; }
    void read(Timestamp& time) { time = Timestamp{next<Millis>()}; }
    void read(Point& point) { point = known(parse_point(word())); }
    void read(Move& move) { move = known(parse_move(word())); }
    void read(Action& action);
    template <Named E>
    void read(E& value) {
        value = known(from_name<E>(word()));
    }
    template <class T>
    void read(std::optional<T>& value) {
        if (word() == "+") value = next<T>();
    }
    template <class T>
    void read(std::vector<T>& list) {
        for (auto left = next<std::int64_t>(); left > 0; --left) list.push_back(next<T>());
    }

    std::string_view rest_;
};

}  // namespace gobang::server::store

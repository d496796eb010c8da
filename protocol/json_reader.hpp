#pragma once

#include <cstdint>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include <nlohmann/json_fwd.hpp>

#include "protocol/shared_fields.hpp"

namespace gobang::protocol {

/// Its text is a sentence that names the field at fault.
struct BadField : std::runtime_error {
    explicit BadField(const std::string& sentence, Details more = {})
        : runtime_error{sentence}, details{std::move(more)} {}

    Details details;
};

/// Fills a message's fields from one JSON value, or throws `BadField`.
class JsonReader {
public:
    enum class Values : std::uint8_t { typed, as_text };

    explicit JsonReader(const nlohmann::json& value, Values values = Values::typed) : value_{&value}, values_{values} {}

    template <class T>
    void operator()(std::string_view name, T& member, Range range = unbounded) const {
        required(name).read(member, range);
    }
    template <class T>
    void operator()(std::string_view name, std::optional<T>& member, Range range = unbounded) const {
        if (const auto found = find(name)) found->read(member.emplace(), range);
    }
    void operator()(std::string_view name, Move& member) const { required(name).read(member, unbounded); }
    template <class T>
    void nullable(std::string_view name, std::optional<T>& member) const {
        (*this)(name, member);
    }
    template <class T>
    void or_default(std::string_view name, T& member, Range range = unbounded) const {
        if (const auto found = find(name)) found->read(member, range);
    }
    template <class T>
    void unless_empty(std::string_view name, std::vector<T>& member) const {
        or_default(name, member);
    }
    void flag(std::string_view name, bool& member) const { or_default(name, member); }

private:
    JsonReader child(const nlohmann::json& value, std::string_view name) const;
    /// Nothing for a field that is absent or null.
    std::optional<JsonReader> find(std::string_view name) const;
    JsonReader required(std::string_view name) const;
    std::string path() const;
    [[noreturn]] void fail(std::string_view must_be, std::optional<Cause> cause = {}, Range range = unbounded) const;

    std::int64_t integer(Range range) const;
    const std::string& text() const;
    std::size_t one_of(std::span<const std::string_view> names) const;
    std::vector<JsonReader> elements() const;
    void check_object() const;

    void read(bool& value, Range range) const;
    void read(int& value, Range range) const;
    void read(std::int64_t& value, Range range) const { value = integer(range); }
    void read(double& value, Range range) const;
    void read(Points& points, Range range) const { read(points.value, range); }
    void read(std::string& value, Range range) const;
    void read(Millis& value, Range range) const;
    void read(Timestamp& value, Range range) const;
    void read(Point& value, Range range) const;
    void read(Move& value, Range range) const;

    template <Named E>
    void read(Open<E>& value, Range /*range*/) const {
        value = Open<E>{std::string_view{text()}};
    }
    template <class T>
    void read(std::vector<T>& list, Range /*range*/) const {
        for (const JsonReader& element : elements()) element.read(list.emplace_back(), unbounded);
    }
    template <class T>
    void read(T& value, Range /*range*/) const {
        if constexpr (Named<T>) {
            value = static_cast<T>(one_of(names_of(T{})));
        } else {
            check_object();
            list_fields(*this, value);
        }
    }

    const nlohmann::json* value_;
    Values values_;
    const JsonReader* parent_ = nullptr;
    /// Empty for an element of a list.
    std::string_view name_;
};

}  // namespace gobang::protocol

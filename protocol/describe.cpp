// Prints schema.json, or the web client's protocol.d.ts, from the declarations of the messages.

#include <cctype>
#include <cstdio>
#include <map>
#include <stdexcept>
#include <typeindex>

#include <boost/core/type_name.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "protocol/events.hpp"
#include "protocol/requests.hpp"
#include "protocol/shared_fields.hpp"

namespace gobang::protocol {
namespace {

using Json = nlohmann::ordered_json;
namespace mp11 = boost::mp11;

constexpr std::string_view schema_frame = R"json({
  "$schema": "http://json-schema.org/draft-07/schema#",
  "title": "Gobang protocol 1",
  "description": "One message. Objects may gain fields, and a string with examples is an open set: the examples are today's values. In a request, null may stand for any optional field.",
  "anyOf": [{"$ref": "#/definitions/request"}, {"$ref": "#/definitions/server_message"}],
  "definitions": {
    "request": {},
    "server_message": {},
    "id": {"type": ["integer", "string"]},
    "point": {"type": "string", "pattern": "^[A-Za-z][0-9]{1,2}$"},
    "move": {"type": "string", "pattern": "^([A-Za-z][0-9]{1,2}|pass)$"},
    "seat": {"anyOf": [{"type": "null"}, {"$ref": "#/definitions/sitter"}]},
    "clock": {"anyOf": [{"type": "null"}, {"$ref": "#/definitions/clock_face"}]}
  }
})json";

constexpr std::string_view types_frame = R"(// Written by protocol/describe.cpp. Open sets are plain strings.

{}
/** The reply to each type of request. */
export type Replies = {{{}
}};
/** The requests that act in a room. */
export type Action ={};
export type Notice ={};

export type Variant = Pick<State, "size" | "rule" | "opening">;
export type Terms = Variant & Pick<State, "rated" | "time_control">;
export type Seats = Pick<State, Color>;
)";

/// One type in both languages.
struct Type {
    Json schema;
    std::string script;
};

Json reference(const std::string& name) { return {{"$ref", "#/definitions/" + name}}; }

/// A type goes by its name in C++, unless it was published under another.
std::pair<std::string, std::string> names_in_schema_and_script(const std::string& qualified) {
    static const std::map<std::string, std::pair<std::string, std::string>> published{
        {"ClockFace", {"clock_face", "Clock"}},
        {"Error", {"error", "Failure"}},
        {"GameSummary", {"game_summary", "Game"}},
        {"MadeChoice", {"choice", "Choice"}},
        {"OpenOffer", {"offer", "Offer"}},
        {"RoomSummary", {"room_summary", "Room"}},
        {"Stone", {"color", "Color"}},
    };
    const std::string name = qualified.substr(qualified.rfind(':') + 1);
    if (published.contains(name)) return published.at(name);
    std::string snake;
    for (const char letter : name) {
        if (std::isupper(letter) && !snake.empty()) snake += '_';
        snake += static_cast<char>(std::tolower(letter));
    }
    return {snake, name};
}

Json bounded(Json schema, Range range, const char* min, const char* max) {
    if (range.min != unbounded.min) schema[min] = range.min;
    if (range.max != unbounded.max) schema[max] = range.max;
    return schema;
}

class Description {
public:
    Description() {
        definitions_["id"]["maxLength"] = max_id_length;
        definitions_["size"] = type_of<int>({min_board_size, max_board_size}).schema;
        // Requests come first, so that a type which both sides send may leave out its defaults.
        mp11::mp_for_each<Request>([&]<class M>(const M& /*request*/) {
            add_message("request", std::string{M::type} + "_request", message<M>({{"const", M::type}}, true));
        });
        from_server_ = true;
        add_reply<Done>("plain_reply");
        add_reply<Entered>("state_reply");
        mp11::mp_for_each<Request>([&]<class M>(const M& /*request*/) {
            add_reply<ReplyTo<M>>(std::string{M::type} + "_reply");
            replies_ += fmt::format("\n  {}: {};", M::type, script_of(ReplyTo<M>{}));
            if (requires { &M::room; } && std::same_as<ReplyTo<M>, Done>) actions_ += fmt::format(" | \"{}\"", M::type);
        });
        add_message("server_message", "error_reply", message<Error>({{"const", "error"}}, true));
        script_of(Error{});
        mp11::mp_for_each<Notice>([&]<class M>(const M& /*notice*/) { add_event<M>(); });
    }

    Json schema() const {
        Json whole = Json::parse(schema_frame);
        whole["definitions"] = definitions_;
        return whole;
    }

    std::string types() const {
        std::string aliases;
        for (const auto& [name, type] : aliases_) aliases += fmt::format("export type {} = {};\n", name, type);
        return fmt::format(types_frame, aliases, replies_, actions_, notices_);
    }

private:
    /// What a message's `fields` is given, in place of a reader or a writer.
    struct Fields {
        Description& description;
        Json schema{{"type", "object"}, {"required", Json::array()}, {"properties", Json::object()}};
        std::string script{};

        template <class T, class Bounds = Range>
        void operator()(const char* name, const T& /*member*/, Bounds bounds = unbounded) {
            add(name, description.type_of<T>({bounds.min, bounds.max}), true);
        }
        template <class T, class Bounds = Range>
        void operator()(const char* name, const std::optional<T>& /*member*/, Bounds bounds = unbounded) {
            add(name, description.type_of<T>({bounds.min, bounds.max}), false);
        }
        void operator()(const char* name, const Move& /*member*/) { add(name, description.type_of<Move>(), true); }
        template <class T>
        void nullable(const char* name, const std::optional<T>& /*member*/) {
            const Type type = description.type_of<T>();
            add(name, {{{"anyOf", {Json{{"type", "null"}}, type.schema}}}, type.script + " | null"}, true);
        }
        template <class T, class Bounds = Range>
        void or_default(const char* name, const T& /*member*/, Bounds bounds = unbounded) {
            add(name, description.type_of<T>({bounds.min, bounds.max}), description.from_server_);
        }
        template <class T>
        void unless_empty(const char* name, const T& /*member*/) {
            add(name, description.type_of<T>(), false);
        }
        void flag(const char* name, bool member) { unless_empty(name, member); }

        void add(const char* name, const Type& type, bool required) {
            schema["properties"][name] = type.schema;
            if (required) schema["required"].push_back(name);
            script += fmt::format("\n  {}{}: {};", name, required ? "" : "?", type.script);
        }
        template <class T>
        Type list(const T& value) {
            list_fields(*this, value);
            return {schema, script.empty() ? "object" : "{" + script + "\n}"};
        }
    };

    Type object(const auto& value) {
        Fields field{*this};
        return field.list(value);
    }

    template <class T>
    Type type_of(Range range = unbounded) {
        return describe(T{}, range);
    }

    static Type describe(bool /*value*/, Range /*range*/) { return {{{"type", "boolean"}}, "boolean"}; }
    static Type describe(double /*value*/, Range /*range*/) { return {{{"type", "number"}}, "number"}; }
    static Type describe(Points points, Range range) { return describe(points.value, range); }
    static Type describe(Point /*value*/, Range /*range*/) { return {reference("point"), "string"}; }
    static Type describe(Move /*value*/, Range /*range*/) { return {reference("move"), "string"}; }
    static Type describe(const std::string& /*value*/, Range range) {
        return {bounded({{"type", "string"}}, range, "minLength", "maxLength"), "string"};
    }
    template <class T>
    Type describe(const std::vector<T>& /*value*/, Range /*range*/) {
        const Type element = type_of<T>();
        return {{{"type", "array"}, {"items", element.schema}}, element.script + "[]"};
    }
    /// A set that is open anywhere is open everywhere.
    template <class E>
    Type describe(const Open<E>& /*value*/, Range /*range*/) {
        return named<E>([] { return Type{{{"type", "string"}, {"examples", names_of(E{})}}, "string"}; }, true);
    }
    template <class T>
    Type describe(const T& value, Range range) {
        if constexpr (std::integral<T> || std::same_as<T, Millis> || std::same_as<T, Timestamp>) {
            if (from_server_ && range.min == unbounded.min) range.min = 0;
            return {bounded({{"type", "integer"}}, range, "minimum", "maximum"), "number"};
        } else if constexpr (Named<T>) {
            const auto names = names_of(value);
            return named<T>(
                [&] { return Type{{{"enum", names}}, fmt::format("\"{}\"", fmt::join(names, "\" | \""))}; });
        } else {
            return named<T>([&] { return object(value); });
        }
    }

    /// Defines a type when it is first met, and refers to it.
    template <class T>
    Type named(const auto& define, bool again = false) {
        const auto [in_schema, in_script] = names_in_schema_and_script(boost::core::type_name<T>());
        const auto [owner, is_new] = owners_.emplace(in_schema, typeid(T));
        if (is_new ? definitions_.contains(in_schema) : owner->second != typeid(T)) {
            throw std::logic_error{"two types are called " + in_schema};
        }
        if (is_new || again) {
            const Type type = define();
            definitions_[in_schema] = type.schema;
            aliases_[in_script] = type.script;
        }
        return {reference(in_schema), in_script};
    }

    /// Defines a message's fields for the script, and gives their name. The schema spells them out beside `type`.
    template <class M>
    std::string script_of(const M& message) {
        const std::string name = names_in_schema_and_script(boost::core::type_name<M>()).second;
        aliases_[name] = object(message).script;
        return name;
    }
    template <class... Kinds>
    std::string script_of(const std::variant<Kinds...>& /*one_of*/) {
        return fmt::to_string(fmt::join(std::array{script_of(Kinds{})...}, " | "));
    }

    template <class M>
    Json message(const Json& type, bool has_id) {
        Fields field{*this};
        field.add("type", {type, ""}, true);
        if (has_id) field.add("id", {reference("id"), ""}, false);
        return field.list(M{}).schema;
    }

    void add_message(const char* group, const std::string& name, const Json& schema) {
        definitions_[name] = schema;
        definitions_[group]["anyOf"].push_back(reference(name));
    }

    Json reply(const auto& blank) { return message<std::decay_t<decltype(blank)>>({{"const", "ok"}}, true); }
    template <class... Kinds>
    Json reply(const std::variant<Kinds...>& /*one_of*/) {
        return {{"anyOf", Json::array({reply(Kinds{})...})}};
    }

    template <class M>
    void add_reply(const std::string& name) {
        const auto [first, is_new] = reply_names_.emplace(typeid(M), name);
        if (is_new) return add_message("server_message", name, reply(M{}));
        definitions_[name] = reference(first->second);
    }

    template <class M>
    void add_event() {
        std::string types;
        if constexpr (std::same_as<M, Changed>) {
            const Json type{{"type", "string"}, {"examples", names_of(Change{})}};
            add_message("server_message", "state_event", message<M>(type, false));
            types = fmt::to_string(fmt::join(names_of(Change{}), "\" | \""));
        } else {
            add_message("server_message", std::string{M::type} + "_event", message<M>({{"const", M::type}}, false));
            types = M::type;
        }
        notices_ += fmt::format("\n  | ({{ type: \"{}\" }} & {})", types, script_of(M{}));
    }

    /// The server writes every default, and no negative number unless its range says so.
    bool from_server_ = false;
    Json definitions_ = Json::parse(schema_frame)["definitions"];
    std::map<std::string, std::type_index> owners_;
    std::map<std::type_index, std::string> reply_names_;
    std::map<std::string, std::string> aliases_;
    std::string replies_;
    std::string actions_;
    std::string notices_;
};

/// What is short stays on one line.
std::string laid_out(const Json& value, const std::string& indent = "\n") {
    const bool is_flat = std::ranges::none_of(value, &Json::is_structured);
    if (is_flat || value.dump().size() <= 100) return value.dump();
    std::vector<std::string> lines;
    for (const auto& [key, inner] : value.items()) {
        lines.push_back(indent + "  " + (value.is_object() ? '"' + key + "\": " : "") + laid_out(inner, indent + "  "));
    }
    const std::string inside = fmt::to_string(fmt::join(lines, ",")) + indent;
    return value.is_object() ? '{' + inside + '}' : '[' + inside + ']';
}

}  // namespace
}  // namespace gobang::protocol

int main(int count, char** words) try {
    const std::string_view file = count == 2 ? words[1] : "";
    if (file != "schema" && file != "types") throw std::invalid_argument{"say schema or types"};
    const gobang::protocol::Description description;
    fmt::print("{}", file == "types" ? description.types() : gobang::protocol::laid_out(description.schema()) + '\n');
} catch (const std::exception& error) {
    std::fprintf(stderr, "gobang-describe: %s\n", error.what());
    return 1;
}

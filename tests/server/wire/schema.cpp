#include "tests/server/wire/schema.hpp"

#include <map>

#include <valijson/adapters/nlohmann_json_adapter.hpp>
#include <valijson/schema.hpp>
#include <valijson/schema_parser.hpp>
#include <valijson/validator.hpp>

#include "tests/support/temp_folder.hpp"

namespace gobang::test {
namespace {

/// The published schema is open, so that it will hold for later servers. Closed, it also catches what is undocumented.
void close_schema(Json& part) {
    if (!part.is_structured()) return;
    for (Json& inner : part) close_schema(inner);
    if (part.contains("properties")) part["additionalProperties"] = false;
    if (part.contains("examples")) part["enum"] = part["examples"];
}

}  // namespace

bool fits_schema(const Json& message, const std::string& definition) {
    using valijson::adapters::NlohmannJsonAdapter;
    static std::map<std::string, valijson::Schema> schemas;
    const auto [found, is_new] = schemas.try_emplace(definition);
    if (is_new) {
        Json document = Json::parse(contents(GOBANG_SOURCE "/protocol/schema.json"));
        close_schema(document);
        document["anyOf"] = Json::array({Json{{"$ref", "#/definitions/" + definition}}});
        valijson::SchemaParser{}.populateSchema(NlohmannJsonAdapter{document}, found->second);
    }
    static valijson::Validator validator{valijson::Validator::kStrongTypes};
    return validator.validate(found->second, NlohmannJsonAdapter{message}, nullptr);
}

}  // namespace gobang::test

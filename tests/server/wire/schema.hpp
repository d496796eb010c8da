#pragma once

#include <string>

#include <nlohmann/json.hpp>

namespace gobang::test {

using Json = nlohmann::json;

/// Whether a message fits a definition in protocol/schema.json, with no field and no name that is not listed there.
bool fits_schema(const Json& message, const std::string& definition);

}  // namespace gobang::test

#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "server/store/database.hpp"

namespace gobang::server::store {

/// A value that the server keeps for itself. The first time that it is asked for, it is made and stored.
std::string setting(Database& database, std::string_view name, const std::function<std::string()>& make);
void set_setting(Database& database, std::string_view name, std::string_view value);

}  // namespace gobang::server::store

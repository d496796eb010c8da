#include "server/store/settings.hpp"

namespace gobang::server::store {

std::string setting(Database& database, std::string_view name, const std::function<std::string()>& make) {
    if (auto kept = database.value<std::string>("SELECT value FROM settings WHERE name = ?", name)) return *kept;
    std::string made = make();
    set_setting(database, name, made);
    return made;
}

void set_setting(Database& database, std::string_view name, std::string_view value) {
    database.run("INSERT OR REPLACE INTO settings (name, value) VALUES (?, ?)", name, value);
}

}  // namespace gobang::server::store

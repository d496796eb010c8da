#include "client/i18n/translate.hpp"

#include <atomic>
#include <cstdlib>

#include "client/i18n/catalogue.hpp"

namespace gobang::client {
namespace {

std::atomic<Language>& current_language() {
    static std::atomic<Language> current{locale_language()};
    return current;
}

}  // namespace

Language locale_language() {
    for (const char* variable : {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"}) {
        const char* value = std::getenv(variable);
        if (value && *value) return std::string_view{value}.starts_with("zh") ? Language::zh : Language::en;
    }
    return Language::en;
}

Language language() { return current_language(); }

void set_language(Language language) { current_language() = language; }

std::string_view translated(std::string_view english) {
    if (language() == Language::en) return english;
    static const Catalogue chinese = parse_catalogue(catalogue_file("zh.po").value());
    const auto entry = chinese.find(english);
    return entry == chinese.end() ? english : entry->second;
}

std::string tr_count(std::string_view one, std::string_view many, long count) {
    return tr(count == 1 || translated(one) != one ? one : many, count);
}

}  // namespace gobang::client

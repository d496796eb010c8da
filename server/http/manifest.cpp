#include "server/http/manifest.hpp"

#include <array>

#include "protocol/json_writer.hpp"

namespace gobang::server::http {
namespace {

struct AppIcon {
    std::string_view source;
    std::string_view sizes;
    std::string_view purpose;

    static void fields(auto& field, auto& self) {
        field("src", self.source);
        field("sizes", self.sizes);
        field("type", std::string_view{"image/png"});
        field("purpose", self.purpose);
    }
};

}  // namespace

Response app_manifest(std::string_view club) {
    // Paths alone, so that it holds at any address by which the server is reached.
    using Member = std::pair<std::string_view, std::string_view>;
    const std::array members{Member{"name", club.empty() ? "Gobang 五子棋" : club},
                             Member{"short_name", club.empty() ? "Gobang" : club},
                             Member{"id", "/"},
                             Member{"start_url", "/"},
                             Member{"scope", "/"},
                             Member{"display", "standalone"},
                             Member{"background_color", "#efebe3"},
                             Member{"theme_color", "#fcfaf6"}};
    const std::vector<AppIcon> icons{{"/web/icons/192.png", "192x192", "any"},
                                     {"/web/icons/512.png", "512x512", "any"},
                                     {"/web/icons/maskable.png", "512x512", "maskable"}};
    // The writer begins each object with a type, which browsers pass over.
    protocol::JsonWriter json{"manifest"};
    for (const auto& [name, value] : members) json(name, value);
    json("icons", icons);
    return {200, "application/manifest+json", std::move(json).finish(), {{"Cache-Control", "no-cache"}}};
}

}  // namespace gobang::server::http

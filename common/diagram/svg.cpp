#include <fmt/core.h>

#include "common/diagram/drawing.hpp"
#include "common/text/unicode.hpp"

namespace gobang::diagram {
namespace {

std::string xml_text(std::string_view text) {
    std::u32string escaped;
    for (const std::u32string characters = decode_utf8(printable(text)).value();
         const char32_t character : characters) {
        switch (character) {
            case U'<': escaped += U"&lt;"; break;
            case U'>': escaped += U"&gt;"; break;
            case U'&': escaped += U"&amp;"; break;
            // XML allows these two in no form.
            case 0xFFFE:
            case 0xFFFF: escaped += U'\uFFFD'; break;
            default: escaped += character;
        }
    }
    return encode_utf8(escaped);
}

std::string svg_element(const Disc& disc) {
    return fmt::format(R"(<circle cx="{:g}" cy="{:g}" r="{:g}" fill="#{:06X}"/>)", disc.centre.x, disc.centre.y,
                       disc.radius, disc.color);
}

std::string svg_element(const Stroke& stroke) {
    std::string points;
    for (const auto [x, y] : stroke.spots) points += fmt::format(" {:g},{:g}", x, y);
    return fmt::format(R"(<polyline points="{}" fill="none" stroke="#{:06X}" stroke-width="{:g}"/>)", points.substr(1),
                       stroke.color, stroke.width);
}

std::string svg_element(const Lettering& lettering) {
    // Of a font's size, in the usual sans-serif faces.
    constexpr double capital_share = 0.72;
    return fmt::format(R"(<text x="{:g}" y="{:g}" font-size="{:.1f}" fill="#{:06X}">{}</text>)", lettering.centre.x,
                       lettering.centre.y + lettering.height / 2, lettering.height / capital_share, lettering.color,
                       xml_text(lettering.text));
}

}  // namespace

std::string to_svg(const Diagram& diagram) {
    const Drawing drawing = draw(diagram);
    std::string svg =
        fmt::format(R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{0}" viewBox="0 0 {0} {0}" )"
                    R"(font-family="sans-serif" text-anchor="middle" stroke-linecap="round" stroke-linejoin="round">)"
                    "\n",
                    drawing.side);
    if (!diagram.title.empty()) svg += fmt::format("<title>{}</title>\n", xml_text(diagram.title));
    svg += fmt::format(R"(<rect width="{0}" height="{0}" fill="#{1:06X}"/>)", drawing.side, drawing.ground) + '\n';
    for (const Shape& shape : drawing.shapes) {
        svg += std::visit([](const auto& each) { return svg_element(each); }, shape) + '\n';
    }
    return svg + "</svg>\n";
}

}  // namespace gobang::diagram

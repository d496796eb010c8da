#include <algorithm>
#include <cmath>
#include <new>

#include <zlib.h>

#include "common/diagram/stroke_font.hpp"

namespace gobang::diagram {
namespace {

/// Rows of red, green and blue bytes. As PNG wants them, each row begins with a zero for "no filter".
class Raster {
public:
    Raster(int side, Rgb ground) : side_{side} {
        std::vector<Bytef> row{0};
        for (int i = 0; i < 3 * side; ++i) row.push_back(channel_of(ground, i % 3));
        for (int y = 0; y < side; ++y) bytes_.insert(bytes_.end(), row.begin(), row.end());
    }

    const std::vector<Bytef>& bytes() const { return bytes_; }

    void paint(const Disc& disc) { paint_capsule(disc.centre, disc.centre, disc.radius, disc.color); }

    void paint(const Stroke& stroke) {
        for (std::size_t i = 1; i < stroke.spots.size(); ++i) {
            paint_capsule(stroke.spots[i - 1], stroke.spots[i], stroke.width / 2, stroke.color);
        }
    }

    void paint(const Lettering& lettering) {
        for (const Stroke& stroke : strokes_of(lettering)) paint(stroke);
    }

private:
    static Bytef channel_of(Rgb color, int channel) { return static_cast<Bytef>(color >> (16 - 8 * channel)); }

    int pixel_at(double place) const { return std::clamp(static_cast<int>(place), 0, side_ - 1); }

    /// All that lies within `radius` of a segment. A pixel on the edge takes the share that its distance gives it.
    void paint_capsule(Spot from, Spot to, double radius, Rgb color) {
        const Spot along{to.x - from.x, to.y - from.y};
        const double length_squared = std::max(along.x * along.x + along.y * along.y, 1e-9);
        const int left = pixel_at(std::min(from.x, to.x) - radius - 1);
        const int right = pixel_at(std::max(from.x, to.x) + radius + 1);
        const int bottom = pixel_at(std::max(from.y, to.y) + radius + 1);
        for (int y = pixel_at(std::min(from.y, to.y) - radius - 1); y <= bottom; ++y) {
            for (int x = left; x <= right; ++x) {
                const Spot pixel{x + 0.5 - from.x, y + 0.5 - from.y};
                const double nearest = std::clamp((pixel.x * along.x + pixel.y * along.y) / length_squared, 0.0, 1.0);
                const double away = std::hypot(pixel.x - nearest * along.x, pixel.y - nearest * along.y);
                if (away < radius + 0.5) blend(x, y, color, std::min(radius + 0.5 - away, 1.0));
            }
        }
    }

    void blend(int x, int y, Rgb color, double share) {
        for (int channel = 0; channel < 3; ++channel) {
            Bytef& byte = bytes_[y * (3 * side_ + 1) + 1 + 3 * x + channel];
            byte = static_cast<Bytef>(std::lround(byte + (channel_of(color, channel) - byte) * share));
        }
    }

    int side_;
    std::vector<Bytef> bytes_;
};

std::string big_endian(std::size_t number) {
    std::string bytes;
    for (const unsigned shift : {24U, 16U, 8U, 0U}) bytes += static_cast<char>(number >> shift);
    return bytes;
}

std::string png_chunk(const std::string& type, const std::string& data) {
    const std::string body = type + data;
    return big_endian(data.size()) + body +
           big_endian(crc32_z(0, reinterpret_cast<const Bytef*>(body.data()), body.size()));
}

std::string deflated(const std::vector<Bytef>& bytes) {
    uLongf length = compressBound(bytes.size());
    std::string packed(length, '\0');
    // With that much room, only memory can run out.
    if (compress(reinterpret_cast<Bytef*>(packed.data()), &length, bytes.data(), bytes.size()) != Z_OK)
        throw std::bad_alloc{};
    packed.resize(length);
    return packed;
}

}  // namespace

std::string to_png(const Diagram& diagram) {
    const Drawing drawing = draw(diagram);
    Raster raster{drawing.side, drawing.ground};
    for (const Shape& shape : drawing.shapes) std::visit([&](const auto& each) { raster.paint(each); }, shape);
    const std::string eight_bit_rgb{8, 2, 0, 0, 0};
    return "\x89PNG\r\n\x1A\n" +
           png_chunk("IHDR", big_endian(drawing.side) + big_endian(drawing.side) + eight_bit_rgb) +
           png_chunk("IDAT", deflated(raster.bytes())) + png_chunk("IEND", "");
}

bool png_shows_all_labels(const Diagram& diagram) {
    return std::ranges::all_of(draw(diagram).shapes, [](const Shape& shape) {
        const auto* lettering = std::get_if<Lettering>(&shape);
        return !lettering || font_has_all_of(lettering->text);
    });
}

}  // namespace gobang::diagram

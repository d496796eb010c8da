#include "client/desktop/platform/canvas.hpp"

#include <SDL_render.h>

namespace gobang::desktop {
namespace {

/// A texture that this many painted frames did without is freed, which bounds what resizing leaves behind.
constexpr int frames_to_keep_textures = 16;

SDL_Rect to_sdl(Rect pixels) {
    return {static_cast<int>(pixels.x), static_cast<int>(pixels.y), static_cast<int>(pixels.w),
            static_cast<int>(pixels.h)};
}

}  // namespace

Owned<SDL_Surface> shaded(const Shader& shader, int width, int height) {
    Owned<SDL_Surface> surface{SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGBA32),
                               SDL_FreeSurface};
    if (!surface) return surface;
    const Vec size{static_cast<float>(width), static_cast<float>(height)};
    for (int y = 0; y < height; ++y) {
        auto* row = reinterpret_cast<Color*>(static_cast<char*>(surface->pixels) + y * surface->pitch);
        for (int x = 0; x < width; ++x) row[x] = shader({x + 0.5F, y + 0.5F}, size);
    }
    return surface;
}

void Canvas::begin(Vec pixels, float scale) {
    pixels_ = pixels;
    scale_ = scale;
    clip_.reset();
    strokes_.clear();
}

bool Canvas::present() {
    if (strokes_ == shown_) return false;
    for (const Stroke& stroke : strokes_) paint(stroke);
    SDL_RenderPresent(renderer_);
    shown_ = strokes_;
    ++frame_;
    std::erase_if(textures_, [&](const auto& e) { return frame_ - e.second.last_frame > frames_to_keep_textures; });
    return true;
}

void Canvas::reset() {
    strokes_.clear();
    shown_.clear();
    textures_.clear();
}

Rect Canvas::in_pixels(Rect rect) const {
    const float x = std::round(rect.x * scale_);
    const float y = std::round(rect.y * scale_);
    return {x, y, std::round(rect.right() * scale_) - x, std::round(rect.bottom() * scale_) - y};
}

Rect Canvas::snapped(Rect rect) const {
    const Rect pixels = in_pixels(rect);
    return {pixels.x / scale_, pixels.y / scale_, pixels.w / scale_, pixels.h / scale_};
}

void Canvas::fill(Rect rect, Color color) {
    const Rect pixels = in_pixels(rect);
    if (pixels.w > 0 && pixels.h > 0) strokes_.push_back({nullptr, pixels, color, clip_});
}

void Canvas::picture(std::string_view name, Rect rect, const Shader& shader, Color tint) {
    const Rect pixels = in_pixels(rect);
    const SDL_Rect size = to_sdl(pixels);
    if (size.w <= 0 || size.h <= 0) return;
    SDL_Texture* made = texture({std::string{name}, size.w, size.h}, [&] { return shaded(shader, size.w, size.h); });
    if (made) strokes_.push_back({made, pixels, tint, clip_});
}

void Canvas::text(std::string_view text, Vec start, float size, Color color) {
    const int height = text_height(size);
    SDL_Texture* made = texture({std::string{text}, 0, height}, [&] { return fonts_.render(text, height); });
    const Rect pixels{std::round(start.x * scale_), std::round(start.y * scale_) - height,
                      static_cast<float>(fonts_.width(text, height)), 2.0F * height};
    if (made) strokes_.push_back({made, pixels, color, clip_});
}

float Canvas::text_width(std::string_view text, float size) { return fonts_.width(text, text_height(size)) / scale_; }

SDL_Texture* Canvas::texture(TextureKey key, const std::function<Owned<SDL_Surface>()>& make) {
    const auto [entry, is_new] = textures_.try_emplace(std::move(key), Texture{{nullptr, SDL_DestroyTexture}});
    Texture& kept = entry->second;
    if (is_new) {
        if (const auto surface = make()) kept.handle.reset(SDL_CreateTextureFromSurface(renderer_, surface.get()));
    }
    kept.last_frame = frame_;
    return kept.handle.get();
}

void Canvas::paint(const Stroke& stroke) {
    const auto [r, g, b, a] = stroke.color;
    const SDL_Rect place = to_sdl(stroke.pixels);
    const SDL_Rect clip = to_sdl(stroke.clip.value_or(Rect{}));
    SDL_RenderSetClipRect(renderer_, stroke.clip ? &clip : nullptr);
    if (stroke.texture) {
        SDL_SetTextureColorMod(stroke.texture, r, g, b);
        SDL_SetTextureAlphaMod(stroke.texture, a);
        SDL_RenderCopy(renderer_, stroke.texture, nullptr, &place);
    } else {
        SDL_SetRenderDrawBlendMode(renderer_, a == 255 ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
        SDL_SetRenderDrawColor(renderer_, r, g, b, a);
        SDL_RenderFillRect(renderer_, &place);
    }
}

}  // namespace gobang::desktop

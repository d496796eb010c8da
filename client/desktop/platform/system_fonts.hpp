#pragma once

#include <memory>
#include <string>

namespace gobang::desktop {

/// The system's sans-serif fonts, in the order in which they are preferred. SDL_ttf must be running.
class SystemFonts {
public:
    struct Face {
        std::string file;
        /// In a collection.
        int index = 0;
    };

    SystemFonts();
    ~SystemFonts();

    bool empty() const;
    /// The first that has the character, or else the very first. It lasts as long as this object.
    const Face& face_for(char32_t character);

private:
    struct Catalogue;
    std::unique_ptr<Catalogue> catalogue_;
};

}  // namespace gobang::desktop

#include "app/commands/png.hpp"

#define STB_IMAGE_WRITE_STATIC
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STBI_WRITE_NO_STDIO
#include <stb/stb_image_write.h>

#include <new>

namespace ledgehound {

std::string encode_png(const sf::Image& image) {
    constexpr int kChannels = 4;
    const auto append = [](void* to, void* data, int size) {
        static_cast<std::string*>(to)->append(static_cast<const char*>(data), size);
    };
    const sf::Vector2i size(image.getSize());
    std::string bytes;
    if (!stbi_write_png_to_func(append, &bytes, size.x, size.y, kChannels, image.getPixelsPtr(), 0))
        throw std::bad_alloc();
    return bytes;
}

}  // namespace ledgehound
